// The words of a game before it starts: the new-game form, its settings, and the waiting room.
/** @import { Clock } from '../../api/types.js' */
import { dateTime, duration, list, number } from '../format.js';

export const newGame = {
  title: 'New game',
  game: 'Game',
  rules: 'Rules',
  table: 'The table',
  start: 'Start the game',
  houseRules: 'House rules',
  automatic: 'Automatic',
  tileList: 'Tiles, with spaces between',
  /** @type {(least: number, most: number) => string} */
  range: (least, most) => `From ${number(least)} to ${number(most)}.`,
  name: 'Name of the game',
  /** @param {number} most */
  nameRule: (most) => `Optional, and up to ${number(most)} characters.`,
  hints: 'Allow hints',
  hintsHelp: 'A bot suggests a move when asked.',
  shuffle: 'Shuffle the seats',
  shuffleHelp: 'Otherwise seat 1 starts.',
};

export const seating = {
  /** @param {number} place From 1. */
  seat: (place) => `Seat ${number(place)}`,
  /** @param {number} place */
  invitee: (place) => `Username for seat ${number(place)}`,
  inviteeRule: 'The name that they sign in with.',
  /** @param {number} place */
  remove: (place) => `Remove seat ${number(place)}`,
  add: 'Add a seat',
  /** By what the API calls the holder of a seat. @type {Record<string, string>} */
  holders: {
    me: 'Me, on this device',
    open: 'A friend, by link',
    'player:': 'A player, by name',
    'bot:random': 'Random bot (level 1)',
    'bot:greedy': 'Greedy bot (level 2)',
    'bot:casual': 'Casual bot (level 3)',
    'bot:steady': 'Steady bot (level 4)',
    'bot:skilled': 'Skilled bot (level 5)',
    'bot:strong': 'Strong bot (level 6)',
    'bot:expert': 'Expert bot (level 7)',
  },
};

export const clockTerms = {
  label: 'Clock',
  /** @param {Clock | null} clock */
  summary(clock) {
    if (!clock) return 'No clock';
    if (clock.per_turn) return `${duration(clock.per_turn)} a turn`;
    const each = `${duration(clock.bank)} each`;
    return clock.increment ? `${each}, plus ${duration(clock.increment)} a turn` : each;
  },
  /** @param {string} summary */
  live: (summary) => `Live: ${summary}`,
  liveHelp: 'The game starts when everybody has said that they are ready.',
  none: 'None',
  total: 'Time for each player',
  totalHelp: 'For the whole game. It runs only during your own turns.',
  increment: 'Added after each turn',
  spare: 'Spare time',
  spareHelp: 'Each player has this for the whole game. It runs once a turn’s time is up.',
  /** @param {Clock} clock */
  spareText({ bank, increment }) {
    const each = bank ? `${duration(bank)} each, for the whole game` : 'None';
    return increment ? `${each}, plus ${duration(increment)} after each turn` : each;
  },
  timeout: 'When time runs out',
  /** @type {Record<string, string>} */
  timeoutChoices: { bot_move: 'A bot plays that turn', forfeit: 'The player forfeits' },
  /** @type {Record<string, string>} */
  timeoutRules: {
    bot_move: 'A bot plays that turn. The third time in a row, the player forfeits and ranks last.',
    forfeit: 'The player forfeits at once, and ranks last.',
  },
  vacations: 'Vacations',
  vacationsStop: 'Vacations stop the clock',
  /** @param {boolean} stop */
  vacationRule: (stop) => (stop ? 'Stop the clock' : 'Do not stop the clock'),
  /** @param {string} time */
  left: (time) => `${time} left`,
  timeUp: 'Time is up',
};

export const gameSettings = {
  watchers: 'Who may watch',
  /** @type {Record<string, string>} */
  visibilities: {
    unlisted: 'Anyone with the link',
    public: 'Everyone: it is listed',
    private: 'Only its players',
  },
  rated: 'Rated',
  /** @param {string} time */
  paused: (time) => `An organiser has stopped the clocks until ${dateTime(time)}.`,
  toTournament: 'To the tournament',
  hints: 'Hints',
  allowed: 'Allowed',
  yes: 'Yes',
  no: 'No',
  none: 'None',
  /** @param {number} count */
  fixedTiles: (count) => `${number(count)}, in an order that everyone can see`,
};

export const waitingRoom = {
  /** @param {string} host */
  invitedBy: (host) => `${host} invites you to play.`,
  /** @param {string} host */
  hostedBy: (host) => `Hosted by ${host}.`,
  players: 'Players',
  you: 'you',
  invited: 'invited',
  ready: 'ready',
  notReady: 'not ready',
  /** @param {string} name */
  declined: (name) => `${name} declined this seat.`,
  startsWhenFull: 'The game starts when every seat is taken.',
  startsWhenFullAndReady: 'The game starts when every seat is taken and everybody is ready.',
  /** @param {string[]} players */
  waitingForReady: (players) => `Waiting for ${list(players)} to be ready.`,
  askReady: 'The clock is short, so the game starts only when everybody is ready.',
  iAmReady: 'I am ready',
  notYet: 'I am not ready after all',
  readyLapses: 'If the game does not start within five minutes, you are asked again.',
  shareTitle: 'A game on Bastide',
  change: 'Change',
  /** @param {number} place From 1. */
  changeSeat: (place) => `Change seat ${number(place)}`,
  saveSeat: 'Give the seat',
  cancel: 'Cancel the game',
  cancelWarning: 'It ends for everyone.',
  leave: 'Give up my seat',
  join: 'Take a seat',
  decline: 'Decline',
  watchLater: 'You can watch here once it starts. To play, ask for the invitation link.',
  full: 'This game is full: every seat is taken, or kept for somebody else.',
  over: 'This game is already over.',
  watch: 'Watch the game',
  cancelled: 'This game was cancelled before it began.',
  expired: 'This game was cancelled, because it did not start in time.',
  setAside: 'This game is damaged, and cannot go on. Any of its players may cancel it.',
  ownGame: 'Start a game of your own',
  oneOfThem: 'Are you one of its players?',
  signInHeading: 'Sign in to see this game',
  maybePrivate: 'This game is private, or does not exist. If it is yours, sign in to open it.',
};

export const joining = {
  share: 'Send it to a friend',
  /** @type {Record<string, string>} */
  visibilities: {
    unlisted: 'Anyone with the link',
    public: 'Everyone: it is listed, and anyone may join',
    private: 'Only those who have joined, or have the invitation',
  },
  visibility: 'Who may see it',
  link: 'Invitation link',
  linkNeeded: 'To join, ask an organiser for the invitation link.',
};
