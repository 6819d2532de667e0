// What happened in a game, as the log tells it.
/** @import { GameEvent } from '../../../api/types.js' */
/** @import { EventContext } from '../../../game/sentences.js' */
import { list, number, plural } from '../../format.js';
import { aFigure, cards, dice, figures, quarters, scoring } from './pieces.js';

/**
 * The sentence for each type of event of one ruleset. It is empty for what is not worth telling.
 * @typedef {Record<string, (event: GameEvent, context: EventContext) => string>} EventSentences
 */

/** The events that all tile games have. @type {EventSentences} */
export const tileEvents = {
  draw: () => '',
  dealt: (_, { owner }) => `${owner} takes a tile into their hand.`,
  pass: () => '',
  discard: (_, { owner }) => `A tile that ${owner} drew fits nowhere, and is discarded.`,
  place_tile: (_, { actor, move }) =>
    `${actor} lays ${move === 'place_abbey' ? 'their abbey' : 'a tile'}.`,
  place_figure({ figure }, { actor, move }) {
    if (move === 'move_wagon') return `${actor} moves their wagon on.`;
    return move === 'redeploy' ? '' : `${actor} places ${aFigure(figure)}.`;
  },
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
      recalled: `${whose} is called home.`,
      tower: `The tower sends ${whose} home.`,
      captured: `The tower captures ${whose}.`,
      retired: `${whose} leaves the game.`,
    };
    return byCause[cause] ?? `${whose} goes home.`;
  },
  score({ points, source, complete }, { owner }) {
    const [whole, unfinished = whole] = scoring.reasons[source];
    const reason = complete === false ? unfinished : whole;
    if (points < 0) return `${owner} pays ${scoring.points(-points)} for ${reason}.`;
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
      `${actor} sends ${aFigure(figure)} into the City’s ${quarters[quarter]}.`,
    move_count: ({ quarter }, { actor }) => `${actor} moves the Count to the ${quarters[quarter]}.`,
    redeploy: ({ figure, quarter }, { actor }) =>
      `${actor} sends ${aFigure(figure)} out of the City’s ${quarters[quarter]}.`,
    move_dragon: (_, { actor, move }) =>
      move === 'move_dragon' ? `${actor} moves the dragon.` : 'The dragon flies to the volcano.',
    move_fairy: ({ figure }, { owner }) => `The fairy comes to ${owner}’s ${figures[figure]}.`,
    place_floor: ({ floors }, { actor }) => `${actor} builds floor ${number(floors)} of a tower.`,
    take_prisoner: ({ captor, figure }, { owner, name }) =>
      `${name(captor)} holds ${owner}’s ${figures[figure]} prisoner.`,
    free_prisoner: ({ figure, cause }, { owner }) =>
      cause === 'ransom'
        ? `${owner}’s ${figures[figure]} is bought free.`
        : `${owner}’s ${figures[figure]} goes home in an exchange of prisoners.`,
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
    inherit: ({ points, dice: left }, { actor }) =>
      `${actor} inherits ${scoring.points(points)} and ${dice(left.length)}.`,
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
  /** How a move was made for a player, by the entry's `via`. @type {Record<string, string>} */
  via: {
    plan: 'Played as planned.',
    forced_move: 'Played by standing order, as the only legal move.',
    side_step: 'Played by standing order.',
  },

  /**
   * The sentence for each kind of entry, before those of its events.
   * @type {Record<string, (entry: Record<string, any>, name: string) => string>}
   */
  entries: {
    create: () => 'The game is set up.',
    ready: ({ agrees }, name) => (agrees ? `${name} is ready.` : `${name} is no longer ready.`),
    join: (_, name) => `${name} joins.`,
    leave: (_, name) => `${name} will not play.`,
    seat: () => 'The host changes who is to sit in one of the seats.',
    start: () => 'The game starts.',
    move: () => '',
    undo: (_, name) => `${name} undoes a move.`,
    takeback_request: (_, name) => `${name} asks to take a turn back.`,
    takeback_answer: ({ agrees }, name) =>
      agrees ? `${name} agrees to the takeback.` : `${name} calls the takeback off.`,
    takeback: (_, name) => `${name} takes a turn back.`,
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
