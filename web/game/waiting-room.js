// A game that has not begun: who is seated, the invitation link, and taking a seat.
/** @import { Ruleset, View } from '../api/types.js' */
/** @import { GameFeed } from './feed.js' */
import { signUp } from '../api/account.js';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { Button, Copyable, Form, Irreversible, NameField } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { navigate, place } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { seatName } from '../ui/words.js';
import { Settings } from './about.js';
import { Cover } from './cover.js';
import { isInvited } from './lists.js';

export const joinCode = () => place.value.searchParams.get('join_code') ?? undefined;

/** @param {{id: string, onJoined: () => void}} props Signs a stranger up and seats them at once. */
export function JoinForm({ id, onJoined }) {
  const player = useStore(session);
  /** @param {Record<string, string>} fields */
  async function join({ name }) {
    if (!player) await signUp(name.trim());
    await post(`/v1/games/${id}/join`, { join_code: joinCode() });
    navigate(`/games/${id}`, { replace: true });
    onJoined();
  }
  const back = encodeURIComponent(place.value.pathname + place.value.search);
  return html`<${Form} submit="Take a seat" onSubmit=${join}>${!player && html`<${NameField} />`}<//>
    ${!player && html`<p class="muted">Played before? <a href="/account?then=${back}">Sign in</a>.</p>`}`;
}

/** @param {{game: View}} props */
function Invitation({ game }) {
  const url = `${location.origin}/games/${game.id}${game.join_code ? `?join_code=${game.join_code}` : ''}`;
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ title: 'A game on Bastide', url }).catch(() => {});
  return html`<${Copyable} label="Invitation link" value=${url} />
    ${'share' in navigator && html`<${Button} class="primary" onPress=${share}>Send it to a friend<//>`}`;
}

/** @param {{feed: GameFeed, game: View, onJoined: () => void}} props */
function Door({ feed, game, onJoined }) {
  const hosting = game.creator === session.value?.name;
  const hasRoom = game.seats.some(({ status }) => status === 'open');
  const leave = () => post(`${feed.path}/leave`).then(() => navigate('/'));
  if (game.you.length || hosting) {
    return html`<p role="status">The game starts when every seat is taken.</p>
      ${hasRoom && html`<${Invitation} game=${game} />`}
      ${
        hosting
          ? html`<${Irreversible} label="Cancel the game" warning="It ends for everyone." onConfirm=${leave} />`
          : html`<${Button} onPress=${leave}>Give up my seat<//>`
      }`;
  }
  const welcome = isInvited(game) || (hasRoom && (game.visibility === 'public' || joinCode()));
  if (!welcome) {
    return html`<p>You can watch here once it starts. To play, ask for the invitation link.</p>`;
  }
  return html`<${JoinForm} id=${game.id} onJoined=${onJoined} />
    ${isInvited(game) && html`<${Button} onPress=${leave}>Decline<//>`}`;
}

/** @param {{feed: GameFeed, game: View, ruleset: Ruleset, title: string, onJoined: () => void}} props */
export const WaitingRoom = ({ feed, game, ruleset, title, onJoined }) =>
  html`<div class="card narrow stack">
    <header class="room-heading">
      <${Cover} ruleset=${game.ruleset} />
      <div><h1>${title}</h1><p class="muted">${ruleset.description}</p></div>
    </header>
    <ol class="ranking">
      ${game.seats.map(
        ({ seat, status }) =>
          html`<li class="standing">
            <${Emblem} seat=${seat} /><bdi>${seatName(game, seat)}</bdi>
            <small>${game.you.includes(seat) ? 'you' : status === 'invited' && 'invited'}</small>
          </li>`,
      )}
    </ol>
    <${Settings} game=${game} ruleset=${ruleset} />
    ${
      game.status === 'open'
        ? html`<${Door} feed=${feed} game=${game} onJoined=${onJoined} />`
        : html`<p role="status">This game was cancelled before it began.</p>`
    }
  </div>`;
