// The tables for dice and cards.
import { list, number, plural } from '../../format.js';
import { cards, dice, scoring } from './pieces.js';

export const felt = {
  table: 'Table',
  final: 'final',
  /** @param {string} move */
  hint: (move) => `Hint: ${move}.`,
  picture: 'The table. The log tells what is on it.',
  playMove: 'Play this move',
};

export const zilch = {
  chooseStart: 'Tap how you start',
  howToInherit: 'You may go on with the last player’s points and dice.',
  startAfresh: 'Start afresh',
  /** @type {(points: number, count: number) => string} */
  startWith: (points, count) => `${dice(count)}, ${number(points)} at stake`,
  inherit: 'Inherit',
  roll: 'Roll six dice',
  inheritAndRoll: 'Inherit, and roll',
  rollAgain: 'Roll again',
  /** @param {number} points */
  bank: (points) => (points ? `Bank ${number(points)}` : 'Bank'),
  whatScores: '1s, 5s, three alike, a run or three pairs score.',
  notAllScore: 'Not all of these dice score',
  /** @param {number} points */
  risk: (points) => `If you roll and no die scores, you lose the ${number(points)}.`,
  atStake: 'at stake',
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
  /** What a move puts at stake. @type {Record<string, (one: number, both: number) => string>} */
  stakes: {
    play: (one) => `Play face up, for ${scoring.points(one)}.`,
    challenge: (_, both) => `Challenge face down, for ${scoring.points(both)}.`,
    accept: (_, both) => `Accept: the higher card wins ${number(both)}.`,
    refuse: (one) => `Refuse: the challenger gets ${number(one)}.`,
    discard: () => 'It goes face down, and scores nothing.',
  },
  howToFollow: 'An equal or higher card wins. Aces are low.',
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
  pickFromDummy: 'Pick a card from the dummy',
  /** @type {Record<string, string>} */
  hierarchies: { major: 'major', minor: 'minor' },
  /** @type {(card: string, hierarchy: string, worth: number) => string} */
  card: (card, hierarchy, worth) =>
    `${card}, ${highDeck.hierarchies[hierarchy]}, worth ${number(worth)}`,
  howToLead: 'You lead. Any card will do.',
  mustFollow: {
    major: 'A major card was led, so you must play a red one.',
    minor: 'A minor card was led, so you must play a black one.',
  },
  cannotFollow: 'You cannot follow, so your card cannot win.',
  teams: ['Team A', 'Team B'],
  dummy: 'dummy',
  /** @type {(deal: number, deals: number) => string} */
  deal: (deal, deals) => `Deal ${number(deal)} of ${number(deals)}`,
  /** @type {(team: number, total: number) => string} */
  total: (team, total) => `${highDeck.teams[team]}: ${number(total)}`,
  /** @type {(tricks: number, prizes: string[]) => string} */
  taken: (tricks, prizes) =>
    prizes.length
      ? `${plural(tricks, scoring.causes.trick)}, prizes ${prizes.join(' ')}`
      : plural(tricks, scoring.causes.trick),
  thisTrick: 'This trick',
  /** @param {string} name */
  tookTrick: (name) => `${name} took the trick`,
  /** @param {string} name */
  tookLastTrick: (name) => `${name} took the deal’s last trick`,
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
