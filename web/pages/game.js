// /games/{id}: the same address waits, plays, watches and replays.
/** @import { Viewer } from '../game/handover.js' */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadBox } from '../api/catalog.js';
import { session } from '../api/session.js';
import { GameFeed } from '../game/feed.js';
import { Handover } from '../game/handover.js';
import { GameScreen } from '../game/screen.js';
import { Unavailable } from '../game/unavailable.js';
import { WaitingRoom } from '../game/waiting-room.js';
import { Pending } from '../ui/controls.js';
import { Frame } from '../ui/frame.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const token = useStore(session)?.token;
  const [viewer, setViewer] = useState(/** @type {Viewer} */ (undefined));
  const feed = useMemo(() => new GameFeed(id, viewer), [token, viewer]);
  useEffect(() => feed.start(), [feed]);
  const snapshot = useStore(feed);
  const { game } = snapshot;
  const { value: box, error = snapshot.error } = useLoad(
    () => game && loadBox(game.ruleset),
    [game?.ruleset],
  );
  const title = game?.name || box?.title || '';
  useTitle(title);

  if (error) return html`<${Unavailable} error=${error} />`;
  if (!game || !box) return html`<main tabindex="-1"><${Pending} /></main>`;
  if (game.state) {
    return html`<${Handover} game=${game} snapshot=${snapshot} viewer=${viewer} onViewer=${setViewer}>
      <${GameScreen} feed=${feed} snapshot=${snapshot} game=${game} box=${box} title=${title} />
    <//>`;
  }
  return html`<${Frame}>
    <${WaitingRoom} game=${game} ruleset=${box} entries=${snapshot.entries} />
  <//>`;
}
