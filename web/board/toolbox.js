// The choice among the kinds of move that a turn offers, such as its figures or the tiles of a hand.
/** @import { Move, View } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Picking } from './picking.js' */
import { sameMove } from '../game/draft.js';
import { moveName } from '../game/sentences.js';
import { classes, html } from '../ui/html.js';
import { Emblem, Piece } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { TilePicture } from './land.js';
import { climbsTower, pieceOf, toolKey } from './tools.js';

/** With more tools than this, or longer names in all, a phone names only the one that is held. */
const MAX_NAMED_TOOLS = 5;
const MAX_LETTERS = 37;

/** @type {(game: View, move: Move) => string} */
const toolName = (game, move) =>
  climbsTower(move) ? say.turn.onTower(moveName(game, move)) : moveName(game, move);

/** @param {{play: Play, move: Move, held: boolean, onClick: () => void}} props */
function ToolButton({ play: { box, game }, move, held, onClick }) {
  const piece = pieceOf(move);
  const name = toolName(game, move);
  // Such tools would look like the one that places the same figure.
  const needsName = !piece || !('x' in move || 'quarter' in move);
  return html`<button aria-pressed=${held} data-tool=${toolKey(move)} title=${name} onClick=${onClick}>
    ${move.tile && html`<${TilePicture} box=${box} id=${move.tile} />`}
    <span class="pieces">
      ${piece && html`<${Piece} name=${piece} seat=${game.turn?.seat} />`}
      ${climbsTower(move) && html`<${Piece} name="floor" />`}
      ${move.captor !== undefined && html`<${Emblem} seat=${move.captor} />`}
    </span>
    ${!(move.tile && 'rotation' in move) && html`<span class=${classes(!needsName && !held && 'optional')}>${name}</span>`}
  </button>`;
}

/** @param {{play: Play, draft: Draft, picking: Picking}} props */
export function Toolbox({ play, draft, picking: { tools, tool, loose, takeUp } }) {
  if (tools.length < 2 && !loose.length) return null;
  const holdsLoose = loose.some((move) => sameMove(move, draft.chosen));
  const names = [...tools.map(({ sample }) => sample), ...loose].map((move) =>
    toolName(play.game, move),
  );
  const many = names.length > MAX_NAMED_TOOLS || names.join('').length > MAX_LETTERS;
  return html`<div class=${classes('toolbox', many && 'many')} role="group" aria-label=${say.turn.tools}>
    ${tools.map(
      (one) =>
        html`<${ToolButton} play=${play} move=${one.sample} held=${one === tool && !holdsLoose}
          onClick=${() => takeUp(one)} />`,
    )}
    ${loose.map((move) => {
      const held = sameMove(move, draft.chosen);
      return html`<${ToolButton} play=${play} move=${move} held=${held}
        onClick=${() => draft.choose(held ? null : move)} />`;
    })}
  </div>`;
}
