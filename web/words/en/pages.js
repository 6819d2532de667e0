// The words of the frame, the controls, and the pages that list games.
import { list, number, plural } from '../format.js';

export const frame = {
  product: 'Bastide',
  /** @type {(page: string, waiting: number) => string} */
  title: (page, waiting) =>
    `${waiting ? `(${number(waiting)}) ` : ''}${page ? `${page} · ` : ''}Bastide`,
  navigation: 'Main',
  newGame: 'New game',
  places: 'More',
  play: 'Play',
  tournaments: 'Tournaments',
  clubs: 'Clubs',
  leaders: 'Leaders',
  players: 'Players',
  profile: 'Your profile',
  account: 'Account',
  signIn: 'Sign in',
  rules: 'Rules',
  reference: 'API reference',
  unofficial: 'Bastide is unofficial. Carcassonne is a trade mark of Hans im Glück.',
  nothingToShow: 'Nothing to show',
  backHome: 'Back to the games',
  noSuchPage: 'There is no such page.',
  pageFailed: 'Something went wrong on this page. Try reloading it.',
  notLoaded: 'This page could not be loaded. You may be offline, or Bastide has been updated.',
  reload: 'Reload',
};

export const controls = {
  close: 'Close',
  dismiss: 'Dismiss',
  loading: 'Loading…',
  copy: 'Copy',
  copied: 'Copied.',
  selected: 'It is selected, ready to copy.',
  showMore: 'Show more',
  /** @param {string[]} column Its short heading, and its full one. */
  abbreviation: ([short, full]) => `${short}: ${full}.`,
  faceDown: 'a card face down',
  /** @param {string} action Such as "Resign". */
  areYouSure: (action) => `${action}?`,
  /** @param {string} action */
  confirm: (action) => `Yes, ${action.toLowerCase()}`,
};

export const connection = {
  unreachable: 'The server cannot be reached. Check your connection.',
  retrying: 'No connection. Trying again…',
  turnSent: 'A turn that you confirmed earlier has now been sent.',
  /** @param {string} cause */
  turnNotSent: (cause) => `A turn that you confirmed earlier could not be sent. ${cause}`,
};

export const names = {
  /** @type {Record<string, string>} */
  bots: {
    random: 'Random bot',
    greedy: 'Greedy bot',
    casual: 'Casual bot',
    steady: 'Steady bot',
    skilled: 'Skilled bot',
    strong: 'Strong bot',
    expert: 'Expert bot',
  },
  bot: 'Bot',
  openSeat: 'Open seat',
  formerPlayer: 'Former player',
  botMark: 'bot',
  moderatorMark: 'moderator',
  /** @type {(name: string, handle: string) => string} */
  withHandle: (name, handle) => `${name} (@${handle})`,
  /** @type {(name: string, place: number) => string} */
  numbered: (name, place) => `${name} ${number(place)}`,
};

export const newPlayer = {
  name: 'Your name',
  nameRule: 'What other players will call you, in any script.',
  handle: 'Username',
  handleRule: 'For signing in and being invited: 2 to 32 letters (A to Z), digits, _ or -.',
  /** The start of a username for a name that has no Latin letters. */
  fallbackHandle: 'player',
  playedBefore: 'Played before?',
};

export const results = {
  finished: 'Finished',
  youWin: 'You win',
  /** @param {string} name */
  wins: (name) => `${name} wins`,
  /** @param {string[]} winners */
  sharedWin: (winners) => `${list(winners)} share the win`,
};

export const welcome = {
  heading: 'A turn when you have a minute.',
  lead: 'Carcassonne and other table games, with friends or bots, over an evening or a fortnight.',
  learn: 'Learn Carcassonne in five minutes',
  playBot: 'Play a bot',
  noPassword: 'No e-mail, no password.',
  shelf: 'On the shelf',
  howToPlay: 'How to play',
  /** @param {string} game */
  howToPlayGame: (game) => `How to play ${game}`,
};

export const home = {
  title: 'Your games',
  /** @param {string} name */
  hello: (name) => `Hello, ${name}`,
  /** @param {{turns: number, starts: number, invitations: number, messages: number}} counts */
  waiting({ turns, starts, invitations, messages }) {
    const parts = [
      turns && plural(turns, { one: '# turn to play', other: '# turns to play' }),
      starts && plural(starts, { one: '# game to start', other: '# games to start' }),
      invitations && plural(invitations, { one: '# invitation', other: '# invitations' }),
      messages && plural(messages, { one: '# unread message', other: '# unread messages' }),
    ].filter((part) => typeof part === 'string');
    return parts.length ? `You have ${list(parts)}.` : 'No game is waiting for you.';
  },
  start: 'Start a game',
  yourTurn: 'Your turn',
  readyToStart: 'Ready to start',
  invitations: 'Invitations',
  waitingForOthers: 'Waiting for others',
  newMessages: 'New messages',
  finished: 'Finished',
  openTables: 'Open tables',
  toWatch: 'Games to watch',
};

export const gameCard = {
  yourTurn: 'Your turn',
  sending: 'Sending your turn…',
  /** @param {string} name */
  toPlay: (name) => `${name} to play`,
  cancelled: 'Cancelled',
  invited: 'You are invited',
  sayReady: 'Say when you are ready',
  notAllReady: 'Waiting until all are ready',
  setAside: 'Damaged, and cannot go on',
  /** @param {number} count */
  missing: (count) =>
    plural(count, { one: 'Waiting for # player', other: 'Waiting for # players' }),
  /** @param {number} count */
  moreSeats: (count) => `and ${number(count)} more`,
  /** @param {number} count */
  unread: (count) => plural(count, { one: '# unread message', other: '# unread messages' }),
};

export const reference = {
  title: 'API reference',
  heading: 'The Bastide API',
  chapters: 'Chapters',
  schemas: 'Schemas',
  link: 'Link to this',
  parameters: 'Parameters',
  body: 'Body',
  answers: 'Answers',
  noToken: 'Needs no token.',
  optionalToken: 'A token is optional.',
  /** @param {string} [scope] */
  needsToken: (scope) => (scope ? `Needs a token of scope “${scope}” or above.` : 'Needs a token.'),
  required: 'required',
  /** @param {string} part Such as "query". */
  sentIn: (part) => `in the ${part}`,
  /** @param {number} least */
  atLeast: (least) => `at least ${number(least)}`,
  /** @param {number} most */
  atMost: (most) => `at most ${number(most)}`,
  /** @param {string} value */
  byDefault: (value) => `default ${value}`,
  oneOf: 'one of these',
  listOf: 'list of ',
  and: ' and ',
  or: ' or ',
};
