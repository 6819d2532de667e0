// The words of the ten games: their events, the tables for dice and cards, and their rules.
/** @import { GameEvent } from '../../api/types.js' */
/** @import { EventContext } from '../../game/sentences.js' */
import { capitalised, list, number, plural, signed } from '../format.js';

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

  /** The parts of a score. @type {Record<string, import('../format.js').Forms>} */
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

/**
 * The sentence for each type of event of one ruleset. It is empty for what is not worth telling.
 * @typedef {Record<string, (event: GameEvent, context: EventContext) => string>} EventSentences
 */

/** The events that all tile games have. @type {EventSentences} */
export const tileEvents = {
  draw: () => '',
  pass: () => '',
  discard: (_, { owner }) => `A tile that ${owner} drew fits nowhere, and is discarded.`,
  place_tile: (_, { actor }) => `${actor} lays a tile.`,
  place_figure: ({ figure }, { actor, move }) =>
    move === 'redeploy' ? '' : `${actor} places a ${figures[figure]}.`,
  return_figure({ figure, cause }, { owner }) {
    const whose = `${owner}’s ${figures[figure]}`;
    /** @type {Record<string, string>} */
    const byCause = {
      dragon: `The dragon sends ${whose} home.`,
      princess: `The princess sends ${whose} home.`,
      shaman: `The shaman calls ${whose} home.`,
      escaped: `${whose} escapes from the besieged city.`,
      left_alone: `${whose} is left alone, and goes home.`,
      lifted: `${whose} is lifted, and goes home.`,
      retired: `${whose} leaves the game.`,
    };
    return byCause[cause] ?? `${whose} goes home.`;
  },
  score({ points, source, complete }, { owner }) {
    const [whole, unfinished = whole] = scoring.reasons[source];
    const reason = complete === false ? unfinished : whole;
    return `${owner} scores ${scoring.points(points)} for ${reason}.`;
  },
  final_scoring: () => 'The final scoring begins.',
};

