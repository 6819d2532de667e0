// A new game from a position of a finished one.
/** @import { View } from '../api/types.js' */
import { useState } from 'preact/hooks';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { Button, Dialog } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { navigate } from '../ui/router.js';
import * as say from '../words/en.js';

/** @type {(game: View, body: object) => Promise<void>} */
const fork = async (game, body) =>
  navigate(`/games/${(await post(`/v1/games/${game.id}/fork`, body)).id}`);

/**
 * A game for practice takes over neither the old game's clock, nor its title, nor its listing.
 * @type {(game: View, own: number) => object}
 */
const practice = ({ seats, visibility }, own) => ({
  seats: seats.map(({ seat }) => (seat === own ? 'me' : 'bot:strong')),
  clock: null,
  name: '',
  visibility: visibility === 'private' ? 'private' : 'unlisted',
});

/** @type {(game: View, at: number, seat: number) => Promise<void>} The same luck comes again. */
export const playOnAgainstBots = async (game, at, seat) =>
  session.value
    ? fork(game, { at, ...practice(game, seat), same_luck: true })
    : navigate(`/account?then=/games/${game.id}`);

const Invitation = () => html`<a class="button" href="/">${say.ending.playYourself}</a>`;

/** @param {{game: View}} props For a watcher, who cannot ask for a rematch. */
export const PlayBotsButton = ({ game }) =>
  session.value
    ? html`<${Button} onPress=${() => fork(game, practice(game, 0))}>${say.ending.playBots}<//>`
    : html`<${Invitation} />`;

/** @param {{game: View, view: View}} props A watcher takes the seat that is to move in `view`. */
export function PlayOnButton({ game, view: { version: at, turn } }) {
  const [asking, setAsking] = useState(false);
  if (!session.value) return html`<${Invitation} />`;
  const mover = turn?.seat ?? 0;
  const seat = game.you.length && !game.you.includes(mover) ? game.you[0] : mover;
  return html`<button onClick=${() => setAsking(true)}>${say.ending.playOn}</button>
    ${
      asking &&
      html`<${Dialog} title=${say.ending.playOn} onClose=${() => setAsking(false)}>
        <div class="choices">
          <${Button} onPress=${() => playOnAgainstBots(game, at, seat)}>
            ${say.playOn.sameLuck}<small>${say.playOn.sameLuckHelp}</small>
          <//>
          ${game.you.length > 0 && html`<${Button} onPress=${() => fork(game, { at })}>${say.playOn.samePlayers}<//>`}
        </div>
      <//>`
    }`;
}
