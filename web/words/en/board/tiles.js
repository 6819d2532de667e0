// The tile board: what a turn asks, why something cannot be done, and what a feature is worth.
import { capitalised, list, number, plural, signed } from '../../format.js';
import { featureNames, figures, scoring } from '../games/pieces.js';

/** @param {number} count */
const tiles = (count) => plural(count, { one: '# tile', other: '# tiles' });

export const board = {
  /** @param {number} count */
  label: (count) => `The board, with ${tiles(count)}. Arrows pan, plus and minus zoom.`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  showAll: 'Show the whole board',
  /** @param {number} count */
  tilesLeft: (count) => `${tiles(count)} left`,
  /** @param {number} count */
  replay: (count) => `Replay ${tiles(count)}`,
  /** @type {(move: string, place: number, places: number) => string} */
  target: (move, place, places) => `${move}, place ${number(place)} of ${number(places)}`,
  lookCloser: 'Look at this tile',
  /** @type {Record<string, string>} */
  sides: { N: 'above', E: 'to the right', S: 'below', W: 'to the left' },
  /** @type {(count: number, side: string) => string} */
  outOfSight: (count, side) =>
    `${plural(count, { one: '# more place', other: '# more places' })} ${board.sides[side]}`,
  /** @param {(string | null)[]} edges Clockwise from the top. */
  tile: (edges) =>
    `A tile with ${list(edges.map((edge) => featureNames[edge ?? ''] ?? 'nothing'))}, clockwise from the top`,
  /** Under a figure that was sent home, by the `cause` of the event. @type {Record<string, string>} */
  departures: {
    dragon: 'Dragon',
    princess: 'Princess',
    escaped: 'Escaped',
    shaman: 'Shaman',
    left_alone: 'Left alone',
    lifted: 'Lifted',
    retired: 'Retired',
    tower: 'Tower',
    captured: 'Captured',
    recalled: 'Recalled',
  },
};

export const turn = {
  tools: 'Kinds of move',
  back: 'Back',
  rotate: 'Turn',
  next: 'Next',
  skip: 'Skip',
  confirm: 'Confirm',
  pass: 'Pass',
  final: 'this is final',
  retry: 'Try again',
  tapToRotate: 'Tap the tile to turn it',
  fitsOneWay: 'It fits only this way',
  pickTile: 'Pick a tile, then a square',
  pickSquare: 'Tap a marked tile, then a spot',
  /** For what may be done in place of placing a figure. @type {Record<string, string>} */
  prompts: {
    remove_knight: 'Tap the follower that the princess sends home',
    move_fairy: 'Tap the follower that the fairy comes to',
    place_floor: 'Tap a tower to add a floor',
    recall: 'Tap your abbot to call it home and score it',
    lift: 'Tap a follower to lift and score it',
  },
  /** @param {string} figure */
  place: (figure) => `Place your ${figures[figure]}, if you like`,
  /** @param {string} figure */
  placeOnTower: (figure) => `Put your ${figures[figure]} on a tower, if you like`,
  /** @param {string} name */
  onTower: (name) => `${name} on a tower`,
  onlyPass: 'You can only pass',
  noPoints: 'No points yet.',
  pointsHidden: 'This turns up something hidden, so its points show once you confirm.',
  previewFailed: 'The points could not be worked out.',
  /** @type {(points: number, sources: string[]) => string} */
  gain: (points, sources) =>
    `${signed(points)} ${list(sources.map((source) => scoring.sources[source]?.toLowerCase() ?? ''))}`,
  /** @param {string} move */
  hint: (move) => `Hint: ${move}.`,
  hintTooLate: 'The hint came after you had changed your move, so your move stays.',
};

/** Why a step of the turn is left out. */
export const skipped = {
  noFollowers: 'You have no followers left.',
  dragon: 'No figure may share the dragon’s tile.',
  occupied: 'No follower: every feature of this tile is held already.',
  occupiedOrFinished: 'No follower: every feature of this tile is held, or finished by it.',
  noGuard: 'No guard: another guard faces this wall.',
  deadEnd: 'The dragon is at a dead end, and stops here.',
};

/** @type {Record<string, string>} */
const edges = { N: 'at the top', E: 'on the right', S: 'at the bottom', W: 'on the left' };

export const misfit = {
  /** @param {string[]} needs */
  edges: (needs) =>
    `Edges must match. This square needs ${list(needs)}, and no turn of the tile has that.`,
  /** @type {(terrain: string, side: string) => string} */
  need: (terrain, side) => `${featureNames[terrain]} ${edges[side]}`,
  /** @type {(terrain: string, side: string) => string} */
  needNo: (terrain, side) => `no ${featureNames[terrain]} ${edges[side]}`,
  apart: 'A tile must share an edge with one that is laid already.',
  outside: 'Tiles go inside the castle’s wall.',
};

