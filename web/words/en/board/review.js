// The review of a finished game.
import { list, LOCALE, number, plural, signed } from '../../format.js';
import { featureNames, scoring } from '../games/pieces.js';

const percentages = new Intl.NumberFormat(LOCALE, { style: 'percent' });

/** @param {number} value Only a small one keeps a decimal. */
const rounded = (value) =>
  (Math.abs(value) < 10 ? Math.round(value * 10) / 10 : Math.round(value)) || 0;

/** @param {string} source */
const sourceName = (source) => featureNames[source] ?? scoring.sources[source]?.toLowerCase();

export const review = {
  title: 'Review',
  about:
    'A bot goes through every turn, knowing only what that player knew. It shows where points were lost, and who was lucky. That takes about a minute.',
  ask: 'Review this game',
  signIn: 'Sign in to ask for a review',
  queued: 'The review waits for its turn. You can leave, and come back later.',
  running: 'The bot is going through the game. You can leave, and come back later.',
  progress: 'Progress of the review',

  chances: 'The chance of winning',
  /** @param {number} chance */
  chance: (chance) => percentages.format(chance),
  /** @param {{name: string, least: number, most: number}[]} seats */
  chancesSummary: (seats) =>
    `The chance of winning over time: ${list(
      seats.map(
        ({ name, least, most }) =>
          `${name} between ${review.chance(least)} and ${review.chance(most)}`,
      ),
    )}`,

  luckAndSkill: 'Luck and skill',
  rows: { luck: 'Luck', lost: 'Points lost', meanLoss: 'A turn', mistakes: 'Mistakes' },
  /** @param {number} value */
  points: (value) => number(rounded(value)),
  /** @param {number} value */
  luck: (value) => signed(rounded(value)),
  explanation:
    'Luck is what the draws were worth, in points, against the others that could have come. Points lost are measured against the best turn that the bot found.',

  /** @param {string} name */
  costliest: (name) => `The costliest turns of ${name}`,
  flawless: 'The bot found nothing better than any of these turns.',
  /** @type {(move: number, loss: number) => string} */
  turn: (move, loss) => `Move ${number(move)}: about ${scoring.points(rounded(loss))} lost`,
  mistake: 'A mistake',
  closeCall: 'Too close to call a mistake',

  sides: { played: 'Played', best: 'Better' },
  /** @param {string[]} moves */
  moves: (moves) =>
    `${moves.map((move, i) => (i ? move[0].toLowerCase() + move.slice(1) : move)).join(', then ')}.`,
  tryAgain: 'Try again',
  back: 'Review',
};

/** Why the better turn is better. Each reason follows "The better turn". */
export const reasonsForTurn = {
  /** @param {string[]} reasons */
  sentence: (reasons) => `The better turn ${list(reasons)}.`,
  /** @type {(points: number, source: string) => string} */
  scores: (points, source) => `scores ${number(points)} more at once (${sourceName(source)})`,
  /** @type {(points: number, source: string) => string} */
  holds: (points, source) => `holds ${number(points)} more on the board (${sourceName(source)})`,
  /** @type {(points: number, source: string, name: string) => string} */
  denies: (points, source, name) =>
    `leaves ${name} ${number(points)} fewer (${sourceName(source)})`,
  /** @param {number} count */
  saves: (count) =>
    plural(count, { one: 'keeps a follower in supply', other: 'keeps # more followers in supply' }),
  later: 'The better turn gains nothing at once. The bot expects it to pay in later turns.',
};

export const playOn = {
  sameLuck: 'Against bots, with the same luck',
  sameLuckHelp: 'The same tiles, cards or dice come as they did.',
  samePlayers: 'With the same players, and new luck',
};
