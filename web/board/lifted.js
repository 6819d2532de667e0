// The pieces as the chosen move would leave them, before it is confirmed.
/** @import { Move } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Atlas } from './atlas.js' */
/** @import { Figure } from './figures.js' */
/** @import { Target } from './tools.js' */
import { html } from '../ui/html.js';
import { Figures, Towers, Walls } from './figures.js';
import { squareKey } from './geometry.js';
import { TileImage } from './land.js';
import { pieceOf } from './tools.js';

const ABBEY_TILE = 'AM13';

/** @param {{atlas: Atlas, move: Move | null}} props */
export function LiftedTile({ atlas: { view }, move }) {
  const abbey = move?.type === 'place_abbey';
  if (!abbey && move?.rotation === undefined) return null;
  const laid = { tile: abbey ? ABBEY_TILE : view.state.drawn, rotation: 0, ...move };
  return html`<${TileImage} ruleset=${view.ruleset} laid=${laid} />`;
}

/**
 * What stands on the board. A tower shows the floor that the move adds, and the dragon and its like
 * are left out, since they are drawn where the move takes them.
 * @param {{atlas: Atlas, move: Move | null}} props
 */
export function StandingPieces({ atlas, move }) {
  /** @type {{figures: Figure[], walls?: object[], towers?: {x: number, y: number, floors: number}[]}} */
  const { figures, walls, towers } = atlas.view.state;
  const piece = move && pieceOf(move);
  const raised = towers?.map((tower) =>
    piece === 'floor' && tower.x === move?.x && tower.y === move.y
      ? { ...tower, floors: tower.floors + 1 }
      : tower,
  );
  return html`<${Walls} atlas=${atlas} walls=${walls} /><${Towers} atlas=${atlas} towers=${raised} />
    <${Figures} atlas=${atlas} figures=${figures.filter(({ seat, figure }) => seat !== null || figure !== piece)} />`;
}

/** @param {{atlas: Atlas, draft: Draft, target?: Target}} props */
export function LiftedPiece({ atlas, draft: { chosen, outcome }, target }) {
  const piece = chosen && pieceOf(chosen);
  if (!target || !piece || piece === 'floor' || piece === 'abbey') return null;
  // A barn's move names a field, and only the preview says on which corner it will stand.
  const corner = outcome?.view?.state.figures.find(
    (/** @type {Figure} */ one) =>
      one.figure === 'barn' && piece === 'barn' && squareKey(one) === squareKey(target.place),
  )?.corner;
  const placed = {
    ...target.place,
    ...(corner && { corner }),
    figure: piece,
    kind: piece,
    seat: atlas.view.turn?.seat,
  };
  return html`<g class="lifted">
    ${
      piece === 'wall' || piece === 'gate'
        ? html`<${Walls} atlas=${atlas} walls=${[placed]} />`
        : html`<${Figures} atlas=${atlas} figures=${[placed]} />`
    }
  </g>`;
}
