// Records the positions that the rules pages show, from games that bots play on a real server:
//
//   scripts/scratch.sh node scripts/record-positions.js
//
// It looks only for those that docs/games/positions.json lacks, so delete a line to replace one.
/** @import { Entry, GameEvent, Point, View } from '../web/api/types.js' */
/** @import { Position } from '../web/rules/types.js' */
/** @import { Wanted } from './wanted-positions.js' */
import { readFileSync, writeFileSync } from 'node:fs';
import { call as callAs } from './call.js';
import { WANTED } from './wanted-positions.js';

const FILE = 'docs/games/positions.json';
const MAX_GAMES = 60;

/** The most squares that a picture spans. More would be too small to read on a phone. */
const [MAX_COLUMNS, MAX_ROWS] = [4, 3];

let token = '';

/** @type {(path: string, body?: object) => Promise<any>} */
const call = (path, body) => callAs(path, body, token);

/** @type {(ruleset: string, wanted: Wanted) => Promise<{game: View, entries: Entry[]}>} */
async function playGame(ruleset, { options, seats = 2 }) {
  let game = await call('/games', { ruleset, options, seats: Array(seats).fill('bot:greedy') });
  while (game.turn) game = await call(`/games/${game.id}?after=${game.version}&wait=30`);
  return { game, entries: (await call(`/games/${game.id}/log?limit=1000`)).items };
}

/** @type {(a: Point, b: Point) => boolean} */
const sameSquare = (a, b) => a.x === b.x && a.y === b.y;

/**
 * A test for the coordinates of a picture of `size` squares, or null if the values do not fit.
 * @param {number[]} values
 * @param {number} size
 */
function spanOf(values, size) {
  const spare = size - (Math.max(...values) - Math.min(...values) + 1);
  const first = Math.min(...values) - Math.floor(spare / 2);
  return spare < 0 ? null : (/** @type {number} */ at) => at >= first && at < first + size;
}

/**
 * The part of the board round an event. Its figures are those from before any went home, and where
 * a feature that they stand on was scored, only those.
 * @param {View} view
 * @param {Entry} entry
 * @param {GameEvent} event
 * @param {Point[]} marked
 */
function boardAround({ state, features = [] }, entry, event, marked) {
  const inColumns = spanOf(
    marked.map(({ x }) => x),
    MAX_COLUMNS,
  );
  const inRows = spanOf(
    marked.map(({ y }) => y),
    MAX_ROWS,
  );
  if (!inColumns || !inRows) return null;
  /** @param {Point} square */
  const inside = ({ x, y }) => inColumns(x) && inRows(y);
  const returned = entry.events.filter(({ type }) => type === 'return_figure');
  const figures = [...state.figures, ...returned]
    .filter(inside)
    .map(({ figure, seat, x, y, segment, side, corner }) => ({
      figure,
      seat,
      x,
      y,
      segment,
      side,
      corner,
    }));
  const scored = features
    .filter(({ type }) => type === event.feature)
    .filter(({ segments }) =>
      event.tiles.every((/** @type {Point} */ tile) =>
        segments.some((part) => sameSquare(part, tile)),
      ),
    )
    .flatMap(({ segments }) => segments);
  const holders = figures.filter((figure) =>
    scored.some((part) => sameSquare(part, figure) && part.segment === figure.segment),
  );
  return {
    tiles: state.tiles.filter(inside),
    figures: holders.length ? holders : figures,
    walls: state.walls?.filter(inside),
    towers: state.towers?.filter(inside),
  };
}

/** @type {(game: View, entry: Entry, event: GameEvent, wanted: Wanted) => Promise<Position | null>} */
async function positionAt({ id, ruleset, options }, entry, event, { told, marks }) {
  const view = await call(`/games/${id}?at=${entry.version}&include=features`);
  const events = entry.events
    .filter((other) => other === event || told?.(other, event))
    .map(({ text: _text, ...fields }) => /** @type {GameEvent} */ (fields));
  const { kind, seat, move, version } = entry;
  const position = { ruleset, options, entry: { version, kind, seat, move, events } };
  if (!view.state.tiles) return { ...position, state: view.state };
  const marked = marks ? marks(event, view) : (event.tiles ?? [{ x: event.x, y: event.y }]);
  const state = marked && boardAround(view, entry, event, marked);
  return state && { ...position, state, marked };
}

/** @type {(ruleset: string, wanted: Wanted) => Promise<Position>} */
async function findPosition(ruleset, wanted) {
  for (let count = 0; count < MAX_GAMES; count++) {
    const { game, entries } = await playGame(ruleset, wanted);
    for (const entry of entries) {
      const event = entry.events.find((one) => wanted.event(one, entry));
      const position = event && (await positionAt(game, entry, event, wanted));
      if (position) return position;
    }
  }
  throw new Error(`${MAX_GAMES} games of ${ruleset} held no such position: ${wanted.event}`);
}

/**
 * Each position takes one line, so that it can be deleted and compared as one.
 * @param {Record<string, Position>} positions
 */
function save(positions) {
  const lines = Object.keys(positions)
    .sort()
    .map((name) => `${JSON.stringify(name)}: ${JSON.stringify(positions[name])}`);
  writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
}

({ token } = await call('/players', { name: 'recorder' }));
const positions = JSON.parse(readFileSync(FILE, 'utf8'));
for (const [ruleset, pictures] of Object.entries(WANTED)) {
  for (const [name, wanted] of Object.entries(pictures)) {
    positions[`${ruleset} ${name}`] ??= await findPosition(ruleset, wanted);
    save(positions);
  }
}