/** @type {Record<string, EventSentences>} */
export const events = {
  carcassonne: {
    ...tileEvents,
    goods(goods, { owner }) {
      const kinds = ['wine', 'grain', 'cloth'].filter((kind) => goods[kind]);
      const taken = kinds.map((kind) => plural(goods[kind], scoring.causes[kind]));
      return `${owner} takes the city’s goods: ${list(taken)}.`;
    },
    second_tile: (_, { owner }) => `${owner}’s builder earns a second tile.`,
    title: ({ title, tiles }, { owner }) =>
      title === 'king'
        ? `${owner} is King, for completing a city of ${plural(tiles, scoring.causes.tile)}.`
        : `${owner} is Robber Baron, for completing a road of ${plural(tiles, scoring.causes.tile)}.`,
    enter_city: ({ figure, quarter }, { actor }) =>
      `${actor} sends a ${figures[figure]} into the City’s ${log.quarters[quarter]}.`,
    move_count: ({ quarter }, { actor }) =>
      `${actor} moves the Count to the ${log.quarters[quarter]}.`,
    redeploy: ({ figure, quarter }, { actor }) =>
      `${actor} sends a ${figures[figure]} out of the City’s ${log.quarters[quarter]}.`,
    move_dragon: (_, { actor, move }) =>
      move === 'move_dragon' ? `${actor} moves the dragon.` : 'The dragon flies to the volcano.',
    move_fairy: ({ figure }, { owner }) => `The fairy comes to ${owner}’s ${figures[figure]}.`,
  },

  hunters_and_gatherers: {
    ...tileEvents,
    bonus: (_, { owner }) => `${owner} earns a bonus tile, for completing a forest with a menhir.`,
    hunt: (event, { events }) =>
      event === events.find(({ type }) => type === 'hunt')
        ? 'The animals near the hunting trap leave the game.'
        : '',
    deal: (_, { owner }) => `${owner} is dealt a special tile.`,
    use_tile: (_, { actor }) => `${actor} takes up a special tile in place of drawing.`,
    refuse_tile: (_, { actor }) => `${actor} uses the scout to set a tile aside.`,
  },

  ark_of_the_covenant: {
    ...tileEvents,
    place_ark: (_, { actor }) => `${actor} puts the Ark in the first finished city.`,
    move_ark: (_, { actor }) => `${actor} carries the Ark one step.`,
  },

  discovery: tileEvents,

  castle: {
    ...tileEvents,
    tie: () => 'Both players have as many followers on a finished feature, so neither scores.',
    move_keep: ({ size }, { owner }) =>
      `${owner}’s keep moves to a house of ${plural(size, scoring.causes.tile)}.`,
    take_wall_tile: ({ wall_tile }, { owner }) =>
      `${owner}’s score ends on a tower, and wins the wall tile “${scoring.wallTiles[wall_tile]}”.`,
    use_wall_tile: ({ wall_tile }, { actor }) =>
      `${actor} uses the wall tile “${scoring.wallTiles[wall_tile]}”.`,
  },

  city: {
    ...tileEvents,
    wall_round: ({ pieces }) =>
      `The tile scored, so the players take turns to build ${number(pieces)} pieces of wall.`,
    build_gate: (_, { actor }) => `${actor} builds the gate.`,
    build_wall: (_, { actor }) => `${actor} builds a wall.`,
    place_guard: (_, { actor }) => `${actor} puts a guard on the wall.`,
    place_tower: (_, { actor }) => `${actor} puts a tower on the wall.`,
    close_ring: ({ cause }) =>
      ({
        ends_meet: 'The ends of the wall have nearly met, so it is closed and the game ends.',
        last_wall: 'The last wall is built, so the ring is closed and the game ends.',
      })[/** @type {string} */ (cause)] ??
      'The last tile is played, so the wall is closed and the game ends.',
  },

  zilch: {
    inherit: ({ points, dice }, { actor }) =>
      `${actor} inherits ${scoring.points(points)} and ${zilch.dice(dice.length)}.`,
    throw: ({ faces }, { actor }) => `${actor} rolls ${list(faces.map(number))}.`,
    keep: ({ faces, points, turn_points }, { actor }) =>
      `${actor} keeps ${list(faces.map(number))} for ${number(points)}, and has ${number(turn_points)} at stake.`,
    zilch: ({ lost }, { owner }) =>
      lost
        ? `Zilch! No die scores, so ${owner} loses the ${scoring.points(lost)} at stake.`
        : `Zilch! No die scores, so ${owner}’s turn is over.`,
    score: ({ source, points }, { actor, owner }) =>
      source === 'penalty'
        ? `${owner} loses ${scoring.points(-points)} for a third zilch in a row.`
        : `${actor} banks ${scoring.points(points)}.`,
    last_round: (_, { owner, options }) =>
      options.last_round === 'everyone'
        ? `${owner} has reached ${number(options.target)}. Everyone has one more turn.`
        : `${owner} has reached ${number(options.target)}. Everyone else has one more turn.`,
  },

  banoffee: {
    throw: ({ face }, { actor, events }) =>
      (face === 2 || face === 5) && !events.some(({ type }) => type === 'score')
        ? `${actor} rolls a ${face}, which does nothing in the first round.`
        : `${actor} rolls a ${face}.`,
    score({ fed_by, guided_by }, { owner, name }) {
      if (fed_by === null) return `${owner} eats a spoonful of pie.`;
      return guided_by === null
        ? `${owner} is fed a spoonful of pie by ${name(fed_by)}.`
        : `${owner} is fed a spoonful of pie by ${name(fed_by)}, with eyes shut and guided by ${name(guided_by)}.`;
    },
    beans: (_, { owner }) => `${owner} eats a spoonful of cold baked beans.`,
    miss: (_, { owner }) => `${owner} misses a turn.`,
    first_round_over: () => 'The first round is over. From now on a 2 or a 5 feeds a neighbour.',
  },

  paris: {
    deal: ({ deal, leader }, { name, options }) =>
      options.version === 'full'
        ? `Hand ${number(deal)} is dealt, and ${name(leader)} leads.`
        : `The cards are dealt, and ${name(leader)} leads.`,
    draw: () => '',
    cards_drawn: (drawn, { owner }) =>
      drawn.cards.length > 2
        ? `${owner} gets ${cards.count(drawn.cards.length)}.`
        : `${owner} gets the ${list(drawn.cards.map(cards.name))}.`,
    play: ({ card }, { actor }) => `${actor} plays the ${cards.name(card)}.`,
    challenge: ({ stake }, { actor }) =>
      `${actor} challenges with a card face down, for two tricks worth ${number(stake)}.`,
    accept: ({ card, against }, { actor }) =>
      `${actor} accepts with the ${cards.name(card)}, against the ${cards.name(against)}.`,
    refuse: ({ card }, { actor }) => `${actor} refuses, and gives up the ${cards.name(card)}.`,
    discard: (_, { actor }) => `${actor} throws in a second card.`,
    card_face_down: ({ card }) => `That card is the ${cards.name(card)}.`,
    score: ({ points, causes }, { owner }) =>
      causes[0].count > 1
        ? `${owner} takes both tricks, for ${scoring.points(points)}.`
        : `${owner} takes the trick, for ${scoring.points(points)}.`,
  },

  high_deck: {
    deal: ({ deal, leader, dummy }, { name, options }) =>
      dummy === null
        ? `Deal ${number(deal)} of ${number(options.deals)}: ${name(leader)} leads.`
        : `Deal ${number(deal)} of ${number(options.deals)}: ${name(leader)} leads, and ${name(dummy)} plays the dummy.`,
    cards_dealt: (dealt, { owner }) => `${owner} is dealt ${list(dealt.cards)}.`,
    dummy: (laid, { owner }) => `${owner}’s dummy is laid face up: ${list(laid.cards)}.`,
    play: ({ seat, hand, card }, { actor }) =>
      hand === seat ? `${actor} plays ${card}.` : `${actor} plays ${card} from the dummy.`,
    trick({ seat, hand, prizes }, { owner }) {
      const taker = hand === seat ? owner : `${owner}’s dummy`;
      const won = plural(prizes.length, { one: 'the prize', other: 'the prizes' });
      return prizes.length
        ? `${taker} takes the trick, with ${won} ${list(prizes)}.`
        : `${taker} takes the trick.`;
    },
    deal_over: ({ deal, totals: [first, second] }) =>
      first === second
        ? `Deal ${number(deal)} ends with ${number(first)} for each team, so neither scores.`
        : `Deal ${number(deal)} ends with ${number(first)} for Team A and ${number(second)} for Team B.`,
    score({ points }, { owner, events }) {
      const total = Math.max(...(events.find(({ totals }) => totals)?.totals ?? []));
      return points < total
        ? `${owner} scores ${scoring.points(points)}, half of the team’s total.`
        : `${owner} scores ${scoring.points(points)}.`;
    },
  },
};

