// /games/{id}: the same address invites, plays, watches and replays.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadBox } from '../api/catalog.js';
import { Problem } from '../api/client.js';
import { session } from '../api/session.js';
import { GameFeed } from '../game/feed.js';
import { GameScreen } from '../game/screen.js';
import { joinCode, JoinForm, WaitingRoom } from '../game/waiting-room.js';
import { Pending } from '../ui/controls.js';
import { Frame, Mishap } from '../ui/frame.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';

/** @param {{id: string, onJoined: () => void}} props A private game shows nothing until it is joined. */
const PrivateInvitation = (props) =>
  html`<div class="card narrow stack"><h1>You are invited</h1><${JoinForm} ...${props} /></div>`;

/** @param {string} id */
const signInFirst = (id) =>
  html`<p>If it is a private game of yours, <a href="/account?then=/games/${id}">sign in</a>.</p>`;

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const [joins, setJoins] = useState(0);
  const token = useStore(session)?.token;
  // Signing up is half of joining, and must not take the form away before the other half is done.
  const viewer = joinCode() ? null : token;
  const feed = useMemo(() => new GameFeed(id), [joins, viewer]);
  useEffect(() => feed.start(), [feed]);
  const snapshot = useStore(feed);
  const { game } = snapshot;
  const { value: box, error = snapshot.error } = useLoad(
    () => game && loadBox(game.ruleset),
    [game?.ruleset],
  );
  const title = game?.name || box?.title || '';
  useTitle(title);

  const onJoined = () => setJoins(joins + 1);
  const unknown = error instanceof Problem && error.status === 404;
  if (unknown && joinCode()) {
    return html`<${Frame}><${PrivateInvitation} id=${id} onJoined=${onJoined} /><//>`;
  }
  if (error)
    return html`<${Mishap} text=${error.message}>${unknown && !token && signInFirst(id)}<//>`;
  if (!game || !box) return html`<main tabindex="-1"><${Pending} /></main>`;
  if (game.state) {
    return html`<${GameScreen} feed=${feed} snapshot=${snapshot} game=${game} box=${box} title=${title} />`;
  }
  return html`<${Frame}>
    <${WaitingRoom} feed=${feed} game=${game} ruleset=${box} title=${title} onJoined=${onJoined} />
  <//>`;
}
