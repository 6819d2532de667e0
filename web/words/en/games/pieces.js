// The names of figures, cards and dice, and of what scores.
import { plural, signed } from '../../format.js';

/** @type {Record<string, string>} */
export const figures = {
  follower: 'follower',
  big_follower: 'big follower',
  builder: 'builder',
  pig: 'pig',
  hut: 'hut',
  prophet: 'prophet',
  keep: 'keep',
  tower: 'tower',
  abbot: 'abbot',
  mayor: 'mayor',
  wagon: 'wagon',
  barn: 'barn',
  floor: 'tower floor',
  abbey: 'abbey',
};

/** @type {(figure: string) => string} Such as "a follower" or "an abbot". */
export const aFigure = (figure) => `${/^[aeiou]/.test(figure) ? 'an' : 'a'} ${figures[figure]}`;

/** The types of feature, as they are called inside a sentence. @type {Record<string, string>} */
export const featureNames = {
  road: 'road',
  city: 'city',
  cloister: 'cloister',
  garden: 'garden',
  field: 'field',
  forest: 'forest',
  river: 'river',
  river_system: 'river system',
  meadow: 'meadow',
  temple: 'temple',
  grassland: 'grassland',
  mountain: 'mountain',
  sea: 'sea',
  path: 'path',
  tower: 'tower',
  house: 'house',
  court: 'court',
  street: 'street',
  market: 'market',
  residential: 'residential area',
};