export const log = {
  latest: 'Latest moves',
  showEarlier: 'Show earlier',
  tile: 'The tile',
  /** @param {string} name */
  botFor: (name) => `A bot, for ${name},`,

  /** The quarters of the City of Carcassonne. @type {Record<string, string>} */
  quarters: {
    castle: 'castle',
    blacksmith: 'smithy',
    cathedral: 'cathedral',
    market: 'market',
  },

  /**
   * The sentence for each kind of entry, before those of its events.
   * @type {Record<string, (entry: Record<string, any>, name: string) => string>}
   */
  entries: {
    create: () => 'The game is set up.',
    join: (_, name) => `${name} joins.`,
    leave: (_, name) => `${name} will not play.`,
    start: () => 'The game starts.',
    move: () => '',
    undo: (_, name) => `${name} undoes a move.`,
    timeout: (_, name) => `${name} runs out of time.`,
    forfeit: ({ reason }, name) =>
      ({
        resigned: `${name} resigns.`,
        timed_out: `${name} runs out of time, and forfeits the game.`,
      })[/** @type {string} */ (reason)] ?? `${name} forfeits, as the account was deleted.`,
    cancel: () => 'The game is cancelled.',
    expire: () => 'The game is cancelled, as its seats were not filled in time.',
  },
};

