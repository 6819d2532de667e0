// What a player is asked to do in each phase of a turn, and what each move is called.
/** @import { Move } from '../../../api/types.js' */
/** @import { MoveContext } from '../../../game/sentences.js' */
import { capitalised, list, number } from '../../format.js';
import { aFigure, cards, dice, figures, quarters } from './pieces.js';

const tilePhases = {
  tile: 'Tap a square for your tile',
  figure: 'Place a follower on your tile, if you like',
};

/** By ruleset, and then by `turn.phase`. @type {Record<string, Record<string, string>>} */
export const phases = {
  carcassonne: {
    ...tilePhases,
    dragon: 'Tap the tile where the dragon steps next',
    redeploy: 'Send a follower out of the City, if you like',
    enter_city: 'Send a follower into the City, if you like',
    count: 'Move the Count, if you like',
    escape: 'A follower may escape from the besieged city',
    abbey: 'Lay your abbey in a hole, if you like',
    capture: 'The tower may capture a follower in its reach',
    exchange: 'Choose which of your followers comes home',
    wagon: 'Move your wagon on, or leave it at home',
  },
  hunters_and_gatherers: {
    ...tilePhases,
    start: 'Lay a special tile, or draw as usual',
    figure: 'Place a follower or a hut, if you like',
    recall: 'The shaman may call one of your followers home',
  },
  ark_of_the_covenant: {
    ...tilePhases,
    figure: 'Place a figure or carry the Ark, if you like',
    ark: 'Carry the Ark another step, if you like',
    place_ark: 'Put the Ark on a tile of the finished city',
  },
  discovery: { ...tilePhases, figure: 'Place a follower, or lift one to score it' },
  castle: {
    ...tilePhases,
    score: 'Tap the feature that is scored next',
    second_turn: 'Use your wall tile for a second turn, if you like',
  },
  city: {
    ...tilePhases,
    gate: 'Tap an outer edge for the gate',
    wall: 'Build a wall at either end',
    guard: 'Put a guard on your new wall, if you like',
    tower: 'Put a tower on an end of the wall, if you like',
  },
  zilch: {
    start: 'Roll the dice',
    keep: 'Tap the dice that you keep',
    decide: 'Roll again, or bank',
  },
  banoffee: { roll: 'The dish is yours: roll the die', choose: 'You rolled a 1: tap whom to feed' },
  paris: {
    lead: 'Pick a card to lead',
    follow: 'Pick a card to follow with',
    answer: 'You are challenged: pick a card',
    discard: 'Pick a card to throw in',
  },
  high_deck: { play: 'Pick a card' },
};

/**
 * A move's short name, for a button, and its whole sentence, for a hint or a prompt. The name may
 * depend on the kind of move, such as its figure, but not on where it goes.
 * @typedef {object} MoveWords
 * @property {string | ((move: Move) => string)} name
 * @property {(move: Move, context: MoveContext) => string} sentence
 */

/** @type {(move: Move) => string} */
const figureName = ({ figure }) => capitalised(figures[figure]);

/** @param {string} [feature] */
const onThis = (feature) => (feature ? `on this ${feature}` : 'here');

/** @type {Record<string, MoveWords>} */
const tileMoves = {
  place_tile: { name: 'Tile', sentence: () => 'Lay the tile here' },
  place_figure: {
    name: figureName,
    sentence: ({ figure, spot }, { feature }) =>
      `Place ${aFigure(figure)} ${onThis(spot === 'T' ? 'tower' : feature)}`,
  },
  pass: { name: 'Pass', sentence: () => 'Pass' },
};

/** The Scout's special tiles. @type {Record<string, string>} */
const specialTiles = { SC01: 'scout', SC02: 'dug-out', SC03: 'hunter', SC04: 'agriculture' };

