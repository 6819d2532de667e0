// The tables for dice and cards.
import { capitalised, list, number, plural } from '../../format.js';
import { cards, dice, scoring } from './pieces.js';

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
    roll: ({ count }) => `Roll ${dice(count)}`,
    inherit: ({ points }) => `Inherit ${number(points)}`,
    keep: ({ count, points }) => `Keep ${dice(count)} for ${number(points)}`,
    bank: ({ points }) => `Bank ${number(points)}`,
  },
  chooseStart: 'Choose how to start',
  startAfresh: 'Start afresh',
  /** @type {(points: number, count: number) => string} */
  startWith: (points, count) => `${dice(count)}, ${number(points)} at stake`,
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