export const felt = {
  table: 'Table',
  final: 'final',
  /** @param {string} move */
  hint: (move) => `Hint: ${move}.`,
  picture: 'The table. The log tells what is on it.',
  chooseMove: 'Choose a move',
  playMove: 'Play this move',
};

export const zilch = {
  /** @param {number} count */
  dice: (count) => plural(count, { one: '# die', other: '# dice' }),
  /** @type {Record<string, string>} */
  phases: {
    start: 'Roll the dice',
    keep: 'Tap the dice that you keep',
    decide: 'Roll again, or bank',
  },
  /** @type {Record<string, (offer: {points: number, count: number}) => string>} */
  moves: {
    roll: ({ count }) => `Roll ${zilch.dice(count)}`,
    inherit: ({ points }) => `Inherit ${number(points)}`,
    keep: ({ count, points }) => `Keep ${zilch.dice(count)} for ${number(points)}`,
    bank: ({ points }) => `Bank ${number(points)}`,
  },
  chooseStart: 'Choose how to start',
  startAfresh: 'Start afresh',
  /** @type {(points: number, count: number) => string} */
  startWith: (points, count) => `${zilch.dice(count)}, ${number(points)} at stake`,
  takeOver: 'Inherit',
  rollAgain: 'Roll again',
  bank: 'Bank',
  whatScores: '1s, 5s, three alike, a run or three pairs score.',
  notAllScore: 'Not all of these dice score',
  /** @param {number} points */
  risk: (points) => `If no die scores, you lose the ${number(points)}.`,
  atStake: 'Points at stake',
  /** @param {number} target */
  playingTo: (target) => `Playing to ${number(target)}`,
  /** @param {number} turns */
  lastRound: (turns) =>
    plural(turns, { one: 'Last round: # turn left', other: 'Last round: # turns left' }),
  /** @type {Record<string, string>} */
  colours: { red: 'Red', white: 'White', blue: 'Blue' },
  /** @type {(die: {colour: string, face: number | null, kept: boolean}) => string} */
  die: ({ colour, face, kept }) =>
    `${zilch.colours[colour]} die, ${face ?? 'not rolled'}${kept ? ', kept' : ''}`,
  kept: 'kept',
  keep: 'keep',
  sheet: 'Last rounds',
  /** @param {number} round */
  round: (round) => `Round ${number(round)}`,
  /** @param {number} count */
  zilches: (count) => plural(count, { one: '# zilch', other: '# zilches in a row' }),
};

export const banoffee = {
  /** @type {Record<string, string>} */
  phases: { roll: 'The dish is yours: roll the die', choose: 'You rolled a 1: tap whom to feed' },
  /** @type {Record<string, (name: string) => string>} */
  moves: { roll: () => 'Roll the die', feed: (name) => `Feed ${name}` },
  feed: 'Feed',
  aim: 'Most pie wins. Fewer beans break a tie.',
  /** @param {number | null} face */
  die: (face) => (face ? `The die, showing ${face}` : 'The die, not yet rolled'),
  /** @param {number} count */
  left: (count) => plural(count, { one: '# spoonful left', other: '# spoonfuls left' }),
  /** @type {(pie: number, beans: number) => string} */
  eaten: (pie, beans) => `Pie ${number(pie)}, beans ${number(beans)}`,
  /** @type {(pie: number, eaters: {name: string, beans: number}[]) => string} */
  tieBreak(pie, eaters) {
    const spoonfuls = plural(pie, scoring.causes.spoonful);
    const beans = eaters.map(({ name, beans }) => `${name} ate ${number(beans)}`);
    return `Level on ${spoonfuls} of pie, so fewer beans rank higher: ${list(beans)}.`;
  },
};

