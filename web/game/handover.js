// Several seats on one device, in a game with secret hands. The screen shows one seat at a time,
// and between two seats only what a watcher would see. The server leaves out the rest, so no
// table, panel or log has to hide anything itself.
/** @import { View } from '../api/types.js' */
/** @import { Children } from '../ui/html.js' */
/** @import { Snapshot } from './feed.js' */
import { useEffect } from 'preact/hooks';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { standing } from './history.js';
import { News } from './log.js';

/** @typedef {number | 'none' | undefined} Viewer One seat, a watcher, or all of the player's seats. */

/** @param {View} game Every ruleset that has secrets keeps them in `hands`. */
const hasSecrets = ({ status, state, options }) =>
  status === 'active' && !!state.hands && options.hand !== 0;

/**
 * @param {object} props
 * @param {View} props.game
 * @param {Snapshot} props.snapshot
 * @param {Viewer} props.viewer
 * @param {(viewer: Viewer) => void} props.onViewer
 * @param {number[]} props.seats Those that may take the device now.
 */
function PassThePhone({ game, snapshot, viewer, onViewer, seats }) {
  useEffect(() => onViewer('none'), [viewer]);
  const entries = viewer === 'none' ? standing(snapshot.entries) : [];
  const title =
    seats.length > 1 ? say.handover.whoLooks : say.handover.title(seatName(game, seats[0]));
  // The buttons are at the top, far from the bar whose button has just ended a turn.
  return html`<main class="handover felt" tabindex="-1">
    <div class="cloth">
      <h1>${title}</h1>
      <p>${say.handover.why}</p>
      ${seats.map(
        (seat) =>
          html`<${Button} class="primary" onPress=${() => onViewer(seat)}>
            <${Emblem} seat=${seat} />${say.handover.reveal(seatName(game, seat))}
          <//>`,
      )}
      <${News} play=${{ game, view: game, entries }} />
      <a href="/">${say.handover.games}</a>
    </div>
  </main>`;
}

/**
 * Shows its children, the game's screen, unless the device must first change hands.
 * @param {object} props
 * @param {View} props.game
 * @param {Snapshot} props.snapshot
 * @param {Viewer} props.viewer As whom the game was fetched.
 * @param {(viewer: Viewer) => void} props.onViewer Has the game fetched anew as that viewer.
 * @param {Children} props.children
 */
export function Handover({ children, ...props }) {
  const { game, viewer } = props;
  if (game.you.length < 2 || !hasSecrets(game)) return children;
  const toMove = game.you.filter((seat) => seat === game.turn?.seat);
  const seats = toMove.length ? toMove : game.you;
  if (seats.some((seat) => seat === viewer)) return children;
  return html`<${PassThePhone} ...${props} seats=${seats} />`;
}