/** By ruleset, and then by the move's type. @type {Record<string, Record<string, MoveWords>>} */
export const moves = {
  carcassonne: {
    ...tileMoves,
    move_fairy: { name: 'Fairy', sentence: () => 'Bring the fairy to this follower' },
    remove_knight: {
      name: 'Princess',
      sentence: () => 'Have the princess send this follower home',
    },
    move_dragon: { name: 'Dragon', sentence: () => 'Move the dragon here' },
    escape: { name: 'Escape', sentence: () => 'Let this follower escape' },
    enter_city: {
      name: figureName,
      sentence: ({ figure, quarter }) =>
        `Send ${aFigure(figure)} into the City’s ${quarters[quarter]}`,
    },
    move_count: {
      name: 'Count',
      sentence: ({ quarter }) => `Move the Count to the ${quarters[quarter]}`,
    },
    redeploy: {
      name: figureName,
      sentence: ({ figure }, { feature }) =>
        `Send ${aFigure(figure)} from the City to ${feature ? `this ${feature}` : 'here'}`,
    },
    recall: { name: 'Recall', sentence: () => 'Call your abbot home, and score him now' },
    place_floor: { name: 'Floor', sentence: () => 'Build a floor on this tower' },
    capture: { name: 'Capture', sentence: () => 'Capture this follower' },
    exchange: { name: figureName, sentence: ({ figure }) => `Take your ${figures[figure]} back` },
    ransom: {
      name: ({ figure }) => `Ransom ${figures[figure]}`,
      sentence: ({ figure }) => `Pay 3 points to free your ${figures[figure]}`,
    },
    place_abbey: { name: 'Abbey', sentence: () => 'Lay your abbey here' },
    move_wagon: {
      name: 'Wagon',
      sentence: (_, { feature }) => `Move your wagon ${feature ? `to this ${feature}` : 'here'}`,
    },
  },
  hunters_and_gatherers: {
    ...tileMoves,
    recall: { name: 'Call home', sentence: () => 'Call this follower home, without points' },
    use_tile: {
      name: ({ tile }) => capitalised(specialTiles[tile]),
      sentence: ({ tile }) => `Lay your ${specialTiles[tile]} tile in place of drawing`,
    },
    refuse_tile: { name: 'Draw again', sentence: () => 'Set this tile aside, and draw another' },
  },
  ark_of_the_covenant: {
    ...tileMoves,
    place_ark: { name: 'Ark', sentence: () => 'Put the Ark here' },
    move_ark: { name: 'Ark', sentence: () => 'Carry the Ark here' },
  },
  discovery: {
    ...tileMoves,
    lift: {
      name: 'Lift',
      sentence: (_, { feature = 'area' }) => `Lift this follower, and score its ${feature}`,
    },
  },
  castle: {
    ...tileMoves,
    score: { name: 'Score', sentence: (_, { feature = 'feature' }) => `Score this ${feature}` },
    score_double: {
      name: 'Score double',
      sentence: (_, { feature = 'feature' }) => `Use a wall tile to score this ${feature} twice`,
    },
    second_turn: { name: 'Second turn', sentence: () => 'Use a wall tile for a second turn' },
  },
  city: {
    ...tileMoves,
    build_gate: { name: 'Gate', sentence: () => 'Build the gate here' },
    build_wall: { name: 'Wall', sentence: () => 'Build a wall here' },
    place_guard: { name: 'Guard', sentence: () => 'Put a guard on this wall' },
    place_tower: { name: 'Tower', sentence: () => 'Put a tower here' },
  },
  zilch: {
    roll: { name: 'Roll', sentence: () => 'Roll the dice' },
    inherit: {
      name: 'Inherit',
      sentence: (_, { state: { inheritance } }) =>
        `Inherit ${number(inheritance.points)} and ${dice(inheritance.dice.length)}`,
    },
    keep: {
      name: 'Keep',
      sentence: (move, { state }) =>
        `Keep ${list(move.dice.map((/** @type {number} */ die) => `a ${state.dice[die].face}`))}`,
    },
    bank: { name: 'Bank', sentence: () => 'Bank your points' },
  },
  banoffee: {
    roll: { name: 'Roll the die', sentence: () => 'Roll the die' },
    feed: { name: 'Feed', sentence: ({ seat }, { name }) => `Feed ${name(seat)}` },
  },
  paris: {
    play: { name: 'Play', sentence: ({ card }) => `Play the ${cards.name(card)}` },
    challenge: {
      name: 'Challenge',
      sentence: ({ card }) => `Challenge with the ${cards.name(card)}`,
    },
    accept: { name: 'Accept', sentence: ({ card }) => `Accept with the ${cards.name(card)}` },
    refuse: {
      name: 'Refuse',
      sentence: ({ card }) => `Refuse, and give up the ${cards.name(card)}`,
    },
    discard: { name: 'Throw in', sentence: ({ card }) => `Throw in the ${cards.name(card)}` },
  },
  high_deck: { play: { name: 'Play', sentence: ({ card }) => `Play ${card}` } },
};

/** For a phase that this release of the client does not know. */
export const unknownPhase = 'Choose a move';