export const paris = {
  /** @type {Record<string, string>} */
  phases: {
    lead: 'Pick a card to lead',
    follow: 'Pick a card to follow with',
    answer: 'You are challenged: pick a card',
    discard: 'Pick a card to throw in',
  },
  /** @type {Record<string, string>} */
  moves: {
    play: 'Play',
    challenge: 'Challenge',
    accept: 'Accept',
    refuse: 'Refuse',
    discard: 'Throw in',
  },
  /** What a move puts at stake. @type {Record<string, (one: number, both: number) => string>} */
  stakes: {
    play: (one) => `Play face up, for ${scoring.points(one)}.`,
    challenge: (_, both) => `Challenge face down, for ${scoring.points(both)}.`,
    accept: (_, both) => `Accept: the higher card wins ${number(both)}.`,
    refuse: (one) => `Refuse: the challenger gets ${number(one)}.`,
    discard: () => 'It goes face down, and scores nothing.',
  },
  howToFollow: 'An equal or higher card wins. Aces are low.',
  /** @type {(move: string, card: string) => string} */
  withCard: (move, card) => `${paris.moves[move]}, with the ${cards.name(card)}`,
  /** @type {(trick: number, pack: number) => string} */
  progress: (trick, pack) =>
    pack
      ? `Trick ${number(trick)} of 13, ${cards.count(pack)} in the pack`
      : `Trick ${number(trick)} of 13`,
  /** @param {number} points */
  playedFor: (points) => `For ${scoring.points(points)}`,
  /** @type {(one: number, both: number) => string} */
  challengedFor: (one, both) => `For ${number(both)} if accepted, or ${number(one)} if refused`,
  /** @type {(name: string, points: number) => string} */
  taken: (name, points) => `${name} took ${scoring.points(points)}`,
  sheet: 'Points by hand',
  /** @param {number} hand */
  hand: (hand) => `Hand ${number(hand)}`,
};

export const highDeck = {
  /** @type {Record<string, string>} */
  phases: { play: 'Pick a card' },
  /** @type {Record<string, (card?: string) => string>} */
  moves: { play: (card) => (card ? `Play ${card}` : 'Play') },
  pickFromDummy: 'Pick a card from the dummy',
  /** @type {Record<string, string>} */
  hierarchies: { major: 'major', minor: 'minor' },
  /** @type {(card: string, hierarchy: string, worth: number) => string} */
  card: (card, hierarchy, worth) =>
    `${card}, ${highDeck.hierarchies[hierarchy]}, worth ${number(worth)}`,
  howToLead: 'You lead. Any card will do.',
  /** @type {(hierarchy: string, sign: string) => string} */
  mustFollow: (hierarchy, sign) =>
    `${capitalised(highDeck.hierarchies[hierarchy])} ${sign} was led, and you must follow.`,
  cannotFollow: 'You cannot follow, so your card cannot win.',
  teams: ['Team A', 'Team B'],
  dummy: 'dummy',
  /** @type {(team: number) => string} */
  dummyOf: (team) => `Dummy, ${highDeck.teams[team]}`,
  /** @type {(deal: number, deals: number) => string} */
  deal: (deal, deals) => `Deal ${number(deal)} of ${number(deals)}`,
  /** @type {(team: number, total: number) => string} */
  total: (team, total) => `${highDeck.teams[team]}: ${number(total)}`,
  /** @type {(tricks: number, prizes: string[]) => string} */
  taken: (tricks, prizes) =>
    prizes.length
      ? `${plural(tricks, scoring.causes.trick)}, with ${list(prizes)}`
      : plural(tricks, scoring.causes.trick),
  thisTrick: 'This trick',
  lastTrick: 'The last trick',
  lastOfDeal: 'The last trick of the deal before',
  sheet: 'Points by deal',
  /** @param {number} deal */
  row: (deal) => `Deal ${number(deal)}`,
};

export const handover = {
  /** @param {string} name */
  title: (name) => `Pass the phone to ${name}`,
  why: 'Each player’s hand is secret, so it stays hidden until they have the phone.',
  /** @param {string} name */
  reveal: (name) => `I am ${name}`,
  whoLooks: 'Who has the phone?',
  games: 'Back to your games',
};
