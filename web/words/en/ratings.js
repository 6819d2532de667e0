// The words of ratings, profiles, leaders, and finding an opponent.
import { duration, number, plural, signed } from '../format.js';

/** @param {number} count */
const games = (count) => plural(count, { one: '# game', other: '# games' });

/** Ratings are written without a separator of thousands. @param {number} rating */
const whole = (rating) => String(Math.round(rating));

/** @typedef {{games: number, wins: number, draws: number, losses: number}} Tally */

export const ratings = {
  rated: 'Rated',
  unrated: 'Not rated',
  ratedHelp: 'The result changes ratings. There are no hints and no takebacks.',
  /** @param {{rating: number, provisional?: boolean}} rating */
  value: ({ rating, provisional }) => `${whole(rating)}${provisional ? '?' : ''}`,
  /** @type {(value: string, change: number) => string} */
  changed: (value, change) => `${value} (${signed(Math.round(change))})`,
  provisional: 'A rating with a question mark is still uncertain.',
  ofGame: 'Ratings',
  afterGame: 'New ratings',
  annulled: 'This game was annulled, and counts for no rating.',
  games,
  /** @type {(first: number, last: number, count: number) => string} */
  graph: (first, last, count) => `From ${whole(first)} to ${whole(last)} over ${games(count)}`,
};

export const profile = {
  ratings: 'Ratings',
  noRating: 'No rated game yet.',
  record: 'Record',
  noGames: 'No finished game yet.',
  onlyPublic: 'Only public games are counted, except in the record against you.',
  onlyPublicOwn: 'You see all of your games here. Others see only the public ones.',
  all: 'All games',
  /** @param {Tally} tally */
  tally: ({ wins, draws, losses }) =>
    `${number(wins)} won, ${number(draws)} drawn, ${number(losses)} lost`,
  againstYou: 'Against you',
  pace: 'A typical turn',
  /** @param {number} seconds */
  paceText: (seconds) => duration(Math.max(1, seconds)),
  timeouts: 'Out of time',
  /** @type {(timeouts: number, turns: number) => string} */
  timeoutsText: (timeouts, turns) =>
    timeouts
      ? `${number(timeouts)} in ${plural(turns, { one: '# turn', other: '# turns' })}`
      : 'Never',
  playing: 'Playing now',
  played: 'Finished games',
  export: 'Download my finished games',
};

export const leaders = {
  title: 'Leaders',
  nobody: 'Nobody has a settled rating in this game yet.',
  rule: 'Players whose rating is still uncertain, or who have not played lately, are left out.',
  bots: 'The built-in bots',
  botsHelp: 'Their ratings are fixed, so a rated game against one of them gives you a rating too.',
};

export const seeking = {
  title: 'Play a person',
  lead: 'You are paired with somebody of about your strength, and the game starts by itself.',
  yours: 'Looking for an opponent',
  waiting: 'You may leave this page. You will be told when the game starts.',
  /** @param {{min: number, max: number}} range */
  range: ({ min, max }) => `Opponents rated ${whole(Math.max(0, min))} to ${whole(max)}`,
  stop: 'Stop looking',
  others: 'Waiting for an opponent',
  accept: 'Play',
  outOfRange: 'Your ratings are too far apart for now. You are paired once the range has widened.',
  form: 'Choose the game',
  strength: 'Opponent’s rating',
  strengthHelp: 'Left empty, the range starts near your own rating, and widens while you wait.',
  least: 'At least',
  most: 'At most',
  submit: 'Find an opponent',
  /** @param {number} count */
  onHome: (count) =>
    plural(count, {
      one: 'You are looking for an opponent.',
      other: 'You are looking for # opponents.',
    }),
};
