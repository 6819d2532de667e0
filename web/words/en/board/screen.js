// The screen of any game: its seats, its bar, its panels and its result.
import { dateTime, duration, list, number, plural } from '../../format.js';

export const screen = {
  games: 'Games',
  /** @param {number} count */
  gamesWaiting: (count) => plural(count, { one: '# game waits', other: '# games wait' }),
  players: 'Players',
  table: 'Table',
  panels: 'Panels',
  close: 'Close',
  /** @type {Record<string, string>} */
  tabs: {
    result: 'Result',
    review: 'Review',
    log: 'Log',
    tiles: 'Tiles',
    plan: 'Plan',
    talk: 'Talk',
    rules: 'Rules',
    game: 'Game',
  },
  /** @param {number} count */
  unread: (count) => `${number(count)} unread`,
  stillSending: 'Your last move is still on its way.',
};

export const seatCard = {
  you: 'you',
  onVacation: 'on vacation',
  botPlays: 'a bot plays',
  /** Why a seat is out of the game, by the `reason` of its forfeit. @type {Record<string, string>} */
  forfeits: { resigned: 'resigned', timed_out: 'out of time', account_deleted: 'left' },
  forfeited: 'forfeited',
  forecast: 'The score if the game ended now',
  ifItEnded: ' if it ended now',
  /** @param {string} name */
  clockOf: (name) => `${name}’s clock`,
};

export const bar = {
  label: 'Your move',
  nextGame: 'Next game',
  /** @param {string} name */
  waitingFor: (name) => `Waiting for ${name}`,
  watching: 'You are watching.',
  skip: 'Skip',
  sending: 'Sending your move…',
  hint: 'Hint',
  undo: 'Undo',
  /** @param {string} name Goes before the prompt, when several seats share the device. */
  seatToMove: (name) => `${name}: `,
};

export const rewind = {
  slider: 'Replay',
  play: 'Play the replay',
  pause: 'Pause',
  toEnd: 'To the end',
  toNow: 'Back to now',
  /** @type {(step: number, steps: number) => string} */
  position: (step, steps) =>
    step > 0
      ? `Earlier: move ${number(step)} of ${number(steps)}`
      : 'Earlier: the start of the game',
  /** @type {(time: string, sentence: string) => string} */
  moment: (time, sentence) => `${dateTime(time)}. ${sentence}`,
};

export const happenings = {
  label: 'Since your last move',
  dismiss: 'Dismiss',
  /** @param {string} name */
  botPlayed: (name) => `A bot has played for ${name}.`,
  botPlayedForYou: 'A bot has played for you.',
  youTimedOut: 'You ran out of time.',
};

export const ending = {
  cancelled: 'This game was cancelled, and has no winner.',
  byForfeit: 'The game ended early, so the scores stand as they were, with no final scoring.',
  /** By the `reason` of a forfeit. @type {Record<string, string>} */
  ranksLast: {
    resigned: 'Resigned, and so ranks last whatever the score.',
    timed_out: 'Ran out of time, and so ranks last whatever the score.',
    account_deleted: 'Left Bastide, and so ranks last whatever the score.',
  },
  forfeited: 'Forfeited, and so ranks last whatever the score.',
  /** @param {number} count */
  timeouts: (count) =>
    plural(count, {
      one: 'A bot played after one time-out.',
      other: 'A bot played after # time-outs.',
    }),
  /** @param {number} rank */
  rank: (rank) => `${number(rank)}.`,
  sources: 'Where the points came from',
  beforeFork: 'Before this game',
  chart: 'Scores over time',
  /** @param {{name: string, score: number}[]} seats */
  chartSummary: (seats) =>
    `Scores over time: ${list(seats.map(({ name, score }) => `${name} ends on ${number(score)}`))}`,
  start: 'Start',
  end: 'End',
  playYourself: 'Play a game yourself',
  playOn: 'Play on from here',
  playBots: 'Play this against bots',
};

export const rematch = {
  offer: 'Rematch',
  accept: 'Join the rematch',
  open: 'Open the rematch',
  /** @param {string[]} names */
  offeredBy: (names) =>
    `${list(names)} ${plural(names.length, { one: 'wants', other: 'want' })} a rematch.`,
  waiting: 'The rematch starts when all have joined.',
  begun: 'The rematch has begun.',
  cancelled: 'The rematch was cancelled.',
};

export const about = {
  watchLink: 'Link for watchers',
  clocks: 'Time left',
  /** @param {string} deadline */
  deadline: (deadline) => `to move by ${dateTime(deadline)}`,
  /** @param {number} seconds */
  spare: (seconds) => (seconds >= 1 ? `${duration(seconds)} to spare` : 'no time to spare'),
  /** @param {number} count */
  timeouts: (count) =>
    plural(count, { one: 'the last turn timed out', other: 'the last # turns timed out' }),
  /** @param {string} time */
  awayUntil: (time) => `on vacation until ${dateTime(time)}`,
  /** @param {string[]} facts */
  clockFacts: (facts) => facts.join(', '),
  fairness: 'Is the luck fair?',
  commitment:
    'All luck comes from a secret that was fixed at the start, and is shown at the end. This is its SHA-256 fingerprint:',
  secret: 'The secret was:',
  resign: 'Resign',
  resignWarning: 'You rank last, and cannot come back to this game.',
};

export const talk = {
  messages: 'Messages',
  none: 'Nobody has said anything yet.',
  message: 'Message',
  send: 'Send',
};
