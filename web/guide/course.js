// The guided game of Carcassonne: a fixed deck, and what is done with each tile of it. The learner
// has the even turns, and the teacher the odd ones.
/** @import { LaidTile, Move, View } from '../api/types.js' */

/**
 * @typedef {object} ScriptedTurn
 * @property {string} tile
 * @property {Move[]} [moves] The tile's move, and then the figure's. Without them, any will do.
 * @property {string} [lesson] What the learner is told.
 */

/** @type {(tile: string, x: number, y: number, rotation: number, spot?: string) => ScriptedTurn} */
const turn = (tile, x, y, rotation, spot) => ({
  tile,
  moves: [
    { type: 'place_tile', x, y, rotation },
    spot ? { type: 'place_figure', figure: 'follower', x, y, spot } : { type: 'pass' },
  ],
});

/** @type {ScriptedTurn[]} */
export const TURNS = [
  { lesson: 'road', ...turn('W', -1, 0, 0, 'E') },
  turn('V', -1, 1, 90, 'N'),
  { lesson: 'cloister', ...turn('A', 1, 0, 90, 'C') },
  turn('E', 0, 1, 90, 'E'),
  { lesson: 'city', ...turn('E', 0, -1, 180, 'S') },
  turn('V', 2, 0, 180),
  { lesson: 'sharing', ...turn('E', 2, 1, 270, 'W') },
  turn('V', 2, -1, 270),
  { lesson: 'farmer', ...turn('F', 1, 1, 0, 'NNW') },
  turn('E', -1, -1, 0, 'N'),
  { lesson: 'surrounding', ...turn('E', 1, -1, 0, 'N') },
  turn('U', 3, 0, 0),
  { lesson: 'lastTile', tile: 'V' },
];

export const GUIDED_GAME = {
  ruleset: 'carcassonne',
  seats: ['me', 'me'],
  visibility: 'private',
  options: { deck: TURNS.map(({ tile }) => tile) },
};

/**
 * The index in TURNS of the turn that a view is in. The start tile is nobody's turn.
 * @param {View} view
 */
export const turnIndex = ({ state, turn }) =>
  state.tiles.length - (turn?.phase === 'figure' ? 2 : 1);

/**
 * What is left to play of a view's turn.
 * @param {View} view
 */
export const movesDue = (view) =>
  TURNS[turnIndex(view)]?.moves?.slice(view.turn?.phase === 'figure' ? 1 : 0);

/**
 * Whether a game can go on as a lesson. It is in its player's list like any other, and may have
 * been played differently from there.
 * @param {View} game
 */
export function onCourse({ status, state }) {
  /** @type {(laid: LaidTile, index: number) => boolean} */
  const asScripted = ({ x, y, rotation }, index) => {
    const move = TURNS[index].moves?.[0];
    return !move || (move.x === x && move.y === y && move.rotation === rotation);
  };
  return status === 'active' && state.tiles.slice(1).every(asScripted);
}
