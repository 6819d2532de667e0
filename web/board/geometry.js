// Squares, spots and bounds. A square is SIZE units wide, as the API's anchors and paths assume.
/** @import { Point } from '../api/types.js' */

export const SIZE = 100;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds In squares. */

/** @param {Point} square */
export const squareKey = ({ x, y }) => `${x},${y}`;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Point[]} squares
 * @param {number} margin
 * @returns {Bounds}
 */
export function boundsOf(squares, margin) {
  const [xs, ys] = squares.length
    ? [squares.map(({ x }) => x), squares.map(({ y }) => y)]
    : [[0], [0]];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + 1 + margin,
    bottom: Math.max(...ys) + 1 + margin,
  };
}

/** @type {(bounds: Bounds, square: Point) => boolean} */
export const within = ({ left, top, right, bottom }, { x, y }) =>
  x >= left && x < right && y >= top && y < bottom;

/**
 * A point of a tile, once the tile is turned clockwise.
 * @param {Point} point
 * @param {number} rotation
 */
export function turned({ x, y }, rotation) {
  for (let left = (rotation + 360) % 360; left > 0; left -= 90) [x, y] = [SIZE - y, x];
  return { x, y };
}

const RINGS = [
  ['N', 'E', 'S', 'W'],
  ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW'],
];

/**
 * What a spot of a laid tile is called on the unturned one.
 * @param {string} spot
 * @param {number} rotation
 */
export function unturnedSpot(spot, rotation) {
  const ring = RINGS.find((spots) => spots.includes(spot));
  return ring?.at(ring.indexOf(spot) - (ring.length * rotation) / 360) ?? spot;
}

/** The step to the square on each side, clockwise from the north. @type {Record<string, Point>} */
export const SIDES = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

/** The middles of a square's sides, and its corners. @type {Record<string, Point>} */
export const RIM = {
  N: { x: 50, y: 0 },
  E: { x: 100, y: 50 },
  S: { x: 50, y: 100 },
  W: { x: 0, y: 50 },
  NW: { x: 0, y: 0 },
  NE: { x: 100, y: 0 },
  SE: { x: 100, y: 100 },
  SW: { x: 0, y: 100 },
};

/** @param {Point} point */
export const moveTo = ({ x, y }) => `translate(${x} ${y})`;

/** @param {Point} square */
export const cornerOf = ({ x, y }) => ({ x: x * SIZE, y: y * SIZE });

/** @param {Point} square */
export const middleOf = ({ x, y }) => cornerOf({ x: x + 0.5, y: y + 0.5 });

/** @param {Point} point */
export const squareAt = ({ x, y }) => ({ x: Math.floor(x / SIZE), y: Math.floor(y / SIZE) });
