// The choice among the kinds of move that a turn offers, such as its figures or the tiles of a hand.
/** @import { Move } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Picking } from './picking.js' */
import { sameMove } from '../game/draft.js';
import { moveName } from '../game/sentences.js';
import { html } from '../ui/html.js';
import { Piece } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { TilePicture } from './land.js';
import { pieceOf } from './tools.js';

/** @param {{play: Play, move: Move, held: boolean, onClick: () => void}} props */
function ToolButton({ play: { box, game }, move, held, onClick }) {
  const piece = pieceOf(move);
  return html`<button aria-pressed=${held} data-tool=${move.tile ?? move.figure ?? move.type} onClick=${onClick}>
    ${move.tile && html`<${TilePicture} box=${box} id=${move.tile} />`}
    ${piece && html`<${Piece} name=${piece} seat=${game.turn?.seat} />`}
    ${!(move.tile && 'rotation' in move) && html`<span>${moveName(game, move)}</span>`}
  </button>`;
}

/** @param {{play: Play, draft: Draft, picking: Picking}} props */
export function Toolbox({ play, draft, picking: { tools, tool, loose, takeUp } }) {
  if (tools.length < 2 && !loose.length) return null;
  const holdsLoose = loose.some((move) => sameMove(move, draft.chosen));
  return html`<div class="toolbox" role="group" aria-label=${say.turn.tools}>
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
