// Sorts legal moves by their fields into things to tap.
/** @import { Move, Point } from '../api/types.js' */
/** @import { Atlas, Place } from './atlas.js' */
import { middleOf, squareKey } from './geometry.js';

/**
 * @typedef {object} Target One place to tap.
 * @property {string} key
 * @property {Place} place
 * @property {Point} point
 * @property {boolean} whole Whether it is a whole square.
 * @property {boolean} vacant Whether no tile lies there.
 * @property {boolean} [closed] Whether it stands for all the spots of its tile, and a tap opens it.
 * @property {Move[]} moves More than one if they differ only in rotation.
 */

/**
 * @typedef {object} Tool Moves that differ only in their place, such as all that place a pig.
 * @property {string} key
 * @property {Move} sample
 * @property {Target[]} targets
 */

/**
 * @param {Move} move
 * @param {Atlas} atlas
 * @returns {Place | undefined}
 */
export function placeOf({ x, y, spot, side, corner, quarter }, atlas) {
  if (x !== undefined) return { x, y, spot, side, corner };
  return atlas.view.state.quarters?.find((/** @type {any} */ square) => square.quarter === quarter);
}

const PLACE_FIELDS = ['x', 'y', 'spot', 'side', 'corner', 'quarter', 'rotation', 'label', 'text'];

/** @param {Move} move Whether it puts a figure on a tower, which may be anywhere on the board. */
export const climbsTower = ({ figure, spot }) => !!figure && spot === 'T';

/** @param {Move} move Towers get a tool of their own, so that the new tile is seen closely. */
export const toolKey = (move) =>
  Object.entries(move)
    .filter(([name]) => !PLACE_FIELDS.includes(name))
    .map(([, value]) => value)
    .concat(climbsTower(move) ? 'T' : [])
    .join(' ');

/** @param {Move} move Any other move with a spot is about a figure that stands there. */
export const bringsFigure = ({ type, figure }) => !!figure || type === 'move_wagon';

/** The piece that a move or its event brings, where no field names it. @type {Record<string, string>} */
const PIECES = {
  build_gate: 'gate',
  build_wall: 'wall',
  place_abbey: 'abbey',
  place_floor: 'floor',
  move_wagon: 'wagon',
  place_guard: 'guard',
  place_tower: 'tower',
  place_ark: 'ark',
  move_ark: 'ark',
  move_count: 'count',
  move_dragon: 'dragon',
  move_fairy: 'fairy',
};

/** @type {(move: Move) => string | undefined} */
export const pieceOf = ({ type, figure }) => PIECES[type] ?? figure;

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

/** @type {(moves: Move[], atlas: Atlas) => Target[]} */
const targetsOf = (moves, atlas) =>
  groupBy(moves, (move) => JSON.stringify(placeOf(move, atlas))).map(([key, alike]) => {
    const place = /** @type {Place} */ (placeOf(alike[0], atlas));
    const whole = !place.spot && !place.side && !place.corner;
    const point = whole ? middleOf(place) : atlas.pointOf(place);
    return { key, place, point, whole, vacant: !atlas.tileAt(place), moves: alike };
  });

/**
 * @param {Move[]} moves
 * @param {Atlas} atlas
 * @returns {{tools: Tool[], loose: Move[]}} `loose` are the moves that have no place, but for pass.
 */
export function sortMoves(moves, atlas) {
  const placed = moves.filter((move) => placeOf(move, atlas));
  return {
    tools: groupBy(placed, toolKey).map(([key, alike]) => ({
      key,
      sample: alike[0],
      targets: targetsOf(alike, atlas),
    })),
    loose: moves.filter((move) => move.type !== 'pass' && !placeOf(move, atlas)),
  };
}

/** No single tile has more spots than this. */
const MAX_SPOTS_AT_ONCE = 9;

/** @param {Tool} tool */
export const isCrowded = ({ sample, targets }) =>
  bringsFigure(sample) &&
  !!sample.spot &&
  !climbsTower(sample) &&
  targets.length > MAX_SPOTS_AT_ONCE;

/**
 * The spots of one square, and a single closed target for each other square.
 * @param {Target[]} targets
 * @param {string} opened The key of that square.
 * @returns {Target[]}
 */
export const thinnedOut = (targets, opened) =>
  groupBy(targets, ({ place }) => squareKey(place)).flatMap(([key, spots]) => {
    const place = { x: spots[0].place.x, y: spots[0].place.y };
    const closed = { ...spots[0], key, place, point: middleOf(place), whole: true, closed: true };
    return key === opened ? spots : closed;
  });
