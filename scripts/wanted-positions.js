// What each picture of the rules pages shows. record-positions.js finds a game in which it happens.
/** @import { Entry, GameEvent, Point, View } from '../web/api/types.js' */

/**
 * @typedef {object} Wanted
 * @property {(event: GameEvent, entry: Entry) => unknown} event Finds the event that is shown.
 * @property {(other: GameEvent, event: GameEvent) => unknown} [told] Finds the entry's other events
 *   that the caption tells.
 * @property {(event: GameEvent, view: View) => Point[] | null} [marks] The squares that must be in
 *   the picture, if not the event's own. Null passes the position over.
 * @property {object} [options]
 * @property {number} [seats]
 */

/**
 * A score that one seat takes alone.
 * @param {string} source
 * @param {number} minTiles
 * @param {string[]} causes It has all of these.
 * @returns {Wanted}
 */
const score = (source, minTiles, ...causes) => ({
  event: (event) =>
    event.source === source &&
    (event.holders?.length ?? 1) === 1 &&
    event.tiles.length >= minTiles &&
    causes.every((name) => event.causes.some((/** @type {any} */ { cause }) => cause === name)),
});

/** @type {(wanted: Wanted) => Wanted} */
const finished = (wanted) => ({
  ...wanted,
  event: (event, entry) => event.complete && wanted.event(event, entry),
});

/** @type {(view: View, centre: any, reach: number) => Point[]} The tiles within so many steps. */
const tilesNear = ({ state }, centre, reach) =>
  state.tiles
    .filter((/** @type {Point} */ { x, y }) => Math.hypot(x - centre.x, y - centre.y) <= reach)
    .map((/** @type {Point} */ { x, y }) => ({ x, y }));

/** @type {(...types: string[]) => Wanted['told']} */
const ofType =
  (...types) =>
  ({ type }) =>
    types.includes(type);

/**
 * The tiles of a scored feature, and those of every feature of a type that touches them.
 * @type {(type: string) => Wanted['marks']}
 */
const withNeighbouring =
  (type) =>
  ({ tiles }, { features = [] }) => {
    const scored = new Set(tiles.map((/** @type {Point} */ { x, y }) => `${x},${y}`));
    const touching = features.filter(
      (feature) =>
        feature.type === type &&
        feature.complete &&
        feature.segments.some(({ x, y }) => scored.has(`${x},${y}`)),
    );
    return [
      ...tiles,
      ...touching.flatMap(({ segments }) => segments.map(({ x, y }) => ({ x, y }))),
    ];
  };

/**
 * A captured follower's square and its tower's, if one tower alone reaches it, from two squares off.
 * @type {NonNullable<Wanted['marks']>}
 */
function withOnlyTowerInReach({ x, y }, { state }) {
  /** @param {Point} tower */
  const steps = (tower) => Math.abs(tower.x - x) + Math.abs(tower.y - y);
  const towers = state.towers.filter(
    (/** @type {Point & {floors: number}} */ tower) =>
      (tower.x === x || tower.y === y) && steps(tower) <= tower.floors,
  );
  return towers.length === 1 && steps(towers[0]) === 2 ? [{ x, y }, towers[0]] : null;
}