export const announcements = {
  lastTile: 'The last tile of the game',
  lastRound: 'The last round',
  /** By the type of the event that earned another tile. @type {Record<string, string>} */
  extraTiles: {
    second_tile: 'The builder’s second tile',
    bonus: 'A bonus tile, for the menhir',
    use_wall_tile: 'A second turn, for a wall tile',
  },
  /** The same, while the move that earns it is not confirmed. @type {Record<string, string>} */
  earned: {
    second_tile: 'Your builder earns a second tile',
    bonus: 'The menhir earns you a bonus tile',
    wall_round: 'This starts a round of walls',
    final_scoring: 'This ends the game',
  },
  /** @param {number} step */
  dragon: (step) => `Dragon, step ${number(step)} of 6`,
  /** @param {number} step */
  ark: (step) => `Ark, step ${number(step)} of up to 5`,
  /** @param {number} count */
  walls: (count) =>
    plural(count, {
      one: 'Round of walls: # piece to go',
      other: 'Round of walls: # pieces to go',
    }),
  /** By a mark on the tile in play. @type {Record<string, string>} */
  marks: {
    portal: 'Portal: a follower may go on any tile',
    princess: 'Princess: her city, if held, loses a follower',
    volcano: 'Volcano: the dragon flies to this tile',
    dragon: 'Dragon tile: the dragon walks in this turn',
    shaman: 'Shaman: a follower may be called home',
    logboat: 'Logboat: 2 points for each lake of its river system',
    hunting_trap: 'Hunting trap: the animals round it score at once',
  },
};

export const worth = {
  /** @type {(feature: {type: string, tiles: number}) => string} */
  title: ({ type, tiles: count }) => `${capitalised(featureNames[type] ?? '')}, ${tiles(count)}`,
  /** @param {import('../../../api/types.js').Feature} feature */
  points({ complete, worth: now, worth_complete: later }) {
    if (complete) return `Complete, and worth ${number(now)}.`;
    if (later == null) return `Worth ${number(now)} at the end, as it stands.`;
    return `Worth ${number(now)} now, and ${number(later)} once complete.`;
  },
  /** @type {(holder: import('../../../api/types.js').Feature['holders'][0]) => string} */
  holder: ({ followers, points, points_complete: later }) =>
    later == null || later === points
      ? `×${number(followers)}, for ${number(points)}`
      : `×${number(followers)}, for ${number(points)} or ${number(later)}`,
};

export const stock = {
  bag: 'In the bag',
  unseen: 'In the bag, or in another hand',
  hand: 'Your hand',
  bonusStack: 'Bonus tiles',
  discarded: 'Discarded',
  setAside: 'Set aside, to be drawn next',
  heldFeatures: 'Held features',
  possessions: 'What the players have',
  /** @param {number} count */
  copies: (count) => `×${number(count)}`,
  /** @param {number} count */
  more: (count) => `★ ${number(count)}`,
  /** @param {string} figure */
  inSupply: (figure) => `${capitalised(figures[figure] ?? '')} in supply`,
  /** @type {(good: string, count: number) => string} */
  goods: (good, count) => plural(count, scoring.causes[good]),
  /** The Scout's tiles, by id. @type {Record<string, string>} */
  specialTiles: {
    SC01: 'Scout',
    SC02: 'Dug-out',
    SC03: 'Hunter',
    SC04: 'Agriculture',
    SC05: 'Shaman',
  },
  /** @type {(name: string, figure: string) => string} */
  prisoner: (name, figure) => `${name}’s ${figures[figure]} as a prisoner`,
  /** @param {number} size */
  keep: (size) => `Keep of ${number(size)}`,

  /** By a field of the state. @type {Record<string, (value: any) => string>} */
  counts: {
    stacks: (sizes) => `The three stacks hold ${list(sizes.map(number))}.`,
    bonus_left: (count) =>
      plural(count, { one: '# bonus tile is left.', other: '# bonus tiles are left.' }),
    walls_left: (count) => plural(count, { one: '# wall is left.', other: '# walls are left.' }),
    gap: (count) =>
      `${plural(count, { one: '# edge lies', other: '# edges lie' })} between the ends of the wall. At 5 or fewer the game ends.`,
  },

  track: 'Towers on the score track',
  trackHelp: 'A scoring that ends on one of these numbers takes its wall tile.',
  /** @type {(from: number, to: number) => string} */
  tower: (from, to) => `${number(from)}–${number(to)}`,
  faceDown: 'Face down',
  /** @param {string} wallTile */
  untaken: (wallTile) => `${scoring.wallTiles[wallTile]}, which nobody took`,
  /** @type {Record<string, string>} */
  statuses: { new: 'ready next turn', ready: 'ready', used: 'used' },
  /** @type {(name: string, wallTile: string, status: string) => string} */
  taken: (name, wallTile, status) =>
    `${name}: ${scoring.wallTiles[wallTile]}, ${stock.statuses[status]}`,
};

export const boxes = {
  label: 'Boxes',
  /** @type {Record<string, string>} */
  names: { classic: 'The classic game', today: 'Today’s base box', everything: 'Everything' },
};