export const scoring = {
  /** @param {number} count */
  points: (count) => plural(count, { one: '# point', other: '# points' }),

  /** What scored, as the heading of a row. @type {Record<string, string>} */
  sources: {
    road: 'Road',
    city: 'City',
    cloister: 'Cloister',
    field: 'Field',
    goods: 'Goods',
    king: 'King',
    robber_baron: 'Robber Baron',
    fairy: 'Fairy',
    garden: 'Garden',
    abbot: 'Abbot',
    ransom: 'Ransom',
    barn: 'Barn',
    forest: 'Forest',
    river: 'River',
    river_system: 'River system',
    meadow: 'Meadow',
    logboat: 'Logboat',
    hunting_trap: 'Hunting trap',
    dug_out: 'Dug-out',
    agriculture: 'Agriculture',
    temple: 'Temple',
    ark: 'Ark',
    grassland: 'Grassland',
    mountain: 'Mountain',
    sea: 'Sea',
    path: 'Path',
    tower: 'Tower',
    house: 'House',
    court: 'Court',
    keep: 'Keep',
    wall_tile: 'Wall tile',
    street: 'Street',
    market: 'Market',
    residential: 'Residential area',
    guard: 'Guard',
    bank: 'Banked',
    penalty: 'Penalty',
    pie: 'Pie',
    trick: 'Trick',
    challenge: 'Challenge',
    deal: 'Deal',
  },

  /**
   * What scored in a tile game, after "scores 4 points for". A second phrase is for a feature that
   * is not complete.
   * @type {Record<string, string[]>}
   */
  reasons: {
    road: ['a road', 'an unfinished road'],
    city: ['a city', 'an unfinished city'],
    cloister: ['a cloister', 'an unfinished cloister'],
    field: ['a field'],
    goods: ['having the most of one kind of goods'],
    king: ['being King'],
    robber_baron: ['being Robber Baron'],
    fairy: ['the fairy'],
    garden: ['a garden', 'an unfinished garden'],
    abbot: ['calling the abbot home'],
    ransom: ['a ransom'],
    barn: ['a barn'],
    forest: ['a forest'],
    river: ['a river'],
    river_system: ['a river system'],
    meadow: ['a meadow'],
    logboat: ['the logboat'],
    hunting_trap: ['the hunting trap'],
    dug_out: ['the dug-out'],
    agriculture: ['agriculture'],
    temple: ['a temple', 'an unfinished temple'],
    ark: ['a visit of the Ark'],
    grassland: ['a closed grassland', 'an open grassland'],
    mountain: ['a closed mountain', 'an open mountain'],
    sea: ['a closed sea', 'an open sea'],
    path: ['a path'],
    tower: ['a tower'],
    house: ['a house'],
    court: ['a court'],
    keep: ['the larger keep'],
    wall_tile: ['a wall tile'],
    street: ['a street'],
    market: ['a market'],
    residential: ['a residential area'],
    guard: ['a guard'],
  },

  /** The parts of a score. @type {Record<string, import('../../format.js').Forms>} */
  causes: {
    tile: { one: '# tile', other: '# tiles' },
    pennant: { one: '# pennant', other: '# pennants' },
    cloister: { other: 'the cloister' },
    neighbour: { one: '# neighbour', other: '# neighbours' },
    city: { one: '# city', other: '# cities' },
    road: { one: '# road', other: '# roads' },
    inn: { other: 'inn' },
    cathedral: { other: 'cathedral' },
    siege: { other: 'siege' },
    pig_bonus: { other: 'pig' },
    pig_herd: { other: 'herd of pigs' },
    garden: { other: 'the garden' },
    prisoner: { other: 'a prisoner' },
    wine: { other: '# wine' },
    grain: { other: '# grain' },
    cloth: { other: '# cloth' },
    turn: { other: 'this turn' },
    scoring: { other: 'her follower was scored' },
    mushrooms: { one: '# patch of mushrooms', other: '# patches of mushrooms' },
    fish: { other: '# fish' },
    lake: { one: '# lake', other: '# lakes' },
    raft: { other: 'raft' },
    mammoth: { one: '# mammoth', other: '# mammoths' },
    aurochs: { other: '# aurochs' },
    deer: { other: '# deer' },
    tiger: { one: '# tiger', other: '# tigers' },
    pit_trap: { other: 'pit trap' },
    scroll: { one: '# scroll', other: '# scrolls' },
    oasis: { one: '# oasis', other: '# oases' },
    sheep: { other: '# sheep' },
    wolf: { one: '# wolf', other: '# wolves' },
    temple: { other: 'the temple' },
    prophet: { other: 'prophet' },
    follower: { one: '# follower', other: '# followers' },
    fountain: { other: 'fountain' },
    market: { one: '# market', other: '# markets' },
    empty_square: { one: '# empty square', other: '# empty squares' },
    wall_tile: { other: 'wall tile' },
    further_kind: { one: '# more kind of goods', other: '# more kinds of goods' },
    wall: { one: '# wall', other: '# walls' },
    public_building: { one: '# public building', other: '# public buildings' },
    historic_building: { one: '# historic building', other: '# historic buildings' },
    inheritance: { other: 'inherited' },
    third_zilch: { other: 'third zilch' },
    spoonful: { one: '# spoonful', other: '# spoonfuls' },
    trick: { one: '# trick', other: '# tricks' },
    prize: { one: '# prize', other: '# prizes' },
    doubled_prize: { other: '# doubled prizes' },
    tripled_prize: { other: '# tripled prizes' },
    quadrupled_prize: { other: '# quadrupled prizes' },
  },

  /** @type {(causes: {cause: string, count: number, points: number}[]) => string} */
  breakdown: (causes) =>
    causes
      .filter(({ cause }) => cause in scoring.causes)
      .map(
        ({ cause, count, points }) => `${plural(count, scoring.causes[cause])} ${signed(points)}`,
      )
      .join(', '),

  /** The wall tiles of The Castle. @type {Record<string, string>} */
  wallTiles: {
    second_turn: 'Second turn',
    double_tower: 'Double tower',
    double_house: 'Double house',
    unfinished_path: 'Unfinished path',
    unfinished_tower: 'Unfinished tower',
    unfinished_house: 'Unfinished house',
    rich_court: 'Rich court',
    larger_keep: 'Larger keep',
    five_points: 'Five points',
  },
};

export const cards = {
  /** @type {Record<string, string>} */
  suits: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
  /** @type {Record<string, string>} */
  ranks: { A: 'ace', J: 'jack', Q: 'queen', K: 'king' },
  /** @type {(card: string) => string} A card of the ordinary pack, such as "10H". */
  name: (card) =>
    `${cards.ranks[card.slice(0, -1)] ?? card.slice(0, -1)} of ${cards.suits[card.slice(-1)]}`,
  /** @param {number} count */
  count: (count) => plural(count, { one: '# card', other: '# cards' }),
  faceDown: 'face down',
  noLead: 'No card has been led',
};

/** @param {number} count */
export const dice = (count) => plural(count, { one: '# die', other: '# dice' });

/** The quarters of the City of Carcassonne. @type {Record<string, string>} */
export const quarters = {
  castle: 'castle',
  blacksmith: 'smithy',
  cathedral: 'cathedral',
  market: 'market',
};