/** @type {Record<string, Record<string, Wanted>>} */
export const WANTED = {
  carcassonne: {
    edges: {
      event: ({ type, tile }) => type === 'place_tile' && 'JKLOP'.includes(tile),
      marks: (event, view) =>
        tilesNear(view, event, 1).length === 4 ? tilesNear(view, event, 0) : null,
    },
    road: {
      event: (event, entry) => event.points === 3 && finished(score('road', 3)).event(event, entry),
    },
    city: finished(score('city', 3, 'pennant')),
    cloister: {
      ...finished(score('cloister', 1)),
      marks: ({ tiles }, view) => (tiles.length > 1 ? tiles : tilesNear(view, tiles[0], 1.5)),
    },
    sharing: {
      event: (event, { events }) =>
        event.source === 'city' &&
        event.complete &&
        event.holders.length === 2 &&
        events.filter(({ type }) => type === 'score').length === 2,
      told: ofType('score'),
    },
    field: {
      event: (event, entry) => event.points === 6 && score('field', 2).event(event, entry),
      marks: withNeighbouring('city'),
    },
    inn: { ...score('road', 3, 'inn'), options: { expansions: ['inns_and_cathedrals'] } },
    dragon: {
      options: { expansions: ['princess_and_dragon'] },
      event: ({ type }, { events }) =>
        type === 'move_dragon' && events.some(({ cause }) => cause === 'dragon'),
      told: ({ cause }) => cause === 'dragon',
    },
    abbot: {
      options: { expansions: ['abbot'] },
      event: ({ source, feature, points }) =>
        source === 'abbot' && feature === 'garden' && points >= 5 && points <= 7,
    },
    tower: {
      options: { expansions: ['tower'] },
      event: ({ cause }) => cause === 'captured',
      told: ofType('take_prisoner'),
      marks: withOnlyTowerInReach,
    },
    abbey: {
      options: { expansions: ['abbey_and_mayor'] },
      event: ({ tile }, { move }) => move?.type === 'place_abbey' && tile,
      marks: (event, view) => tilesNear(view, event, 1),
    },
    barn: {
      options: { expansions: ['abbey_and_mayor'] },
      event: ({ source, points }, { move }) =>
        source === 'field' && move?.figure === 'barn' && points > 0 && points <= 6,
      marks: withNeighbouring('city'),
      told: ({ figure }) => figure === 'barn',
    },
    fork: {
      options: { expansions: ['river_2'] },
      event: ({ type }, { version }) => type === 'place_tile' && version > 6 && version < 12,
      marks: (_, view) =>
        tilesNear(view, { x: 1, y: 0 }, 1.5).length === view.state.tiles.length
          ? tilesNear(view, { x: 1, y: 0 }, 1.5)
          : null,
    },
  },
  hunters_and_gatherers: {
    forest: finished(score('forest', 3)),
    river: finished(score('river', 3, 'fish')),
    meadow: score('meadow', 3, 'deer', 'mammoth'),
  },
  ark_of_the_covenant: {
    city: finished(score('city', 3, 'scroll')),
    temple: finished(score('temple', 1)),
    ark: {
      event: ({ type }, { events }) =>
        type === 'move_ark' && events.some(({ source }) => source === 'ark'),
      told: ({ source }) => source === 'ark',
    },
  },
  discovery: {
    grassland: finished(score('grassland', 3)),
    mountain: { ...finished(score('mountain', 3, 'city')), marks: withNeighbouring('grassland') },
    sea: finished(score('sea', 3, 'city')),
  },
  castle: { path: finished(score('path', 3)), tower: finished(score('tower', 3)) },
  city: {
    street: finished(score('street', 3)),
    market: finished(score('market', 3, 'further_kind')),
    tower: {
      event: ({ type }, { events }) =>
        type === 'place_tower' &&
        events.some(({ source, points }) => source === 'tower' && points === 2),
      told: ({ source }) => source === 'tower',
      marks: (event, view) => tilesNear(view, event, 1.5),
    },
  },
  zilch: {
    keep: {
      event: ({ type, faces, points, turn_points }) =>
        type === 'keep' &&
        faces.length === 4 &&
        new Set(faces).size === 2 &&
        points === turn_points,
    },
    zilch: {
      event: ({ type, lost }, { events }) =>
        type === 'zilch' && lost > 0 && events[0].faces?.length === 3,
      told: ofType('throw'),
    },
  },
  banoffee: {
    spoonful: {
      seats: 3,
      event: ({ face }, { version }) => face === 6 && version > 6,
      told: ofType('score'),
    },
  },
  paris: {
    trick: { event: ({ source, points }) => source === 'trick' && points > 2 },
    challenge: { event: ({ type }) => type === 'accept', told: ofType('score') },
  },
  high_deck: {
    trick: { seats: 4, event: ({ type, prizes }) => type === 'trick' && prizes.length === 1 },
  },
};
