// Every sentence of the client, in English. A translation is a copy of this one file.
/** @import { Facts } from '../api/problem.js' */
/** @import { Clock, GameEvent, Move } from '../api/types.js' */
/** @import { EventContext, MoveContext } from '../game/sentences.js' */
import {
  ago,
  capitalised,
  date,
  dateTime,
  duration,
  HOUR,
  list,
  LOCALE,
  MINUTE,
  number,
  ordinal,
  plural,
  signed,
} from './format.js';

// ---- The words of the frame, the controls, and the pages that list games.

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
    novice1: 'Novice 1 bot',
    novice2: 'Novice 2 bot',
    novice3: 'Novice 3 bot',
    novice4: 'Novice 4 bot',
    novice5: 'Novice 5 bot',
    novice6: 'Novice 6 bot',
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
  nameRule: 'What other players will call you.',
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

// ---- What a player is told when a request fails. tests/browser/problems.test.js reads the program's
// codes and reasons from its source, and fails on any that has no sentence here.

/**
 * `duration` drops what is left after two units, and a wait must not be told too short.
 * @param {number} seconds
 */
function roundedUp(seconds) {
  const unit = seconds > 6 * HOUR ? HOUR : seconds > MINUTE ? MINUTE : 1;
  return Math.ceil(seconds / unit) * unit;
}

/** @typedef {Record<string, string | ((facts: Facts) => string)>} ProblemSentences */

/** By a problem's `code`. @type {ProblemSentences} */
export const problems = {
  bad_request: 'The server could not read that. Reload the page and try again.',
  unreadable_body: 'The server could not read that. Reload the page and try again.',
  unauthorized: 'You are signed out. Sign in to go on.',
  wrong_credentials: 'That does not match an account. Check what you typed.',
  forbidden: 'You are not allowed to do that.',
  insufficient_scope: 'This device is not allowed to do that. Sign in again.',
  not_your_seat: 'You have no seat in this game.',
  wrong_join_code: 'This invitation link is not right. Ask the host to send it again.',
  blocked: 'You cannot play together, because one of you has blocked the other.',
  hints_off: 'This game is played without hints.',
  suspended: 'A moderator has suspended your account.',
  muted: 'A moderator has muted you, so you cannot write to other players for now.',
  invitation_needed: 'Signing up here takes an invitation. Ask whoever runs this site for a link.',
  not_found: 'That does not exist, or it is private.',
  method_not_allowed: 'The server cannot do that. Reload the page and try again.',
  request_timeout: 'The connection was too slow. Try again.',
  not_your_turn: 'It is not your turn.',
  game_not_active: 'This game is not being played now.',
  game_not_open: 'This game has already started, or was cancelled.',
  game_not_finished: 'That has to wait until the game is over.',
  name_taken: 'That name is taken. Choose another.',
  no_free_seat: 'Every seat is taken.',
  already_seated: 'You already have a seat in this game.',
  cannot_undo: 'That move can no longer be undone.',
  history_unavailable: 'Earlier positions of this game cannot be shown.',
  game_unreadable: 'This game is damaged and cannot be opened. Tell whoever runs this site.',
  game_set_aside:
    'This game cannot go on, because it is damaged. Any of its players may cancel it.',
  cannot_plan: 'You cannot queue a turn now.',
  limit_reached: 'You have as many of those as are allowed. Remove one first.',
  conflict: 'Something has changed in the meantime. Reload the page and try again.',
  version_mismatch: 'The game had moved on, so that move was not played.',
  body_too_large: 'That is too long to send.',
  url_too_long: 'This address is too long.',
  unsupported_encoding: 'The server could not read that. Reload the page and try again.',
  invalid_field: 'Something that you entered is not allowed. Check it and try again.',
  missing_field: 'Something is missing. Fill in every field and try again.',
  unknown_field: 'This page is out of date. Reload it and try again.',
  illegal_move: 'The rules do not allow that move.',
  idempotency_key_reused: 'That was not sent. Try again.',
  rate_limited: ({ retryAfter = 1 }) =>
    `You have done that too often. Try again in ${duration(roundedUp(retryAfter))}.`,
  headers_too_large:
    'Your browser sent more than the server takes. Clear its cookies for this site.',
  internal_error: 'Something went wrong on the server. Try again in a moment.',
  database_unavailable: 'The server is having trouble, and nothing was changed. Try again shortly.',
  outcome_unknown: 'It is not known whether that was saved. Reload the page to see.',
  server_busy: 'The server is busy. Try again in a moment.',
  server_outdated: 'The server is being updated. Try again in a moment.',
};

const NO_HISTORY = 'Earlier positions of this game cannot be shown.';

/**
 * By a problem's `reason`, which is finer than its code, or by "code.reason" where two codes share
 * a reason. The rules' own are in games/refusals.js.
 * @type {ProblemSentences}
 */
export const reasons = {
  // Setting up a game
  unknown_value: 'Something that you entered is not known in this game. Check the house rules.',
  no_such_player: 'Nobody has that username. Check its spelling.',

  blocked_by_you: 'You have blocked that player. Unblock them on your account page first.',
  exists: 'That game has been started already.',
  between_guests: 'Two of the players do not play with each other.',
  invitations: ({ limit = 0 }) =>
    `That player has not yet answered ${number(limit)} of your invitations.`,

  // Rated games
  rated: 'A rated game has no takebacks.',
  rated_deck: 'A rated game cannot have a fixed order of tiles.',
  rated_hints: 'A rated game is played without hints.',
  rated_fork: 'A game that goes on from another cannot be rated.',
  rated_bot: 'That bot has no rating in this game. Choose another, or play unrated.',
  rated_seats: 'A rated game needs two seats or more, and a person in one of them.',
  rated_second_seat: 'In a rated game, each player has one seat only.',

  // Finding an opponent, and reviews
  seeks: ({ limit = 0 }) => `You are looking for ${number(limit)} games already. Stop one first.`,
  seek_seats: 'That game needs three players or more, so nobody can be found for it here.',
  seek_deck: 'A game with a stranger cannot have a fixed order of tiles.',
  paired: 'You have just been paired, and the game has started.',
  review_entries: 'This game is too long to be reviewed.',

  // Sending and trying moves
  past_hidden: 'Confirm your move so far, to see what comes next.',
  past_turn: 'Your turn ends before that move.',
  would_reveal: 'That move turns a hidden card, so it cannot be tried out first.',
  // Accounts and moderation
  link_expired: 'This link has been used, or has expired. Ask for a new one.',
  invitation_expired: 'This invitation is used up, or has expired. Ask for a new one.',
  name_reserved: 'That name is reserved on this server. Choose another.',
  vacation_used_up: 'That is more vacation than you have left.',
  moderators_only: 'This is for moderators.',
  operator_only: 'That concerns a moderator, so only the person who runs the server can do it.',

  // Plans and takebacks
  own_turn: 'It is your turn now, so play it instead of queueing it.',
  nothing_ahead: 'You hold no tile to plan with.',
  unfinished_turn: 'Finish the turn before you queue it.',
  'cannot_undo.no_turn': 'You have no turn that can be taken back.',
  already_asked: 'A takeback has been asked for already.',
  not_asked: 'No takeback is waiting for your answer.',
  too_many: 'This game has had as many takebacks as are allowed.',

  // Clubs and tournaments
  organisers_only: 'Only the organisers can do that.',
  not_a_member: 'That player is not in the club.',
  last_organiser: 'A club needs an organiser. Make another member one first, or delete the club.',
  too_few_players: 'A tournament needs at least two players.',
  already_started: 'This tournament has already started, or was cancelled.',
  not_running: 'This tournament is not being played now.',
  not_entered: 'That player is not in this tournament.',
  withdrawn: 'You have withdrawn from this tournament, and cannot join it again.',
  round_is_past: 'A knockout round has been paired from that result, so it stands.',
  game_is_over: 'That game is over.',
  sealed: 'Other tables are still playing with these tiles. Wait for the round to end.',

  // Limits
  clubs: ({ limit = 0 }) => `You are in ${number(limit)} clubs already. Leave one first.`,
  club_members: ({ limit = 0 }) => `This club has ${number(limit)} members, and takes no more.`,
  tournaments: ({ limit = 0 }) => `You have ${number(limit)} tournaments going already.`,
  tournament_players: ({ limit = 0 }) => `This tournament is full, with ${number(limit)} players.`,
  reports: ({ limit = 0 }) => `You have ${number(limit)} reports waiting for a moderator already.`,
  sign_up_invitations: ({ limit = 0 }) =>
    `There are ${number(limit)} open invitations. Withdraw one first.`,
  games: ({ limit = 0 }) => `You have ${number(limit)} games already. Finish or leave one first.`,
  blocks: ({ limit = 0 }) => `You have blocked ${number(limit)} players. Unblock one first.`,
  messages: ({ limit = 0 }) => `This game has ${number(limit)} messages, and takes no more.`,
  tokens: ({ limit = 0 }) => `You have ${number(limit)} devices and tokens. Remove one first.`,
  webhooks: ({ limit = 0 }) => `You have ${number(limit)} webhooks. Remove one first.`,

  // A game's history
  broken_log: NO_HISTORY,
  missing_entry: NO_HISTORY,
  misplaced_entry: NO_HISTORY,
  misspelt_move: NO_HISTORY,
};

/** By the `pointer` of a field that is wrong or missing. @type {ProblemSentences} */
export const wrongFields = {
  '/name': 'That name is not allowed. Check the rule under the field.',
  '/display_name': 'A display name has up to 64 characters, on one line.',
  '/password': 'A password has 8 to 256 characters.',
  '/email': 'Enter one e-mail address, such as ada@example.org, with no accents before the @.',
  '/vacation_until': 'That is more vacation than you have left, or it lies in the past.',
  '/label': 'A label has up to 100 characters.',
  '/url': 'Enter a whole, public address that starts with https://.',
  '/endpoint': 'This server cannot reach the push service of your browser.',
  '/quiet_hours/until': 'Quiet hours must end at another time than they begin.',
  '/quiet_hours/time_zone': 'This server does not know that time zone. Choose a nearby city.',
  '/text': 'Write something, in up to 2,000 characters.',
  '/seats': 'Nobody has that username. Check its spelling.',
  '/holder': 'Nobody has that username. Check its spelling.',
  name: 'You cannot block yourself.',
};

// ---- The names of the games and of their options. A ruleset or an option that is not here is shown in
// the words of its schema, and a test fails on it.

/** @type {Record<string, {title: string, about: string}>} */
export const rulesets = {
  carcassonne: {
    title: 'Carcassonne',
    about: 'Lay tiles into a land of cities, roads, cloisters and fields, and claim them.',
  },
  hunters_and_gatherers: {
    title: 'Hunters and Gatherers',
    about: 'Lay out a Stone Age land of forests, rivers and meadows, to gather, fish and hunt.',
  },
  ark_of_the_covenant: {
    title: 'The Ark of the Covenant',
    about: 'Lay out cities, roads, temples and flocks, and carry the Ark past your followers.',
  },
  discovery: {
    title: 'The Discovery',
    about: 'Explore grassland, mountains and seas, and choose when each follower scores.',
  },
  castle: {
    title: 'The Castle',
    about: 'Two players build inside a castle wall, and win wall tiles by scoring exactly.',
  },
  city: {
    title: 'The City',
    about: 'Lay out streets, markets and homes, and wall them in with guards and towers.',
  },
  zilch: {
    title: 'Zilch',
    about: 'Throw six dice and keep those that score. Bank the points, or risk another throw.',
  },
  banoffee: {
    title: 'Banoffee',
    about: 'Pass the dish and throw the die. Eat the most pie, and the fewest cold baked beans.',
  },
  paris: {
    title: 'PARIS',
    about: 'Thirteen tricks for two, each worth more than the last. Lead face down to bluff.',
  },
  high_deck: {
    title: 'High Deck',
    about:
      'A trick game for two teams. The points are in the cards that you force from the others.',
  },
};

/**
 * @typedef {object} OptionWords
 * @property {string} label
 * @property {string} [help]
 * @property {Record<string, [name: string, help: string]>} [choices] By value.
 */

/**
 * By an option's name, or by "ruleset.name" where a game means something else by it.
 * @type {Record<string, OptionWords>}
 */
export const options = {
  hand: {
    label: 'Your next tile',
    choices: {
      0: ['Drawn on your turn', 'Nobody knows their tile before their turn begins.'],
      1: ['Drawn early', 'You see your next tile while you wait, and can queue your turn.'],
      2: ['One of a hand of two', 'You hold two tiles, and choose which to lay.'],
      3: ['One of a hand of three', 'You hold three tiles, and choose which to lay.'],
    },
  },
  show_bag: { label: 'Show which tiles are left', help: 'Otherwise you see only how many.' },
  deck: {
    label: 'Fixed order of tiles',
    help: 'Optional. These are drawn in place of the bag, and everyone can see the list.',
  },

  expansions: {
    label: 'Expansions',
    choices: {
      river: ['The River', 'The game opens by laying a river from its spring to its lake.'],
      inns_and_cathedrals: [
        'Inns & Cathedrals',
        'Roads and cities that pay more or nothing, and a big follower.',
      ],
      traders_and_builders: [
        'Traders & Builders',
        'Goods for completing cities, a builder for second tiles, and a pig.',
      ],
      king_and_scout: [
        'King & Scout',
        'Titles for completing the largest city and the longest road.',
      ],
      cathars: ['The Cathars', 'Besieged cities pay less, and followers escape through cloisters.'],
      count: ['The Count', 'Followers wait in the City, and ride out to whatever is scored.'],
      princess_and_dragon: [
        'The Princess & the Dragon',
        'A dragon and a princess remove followers, and a fairy guards them.',
      ],
      abbot: [
        'The Abbot',
        'Gardens, and a follower for them and for cloisters who may leave early.',
      ],
      tower: [
        'The Tower',
        'Each floor that you build may capture a follower, who can be bought back.',
      ],
      abbey_and_mayor: [
        'Abbey & Mayor',
        'An abbey to fill a hole, a mayor, a wagon that moves on, and a barn.',
      ],
      river_2: [
        'The River II',
        'The game opens with a river that forks, and a herd of pigs on its bank.',
      ],
    },
  },
  preset: {
    label: 'Edition',
    choices: {
      current: ['Today’s rules', 'A field pays 3 a city, and a city of two tiles pays 4.'],
      first_edition: [
        'First edition',
        'Each complete city pays 4 to its farmers, and a city of two tiles pays 2.',
      ],
      second_edition: [
        'Second edition',
        'A city pays a player’s farmers 3, once, and a city of two tiles pays 2.',
      ],
      kitchen_table: ['Kitchen table', 'A field pays 4 a city, and a complete road 2 a tile.'],
    },
  },
  farms: {
    label: 'Farmers',
    choices: {
      by_field: ['Scored by field', 'Each field pays for every complete city that it borders.'],
      by_city: ['Scored by city', 'Each complete city pays whoever has most farmers round it.'],
      once_per_city: ['Paid once for a city', 'Scored by field, but a city pays each player once.'],
      none: ['No farmers', 'No figure may stand on a field.'],
    },
  },
  field_points: { label: 'Farmers’ points for a city', help: 'Before a pig or a siege.' },
  road_points: { label: 'Points for a tile of road', help: 'On a complete road with no inn.' },
  two_tile_city: {
    label: 'A city of two tiles',
    choices: {
      2: ['Pays 2 points', 'As in the older editions.'],
      4: ['Pays 4 points', 'Like any other complete city, it pays 2 a tile.'],
    },
  },
  princess: {
    label: 'The princess',
    choices: {
      must: ['Must remove a follower', 'If her city has followers, one of them goes home.'],
      may: ['May remove a follower', 'She may send one home, in place of placing a figure.'],
    },
  },
  wagon_moves: {
    label: 'The wagon moves on',
    choices: {
      nearby: ['To a tile nearby', 'To its own tile or one of the eight round it, as sold today.'],
      connected: ['To a linked feature', 'However far away that is, as in the first edition.'],
    },
  },
  last_abbeys: {
    label: 'A last round of abbeys',
    help: 'Once the bag is empty, each player may still lay theirs.',
  },
  dragon_moves: {
    label: 'The dragon walks',
    choices: {
      before_scoring: ['Before scoring', 'It can eat a follower that was about to score.'],
      after_scoring: ['After scoring', 'The new tile is scored first.'],
    },
  },
  escape_from: {
    label: 'Escape from a siege',
    choices: {
      siege_tile: ['Near the siege', 'A cloister must lie on or beside a tile with the siege.'],
      any_tile: ['Near the city', 'A cloister may lie on or beside any tile of the city.'],
    },
  },
  final_redeploy: {
    label: 'Leaving the City at the end',
    choices: {
      any_quarter: ['From any quarter', 'Followers may leave every quarter but the Count’s.'],
      market_only: ['From the market only', 'Followers may leave only the market, for the fields.'],
    },
  },
  followers: { label: 'Followers', help: 'For each player.' },
  copies: { label: 'Sets of tiles', help: 'More sets make a longer game.' },

  'hunters_and_gatherers.expansions': {
    label: 'Expansions',
    choices: {
      king_and_scout: ['King & Scout', 'Each player gets a special tile with a power of its own.'],
    },
  },
  bonus_deck: {
    label: 'Fixed order of bonus tiles',
    help: 'Optional. These are drawn in place of the stack, each at most once.',
  },
  first_tower: {
    label: 'First tower on the score track',
    help: 'A lower number brings wall tiles sooner.',
  },

  target: { label: 'Points to reach', help: 'Reaching them starts the last round.' },
  inherit: {
    label: 'Carry on from the player before',
    help: 'You may take over their dice, and the points that they banked.',
  },
  last_round: {
    label: 'The last round',
    choices: {
      others: ['For the others', 'Every other player has one more turn.'],
      everyone: ['For everyone', 'Whoever reached the target has one more turn too.'],
    },
  },
  three_ones: { label: 'Points for three 1s', help: '1,000 as a set, or 300 as single 1s.' },
  spoonfuls: { label: 'Spoonfuls in the pie', help: 'Five for each player, unless you choose.' },
  version: {
    label: 'Length',
    choices: {
      short: ['Short game', 'Two suits and one deal. Each player holds two cards and draws.'],
      full: ['Full game', 'The whole pack, and up to three deals of thirteen cards.'],
    },
  },
  deals: {
    label: 'Deals',
    help: 'One for each player, unless you choose. Three players need a multiple of three.',
  },
};

// ---- The words of a game before it starts: the new-game form, its settings, and the waiting room.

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
    'bot:random': 'Random bot (level 0)',
    'bot:novice1': 'Novice bot (level 1)',
    'bot:novice2': 'Novice bot (level 2)',
    'bot:novice3': 'Novice bot (level 3)',
    'bot:novice4': 'Novice bot (level 4)',
    'bot:novice5': 'Novice bot (level 5)',
    'bot:novice6': 'Novice bot (level 6)',
    'bot:greedy': 'Greedy bot (level 7)',
    'bot:casual': 'Casual bot (level 8)',
    'bot:steady': 'Steady bot (level 9)',
    'bot:skilled': 'Skilled bot (level 10)',
    'bot:strong': 'Strong bot (level 11)',
    'bot:expert': 'Expert bot (level 12)',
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
  start: 'Start',
  fromPosition: 'From a position of an earlier game',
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
  cancelled: 'This game was cancelled.',
  moderated: 'A moderator has cancelled this game.',
  endedInTournament: 'This game was ended early. The tournament’s page says how it counts.',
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

// ---- The names of figures, cards and dice, and of what scores.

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
  abbot: 'abbot',
  mayor: 'mayor',
  wagon: 'wagon',
  barn: 'barn',
  floor: 'tower floor',
  abbey: 'abbey',
};

/** @type {(figure: string) => string} Such as "a follower" or "an abbot". */
const aFigure = (figure) => `${/^[aeiou]/.test(figure) ? 'an' : 'a'} ${figures[figure]}`;

/** The types of feature, as they are called inside a sentence. @type {Record<string, string>} */
export const featureNames = {
  road: 'road',
  city: 'city',
  cloister: 'cloister',
  garden: 'garden',
  field: 'field',
  forest: 'forest',
  river: 'river',
  river_system: 'river system',
  meadow: 'meadow',
  temple: 'temple',
  grassland: 'grassland',
  mountain: 'mountain',
  sea: 'sea',
  path: 'path',
  tower: 'tower',
  house: 'house',
  court: 'court',
  street: 'street',
  market: 'market',
  residential: 'residential area',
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
    garden: 'Garden',
    abbot: 'Abbot',
    ransom: 'Ransom',
    barn: 'Barn',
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
    garden: ['a garden', 'an unfinished garden'],
    abbot: ['calling the abbot home'],
    ransom: ['a ransom'],
    barn: ['a barn'],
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

  /** The parts of a score. @type {Record<string, import('./format.js').Forms>} */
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
    pig_herd: { other: 'herd of pigs' },
    garden: { other: 'the garden' },
    prisoner: { other: 'a prisoner' },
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

/** @param {number} count */
export const dice = (count) => plural(count, { one: '# die', other: '# dice' });

/** The quarters of the City of Carcassonne. @type {Record<string, string>} */
export const quarters = {
  castle: 'castle',
  blacksmith: 'smithy',
  cathedral: 'cathedral',
  market: 'market',
};

// ---- What happened in a game, as the log tells it.

/**
 * The sentence for each type of event of one ruleset. It is empty for what is not worth telling.
 * @typedef {Record<string, (event: GameEvent, context: EventContext) => string>} EventSentences
 */

/** The events that all tile games have. @type {EventSentences} */
const tileEvents = {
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

// ---- What a player is asked to do in each phase of a turn, and what each move is called.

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
    abbey: 'Lay your abbey in a hole, or pass to keep it',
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

// ---- Why the rules refuse a move or a game's options, by the `reason` of the problem.

/** The client sends only moves that the server listed, so these mean that the two disagree. */
const OUT_OF_DATE = 'That move could not be read. Reload the page and try again.';

/** @type {Record<string, string>} */
export const refusals = {
  // Any game
  no_turn: 'Nobody is to move now.',
  wrong_phase: 'That move does not belong to this part of the turn.',
  wrong_seat_count: 'This game is not for that number of players.',
  options_conflict: 'Those options do not go together.',
  game_too_large: 'That game would have too many tiles.',
  out_of_range: 'That number is too large or too small.',
  unknown_move: OUT_OF_DATE,
  missing_field: OUT_OF_DATE,
  extra_field: OUT_OF_DATE,
  repeated_value: 'That names the same thing twice.',
  wrong_type: OUT_OF_DATE,

  // Laying a tile
  edge_mismatch: 'The tile’s edges do not match its neighbours there.',
  square_taken: 'A tile lies there already.',
  not_adjacent: 'That square does not touch the right tile along an edge.',
  behind_wall: 'That square lies behind the wall.',
  no_tile: 'No tile lies there.',
  not_in_hand: 'You do not hold that tile.',
  tile_not_named: 'Choose which of your tiles to lay.',
  fits_nowhere: 'That tile fits nowhere now.',
  empty_deck: 'A fixed deck needs at least one tile.',
  tile_not_in_game: 'The deck holds a tile that is not in this game.',
  tile_repeated: 'Each bonus tile can be in the deck only once.',

  // Figures
  supply_empty: 'You have no such figure left.',
  figure_not_in_game: 'This game is played without that figure.',
  not_the_new_tile: 'A figure goes on the tile that you have just laid.',
  no_such_spot: 'There is nothing to stand on there.',
  feature_occupied: 'Somebody already stands on that feature.',
  feature_complete: 'That feature is finished, so this figure cannot go on it.',
  wrong_terrain: 'That figure cannot go on this kind of land.',
  no_follower: 'No follower stands there.',
  not_your_follower: 'That follower is not yours.',
  already_visited: 'It has been on that tile already in this walk.',

  // Carcassonne
  expansion_not_in_game: 'This game is played without that expansion.',
  no_farms: 'This game is played without farmers.',
  river_ended: 'The river has ended.',
  river_not_continued: 'A river tile must carry the river on from its open end.',
  river_u_turn: 'The river may not bend the same way twice in a row.',
  on_water: 'No figure stands in the river.',
  no_own_follower: 'A builder or a pig needs one of your followers on the same feature.',
  not_besieged: 'Only a follower in a besieged city can escape.',
  no_cloister_near: 'No cloister is near enough to escape to.',
  tile_barred: 'No figure may go to that tile.',
  count_already_there: 'The Count is in that quarter already.',
  count_in_quarter: 'Nobody leaves the quarter where the Count is.',
  quarter_empty: 'You have no such follower in the quarter for that feature.',
  market_only: 'At the end of this game, followers leave only the market.',
  not_being_scored: 'A follower leaves the City only for a feature that is about to be scored.',
  dragon_on_tile: 'No figure may go on the dragon’s tile.',
  fairy_on_tile: 'The fairy keeps the dragon from that tile.',
  fairy_already_there: 'The fairy is beside that follower already.',
  inside_the_city: 'The dragon cannot enter the middle of the City.',
  princess_must_remove: 'The princess must send a follower home from her city.',
  no_princess: 'This tile brings no princess to a city with followers.',
  not_her_city: 'That follower is not in the princess’s city.',
  river_branches_join: 'The two branches of the river may not meet.',
  garden_needs_abbot: 'Only an abbot can stand in a garden.',
  not_an_abbot: 'Only your abbot can be called home.',
  no_tower: 'No tower stands there.',
  tower_has_no_floor: 'A follower can go on a tower only once it has a floor.',
  tower_closed: 'A follower stands on that tower, so it cannot grow.',
  out_of_reach: 'That follower is out of the tower’s reach.',
  no_prisoner: 'That player holds no such follower of yours.',
  already_ransomed: 'You can pay one ransom a turn.',
  too_few_points: 'You need 3 points to pay a ransom.',
  not_a_hole: 'The abbey needs an empty square with tiles on all four sides.',
  not_nearby: 'The wagon goes only to its own tile, or to one of the eight round it.',
  not_connected: 'Nothing links that place to where the wagon stood.',
  no_corner_for_barn: 'The barn needs a corner where four tiles meet with only field.',
  field_has_barn: 'That field has a barn already.',

  // Hunters and Gatherers
  follower_on_lake: 'A follower cannot stand on a lake, but a hut can.',
  hut_needs_water: 'A hut goes on a river or a lake.',
  follower_bound: 'That follower stays on its special tile for the rest of the game.',
  no_scout: 'Only a player who has laid the scout may set a tile aside.',
  not_a_land_tile: 'Only a land tile from the bag can be set aside.',
  already_refused: 'You can set aside only one tile a turn.',
  bag_empty: 'The bag holds no other tile.',

  // The Ark of the Covenant
  figure_on_temple: 'No figure stands on a temple.',
  prophet_needs_city: 'The prophet goes only in a city.',
  no_ark: 'The Ark comes onto the board when the first city is finished.',
  not_the_first_city: 'The Ark goes on a tile of the city that was just finished.',

  // The Castle
  nothing_to_score: 'That feature is not waiting to be scored.',
  own_features_first: 'Your own features are scored first.',
  not_your_feature: 'A wall tile doubles only your own points.',
  cannot_double: 'No wall tile doubles a path.',
  no_wall_tile: 'You do not hold that wall tile.',
  wall_tile_is_new: 'You can use a new wall tile only from your next turn on.',

  // The City
  shuts_wall_in: 'A tile there would shut a part of the wall in.',
  not_an_outer_edge: 'The gate goes on an outer edge.',
  not_an_end: 'That is not an end of the wall.',
  not_the_new_wall: 'A guard goes on the wall that you have just built.',
  no_guard: 'This wall takes no guard.',
  no_new_wall: 'That end of the wall has a tower or the gate already.',

  // Zilch
  no_dice: 'Keep at least one die that scores.',
  die_not_thrown: 'That die is set aside already.',
  die_does_not_score: 'Not all of these dice score.',
  inherit_is_off: 'This game is played without inheriting.',
  nothing_to_inherit: 'The player before you banked nothing to inherit.',

  // Banoffee
  no_such_seat: 'Nobody sits there.',
  cannot_feed_self: 'Feed anybody but yourself.',

  // PARIS and High Deck
  card_not_held: 'You do not hold that card.',
  last_trick: 'The last trick cannot be challenged.',
  must_follow: 'You must play in the hierarchy that was led.',
  uneven_deals: 'With three players the number of deals must be a multiple of three.',
};

// ---- The tables for dice and cards.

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

// ---- The words round the rules pages, whose own text is in docs/games/.

export const rulesPage = {
  index: 'The rules of the games',
  /** @param {string} game */
  title: (game) => `${game}: the rules`,
  unknown: 'There is no game of that name here.',
  aim: 'The aim',
  contents: 'Contents',
  learn: 'Learn it in five minutes',
  play: 'Start a game',
  others: 'The rules of the other games',
  whole: 'The whole rules, with what is not in this game',
  /** The players in the pictures, by seat. */
  colours: ['Red', 'Blue', 'Yellow', 'Green'],
};

// ---- The guided first game of Carcassonne.

export const guide = {
  title: 'Your first game',
  introduction:
    'Lay seven tiles with a teacher, and you will know how Carcassonne is played. It takes about five minutes.',
  start: 'Start the lesson',
  teacher: 'Teacher',
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `${number(step)} of ${number(steps)}.`,

  /**
   * What the learner reads before each turn, and then while the teacher plays.
   * @type {Record<string, {before: string, after?: string}>}
   */
  lessons: {
    road: {
      before:
        'Tiles must match where they touch: road to road, city to city, field to field. Tap the marked square, then claim the road with a follower.',
      after: 'That road is yours. It pays when both of its ends are closed.',
    },
    cloister: {
      before:
        'This tile ends your road, which pays 1 per tile and sends your follower home. Put another on the cloister: it pays 9 once it is surrounded.',
      after: 'Three tiles of road made 3 points.',
    },
    city: {
      before:
        'A city pays 2 per tile when its wall is closed. Close this one and claim it in the same turn, and your follower comes straight back.',
      after: 'Two tiles of city made 4 points.',
    },
    sharing: {
      before:
        'You may not put a follower in the teacher’s city, because it is taken. But you may start a city of your own nearby, and join the two later.',
      after: 'Now one tile can join the two cities.',
    },
    farmer: {
      before:
        'Join them: most followers wins, and a tie pays both. Then put a farmer in the field. Farmers stay to the end, and earn 3 per finished city.',
      after: 'Three tiles and a pennant, the small shield, made 8 points for each of you.',
    },
    surrounding: {
      before:
        'Fill the last square round your cloister, for 9 points. Then claim the new city. Even unfinished, it will pay 1 per tile at the end.',
      after: 'Your cloister is complete.',
    },
    lastTile: {
      before:
        'The last tile is yours to choose. Tap any marked square, and tap the tile again to turn it. Then farmers and unfinished features are scored.',
    },
  },
  notThisSquare: 'The tile would fit here too, but this lesson needs it on the marked square.',
  farewell:
    'In the final scoring a farmer earns 3 for each finished city by its field, and what is unfinished pays 1 per tile. Most points wins. That is the whole game!',
  playBot: 'Play a bot',
  readRules: 'Read the rules',
};

// ---- The screen of any game: its seats, its bar, its panels and its result.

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

// ---- The tile board: what a turn asks, why something cannot be done, and what a feature is worth.

/** @param {number} count */
const tiles = (count) => plural(count, { one: '# tile', other: '# tiles' });

export const board = {
  /** @param {number} count */
  label: (count) => `The board, with ${tiles(count)}. Arrows pan, plus and minus zoom.`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  showAll: 'Show the whole board',
  /** @param {number} count */
  tilesLeft: (count) => `${tiles(count)} left`,
  /** @param {number} count */
  replay: (count) => `Replay ${tiles(count)}`,
  /** @type {(move: string, place: number, places: number) => string} */
  target: (move, place, places) => `${move}, place ${number(place)} of ${number(places)}`,
  lookCloser: 'Look at this tile',
  /** @type {Record<string, string>} */
  sides: { N: 'above', E: 'to the right', S: 'below', W: 'to the left' },
  /** @type {(count: number, side: string) => string} */
  outOfSight: (count, side) =>
    `${plural(count, { one: '# more place', other: '# more places' })} ${board.sides[side]}`,
  /** @param {(string | null)[]} edges Clockwise from the top. */
  tile: (edges) =>
    `A tile with ${list(edges.map((edge) => featureNames[edge ?? ''] ?? 'nothing'))}, clockwise from the top`,
  /** Under a figure that was sent home, by the `cause` of the event. @type {Record<string, string>} */
  departures: {
    dragon: 'Dragon',
    princess: 'Princess',
    escaped: 'Escaped',
    shaman: 'Shaman',
    left_alone: 'Left alone',
    lifted: 'Lifted',
    retired: 'Retired',
    tower: 'Tower',
    captured: 'Captured',
    recalled: 'Recalled',
  },
};

export const turn = {
  tools: 'Kinds of move',
  back: 'Back',
  rotate: 'Turn',
  next: 'Next',
  skip: 'Skip',
  confirm: 'Confirm',
  pass: 'Pass',
  final: 'this is final',
  retry: 'Try again',
  tapToRotate: 'Tap the tile to turn it',
  fitsOneWay: 'It fits only this way',
  pickTile: 'Pick a tile, then a square',
  pickSquare: 'Tap a marked tile, then a spot',
  /** For what may be done in place of placing a figure. @type {Record<string, string>} */
  prompts: {
    remove_knight: 'Tap the follower that the princess sends home',
    move_fairy: 'Tap the follower that the fairy comes to',
    place_floor: 'Tap a tower to add a floor',
    recall: 'Tap your abbot to call him home and score him',
    lift: 'Tap a follower to lift and score it',
  },
  /** @param {string} figure */
  place: (figure) => `Place your ${figures[figure]}, if you like`,
  /** @param {string} figure */
  placeOnTower: (figure) => `Put your ${figures[figure]} on a tower, if you like`,
  /** @param {string} name */
  onTower: (name) => `${name} on a tower`,
  onlyPass: 'You can only pass',
  noPoints: 'No points yet.',
  pointsHidden: 'This turns up something hidden, so its points show once you confirm.',
  previewFailed: 'The points could not be worked out.',
  /** @type {(points: number, sources: string[]) => string} */
  gain: (points, sources) =>
    `${signed(points)} ${list(sources.map((source) => scoring.sources[source]?.toLowerCase() ?? ''))}`,
  /** @param {string} move */
  hint: (move) => `Hint: ${move}.`,
  hintTooLate: 'The hint came after you had changed your move, so your move stays.',
};

/** Why a step of the turn is left out. */
export const skipped = {
  noFollowers: 'You have no followers left.',
  dragon: 'No figure may share the dragon’s tile.',
  occupied: 'No follower: every feature of this tile is held already.',
  occupiedOrFinished: 'No follower: every feature of this tile is held, or finished by it.',
  noGuard: 'No guard: another guard faces this wall.',
  deadEnd: 'The dragon is at a dead end, and stops here.',
};

/** @type {Record<string, string>} */
const edges = { N: 'at the top', E: 'on the right', S: 'at the bottom', W: 'on the left' };

export const misfit = {
  /** @param {string[]} needs */
  edges: (needs) =>
    `Edges must match. This square needs ${list(needs)}, and no turn of the tile has that.`,
  /** @type {(terrain: string, side: string) => string} */
  need: (terrain, side) => `${featureNames[terrain]} ${edges[side]}`,
  /** @type {(terrain: string, side: string) => string} */
  needNo: (terrain, side) => `no ${featureNames[terrain]} ${edges[side]}`,
  apart: 'A tile must share an edge with one that is laid already.',
  outside: 'Tiles go inside the castle’s wall.',
};

export const announcements = {
  lastTile: 'The last tile of the game',
  lastRound: 'The last round',
  /** By the type of the event that earned another tile. @type {Record<string, string>} */
  extraTiles: {
    second_tile: 'The builder’s second tile',
    bonus: 'A bonus tile, for the menhir',
    use_wall_tile: 'A second turn, for a wall tile',
  },
  /** The same, while the move that earns it is not confirmed. @type {Record<string, string>} */
  earned: {
    second_tile: 'Your builder earns a second tile',
    bonus: 'The menhir earns you a bonus tile',
    wall_round: 'This starts a round of walls',
    final_scoring: 'This ends the game',
  },
  /** @param {number} step */
  dragon: (step) => `Dragon, step ${number(step)} of 6`,
  /** @param {number} step */
  ark: (step) => `Ark, step ${number(step)} of up to 5`,
  /** @param {number} count */
  walls: (count) =>
    plural(count, {
      one: 'Round of walls: # piece to go',
      other: 'Round of walls: # pieces to go',
    }),
  /** By a mark on the tile in play. @type {Record<string, string>} */
  marks: {
    portal: 'Portal: a follower may go on any tile',
    princess: 'Princess: her city, if held, loses a follower',
    volcano: 'Volcano: the dragon flies to this tile',
    dragon: 'Dragon tile: the dragon walks in this turn',
    shaman: 'Shaman: a follower may be called home',
    logboat: 'Logboat: 2 points for each lake of its river system',
    hunting_trap: 'Hunting trap: the animals round it score at once',
  },
};

export const worth = {
  /** @type {(feature: {type: string, tiles: number}) => string} */
  title: ({ type, tiles: count }) => `${capitalised(featureNames[type] ?? '')}, ${tiles(count)}`,
  /** @param {import('../api/types.js').Feature} feature */
  points({ complete, worth: now, worth_complete: later }) {
    if (complete) return `Complete, and worth ${number(now)}.`;
    if (later == null) return `Worth ${number(now)} at the end, as it stands.`;
    return `Worth ${number(now)} now, and ${number(later)} or more once complete.`;
  },
  /** @type {(holder: import('../api/types.js').Feature['holders'][0]) => string} */
  holder: ({ followers, points, points_complete: later }) =>
    later == null || later === points
      ? `×${number(followers)}, for ${number(points)}`
      : `×${number(followers)}, for ${number(points)} or ${number(later)}`,
};

export const stock = {
  bag: 'In the bag',
  unseen: 'In the bag, or in another hand',
  hand: 'Your hand',
  bonusStack: 'Bonus tiles',
  discarded: 'Discarded',
  setAside: 'Set aside, to be drawn next',
  heldFeatures: 'Held features',
  possessions: 'What the players have',
  /** @param {number} count */
  copies: (count) => `×${number(count)}`,
  /** @param {number} count */
  more: (count) => `★ ${number(count)}`,
  /** @param {string} figure */
  inSupply: (figure) => `${capitalised(figures[figure] ?? '')} in supply`,
  /** @type {(good: string, count: number) => string} */
  goods: (good, count) => plural(count, scoring.causes[good]),
  /** The Scout's tiles, by id. @type {Record<string, string>} */
  specialTiles: {
    SC01: 'Scout',
    SC02: 'Dug-out',
    SC03: 'Hunter',
    SC04: 'Agriculture',
    SC05: 'Shaman',
  },
  /** @type {(name: string, figure: string) => string} */
  prisoner: (name, figure) => `${name}’s ${figures[figure]} as a prisoner`,
  /** @param {number} size */
  keep: (size) => `Keep of ${number(size)}`,

  /** By a field of the state. @type {Record<string, (value: any) => string>} */
  counts: {
    stacks: (sizes) => `The three stacks hold ${list(sizes.map(number))}.`,
    bonus_left: (count) =>
      plural(count, { one: '# bonus tile is left.', other: '# bonus tiles are left.' }),
    walls_left: (count) => plural(count, { one: '# wall is left.', other: '# walls are left.' }),
    gap: (count) =>
      `${plural(count, { one: '# edge lies', other: '# edges lie' })} between the ends of the wall. At 5 or fewer the game ends.`,
  },

  track: 'Towers on the score track',
  trackHelp: 'A scoring that ends on one of these numbers takes its wall tile.',
  /** @type {(from: number, to: number) => string} */
  tower: (from, to) => `${number(from)}–${number(to)}`,
  faceDown: 'Face down',
  /** @param {string} wallTile */
  untaken: (wallTile) => `${scoring.wallTiles[wallTile]}, which nobody took`,
  /** @type {Record<string, string>} */
  statuses: { new: 'ready next turn', ready: 'ready', used: 'used' },
  /** @type {(name: string, wallTile: string, status: string) => string} */
  taken: (name, wallTile, status) =>
    `${name}: ${scoring.wallTiles[wallTile]}, ${stock.statuses[status]}`,
};

export const boxes = {
  label: 'Boxes',
  /** @type {Record<string, string>} */
  names: { classic: 'The classic game', today: 'Today’s base box', everything: 'Everything' },
};

// ---- What a player does while others move: plans, standing orders, notes and takebacks.

/** @param {number} index */
const choice = (index) =>
  ordinal(index + 1, {
    one: '#st choice',
    two: '#nd choice',
    few: '#rd choice',
    other: '#th choice',
  });

export const plans = {
  start: 'Plan your turn',
  add: 'Add a fall-back',
  invitation: 'This is your next tile.',
  invitationForHand: 'You can try your tiles meanwhile.',
  /** @type {(count: number, holding: number) => string} */
  queued(count, holding) {
    const turns = plural(count, { one: '# turn is queued', other: '# turns are queued' });
    if (holding === count) return `${turns}.`;
    return holding
      ? `${turns}, and ${number(holding)} would be played now.`
      : `${turns}, but the board has changed.`;
  },
  /** @param {number} index */
  planning: (index) => `Planning your ${choice(index)}`,
  stop: 'Cancel',
  queue: 'Queue',
  notFinal: 'not final',
  alreadyQueued: 'That turn is queued already.',

  title: 'Your next turn',
  none: 'While you wait, you can queue up to eight turns on the board. The first that still holds is played for you.',
  noHands: 'Turns can be queued in tile games that are set up with a hand of tiles.',
  choice,
  /** @type {(figure: string, terrain: string) => string} */
  withFigure: (figure, terrain) =>
    `With ${aFigure(figure)}${featureNames[terrain] ? ` on the ${featureNames[terrain]}` : ''}`,
  /** @param {string} figure */
  onTower: (figure) => `With ${aFigure(figure)} on a tower`,
  tileOnly: 'The tile alone',
  stale: 'It no longer holds.',
  /** @param {number} index */
  prefer: (index) => `Move the ${choice(index)} up`,
  /** @param {number} index */
  remove: (index) => `Remove the ${choice(index)}`,
  when: 'Play a queued turn',
  /** @type {Record<string, string>} */
  conditions: {
    undisturbed: 'only if nothing near it changed',
    legal: 'whenever the rules allow it',
  },

  /** @param {number} index */
  played: (index) => `Your queued turn was played: the ${choice(index)}.`,
  /** By the reason. @type {Record<string, string>} */
  dropped: {
    disturbed: 'Your plan was dropped, because the board changed near it or its features.',
    illegal: 'Your plan was dropped, because the rules no longer allowed it.',
    tile_discarded: 'Your plan was dropped, because its tile fitted nowhere and was discarded.',
    takeback: 'Your plan was dropped, because a turn was taken back.',
  },
  droppedOtherwise: 'Your plan was dropped.',
  show: 'Show it',
};

export const standingOrders = {
  title: 'Standing orders',
  forcedMoves: 'Play my move when I have only one',
  sideSteps: 'Let a bot make my moves in others’ turns',
  sideStepsHelp: 'Such as a step of the dragon, or a piece of wall.',
  /** By the `via` of a log entry. @type {Record<string, string>} */
  followed: {
    forced_move: 'By your standing order, your only move was played.',
    side_step: 'By your standing order, a bot moved for you in another player’s turn.',
  },
};

export const notes = {
  label: 'Your notes, which only you see',
  save: 'Save the notes',
  saved: 'Your notes are saved.',
  unsaved: 'These changes are only on this device until you save them.',
};

export const takebacks = {
  label: 'Takeback',
  ask: 'Take back',
  askInFull: 'Take back my last turn',
  title: 'Take back a turn?',
  withConsent:
    'The other players are asked, and told what you have seen since. If all agree, the game goes back to the start of your last turn, and the same luck comes again.',
  atOnce: 'The game goes back to the start of your last turn, and the same luck comes again.',
  confirmAsk: 'Ask to take it back',
  confirm: 'Take it back',
  /** @type {(name: string, seen: {moves: number, reveals: number}, ofTiles: boolean) => string} */
  request(name, { moves, reveals }, ofTiles) {
    const luck = ofTiles
      ? { one: '# new tile', other: '# new tiles' }
      : { one: '# roll or card', other: '# rolls or cards' };
    const seen = [
      moves && plural(moves, { one: '# move by others', other: '# moves by others' }),
      reveals && plural(reveals, luck),
    ].filter((part) => typeof part === 'string');
    return `${name} asks to take back a turn, and has seen ${list(seen) || 'nothing new'} since.`;
  },
  /** @param {string[]} names */
  waiting: (names) => `Your takeback waits for ${list(names)}.`,
  agree: 'Agree',
  decline: 'Decline',
  withdraw: 'Withdraw',
};

// ---- The review of a finished game.

const percentages = new Intl.NumberFormat(LOCALE, { style: 'percent' });

/** @param {number} value Only a small one keeps a decimal. */
const rounded = (value) =>
  (Math.abs(value) < 10 ? Math.round(value * 10) / 10 : Math.round(value)) || 0;

/** @param {string} source Dice and cards score for nothing that needs a name. */
const forSource = (source) => (scoring.reasons[source] ? ` for ${scoring.reasons[source][0]}` : '');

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
  rows: { luck: 'Luck', lost: 'Points lost', meanLoss: 'Lost per turn', mistakes: 'Mistakes' },
  /** @param {number} value */
  points: (value) => number(rounded(value)),
  /** @param {number} value */
  luck: (value) => signed(rounded(value)),
  explanation:
    'Luck is what the draws were worth, in points, against the others that could have come. Points lost are measured against the best turn that the bot found.',

  /** @param {string} name */
  costliest: (name) => `The costliest turns of ${name}`,
  flawless: 'The bot found nothing better than any of these turns.',
  /** @param {number} count */
  atTile: (count) => `Tile ${number(count)}`,
  /** @param {number} count */
  atMove: (count) => `Move ${number(count)}`,
  /** @type {(name: string, loss: number) => string} */
  turn: (name, loss) => `${name}: about ${scoring.points(rounded(loss))} lost`,
  mistake: 'A mistake',
  closeCall: 'Too small or uncertain to call a mistake',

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
  scores: (points, source) => `scores ${scoring.points(points)} more${forSource(source)}`,
  /** @type {(points: number, source: string) => string} */
  holds: (points, source) => `stands to score ${scoring.points(points)} more${forSource(source)}`,
  /** @type {(points: number, source: string, name: string) => string} */
  denies: (points, source, name) =>
    `leaves ${name} ${scoring.points(points)} less${forSource(source)}`,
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

// ---- The words of push, the choice of notices, quiet hours and webhooks.

export const push = {
  title: 'Notifications',
  offer: 'Would you like a notification on this device when it is your turn?',
  decline: 'No, thanks',
  turnOn: 'Turn on notifications',
  turnOff: 'Turn off notifications',
  isOn: 'This device gets notifications.',
  isOff: 'This device gets no notifications.',
  notAllowed: 'The browser was not allowed to show notifications.',
  serviceFailed:
    'The browser could not reach its push service. It may be switched off, as it is in a private window.',
  obstacles: {
    insecure: 'Notifications need a server that is reached by https.',
    install: 'To get notifications here, tap Share, then Add to Home Screen, and sign in there.',
    unsupported: 'This browser cannot show notifications from Bastide.',
    blocked: 'Notifications from this site are blocked. Allow them in the browser’s settings.',
  },
  /** @param {string} cause */
  lastFailed: (cause) => `The last one could not be sent. ${cause}`,
  /** @param {string} since */
  otherDevice: (since) => `Another device, since ${date(since)}`,
  remove: 'Remove',
};

/** @type {Record<string, string>} */
const TYPES = {
  your_turn: 'Your turn',
  deadline_near: 'Time is short',
  timed_out: 'Time ran out',
  invited: 'Invitation',
  declined: 'Invitation declined',
  ready: 'Are you ready?',
  started: 'Game started',
  finished: 'Game ended',
  cancelled: 'Game cancelled',
  message: 'Message',
  takeback: 'Takeback',
  rematch: 'Rematch',
  plan_dropped: 'Plan dropped',
  set_aside: 'Game damaged',
  organiser: 'From an organiser',
  tournament: 'Tournament ended',
  moderation: 'From a moderator',
  mail_refused: 'Address refused',
};

/** @type {Record<string, string>} */
const CHANNELS = { push: 'Push', mail: 'E-mail', webhook: 'Webhook' };

/** @param {string} type */
const typeName = (type) => TYPES[type] ?? type;

export const noticeChoices = {
  title: 'What you are told',
  channels: CHANNELS,
  type: typeName,
  /** @type {(type: string, channel: string) => string} */
  choice: (type, channel) => `${typeName(type)}, by ${CHANNELS[channel].toLowerCase()}`,
  saved: 'Saved.',
};

export const quietHours = {
  title: 'Quiet hours',
  none: 'You have no quiet hours.',
  /** @param {{from: string, until: string, time_zone: string}} hours */
  areSet: ({ from, until, time_zone }) =>
    `Quiet from ${from} until ${until}, ${time_zone.replaceAll('_', ' ')} time.`,
  help: 'Notifications, mail and chat messages wait until they end, unless your time to move is running out.',
  from: 'Quiet from',
  until: 'Quiet until',
  timeZone: 'Time zone',
  save: 'Set quiet hours',
  turnOff: 'Remove quiet hours',
};

/** @type {Record<string, string>} */
const DELIVERY_STATUSES = {
  delivered: 'delivered',
  pending: 'to be tried again',
  failed: 'failed',
};

export const webhooks = {
  title: 'Chat and webhooks',
  help: 'Paste the address of a Discord or Slack webhook, of an ntfy topic, or of your own program.',
  url: 'Send my notices to',
  format: 'In the form for',
  /** @type {Record<string, string>} */
  formats: {
    standard: 'A program (signed JSON)',
    discord: 'Discord',
    slack: 'Slack',
    ntfy: 'ntfy',
  },
  add: 'Add webhook',
  secret: 'Its secret, shown only now',
  /** @param {string} cause */
  isOff: (cause) => `It is off. ${cause}`,
  switchOn: 'Switch on',
  switchOff: 'Switch off',
  renew: 'Replace the secret',
  renewWarning: 'Your program will refuse what is sent until you give it the new secret.',
  remove: 'Remove',
  removeWarning: 'Nothing more is sent to this address.',
  deliveries: 'Last deliveries',
  nothingSent: 'Nothing has been sent yet.',
  /** @type {(time: string, type: string, status: string) => string} */
  delivery: (time, type, status) =>
    `${dateTime(time)}, ${typeName(type)}: ${DELIVERY_STATUSES[status] ?? status}.`,
};

// ---- Accounts: signing in, the account page, other players' pages, and moderation.

export const signingIn = {
  title: 'Sign in',
  submit: 'Sign in',
  password: 'Password',
  recoveryCode: 'Recovery code',
  address: 'E-mail address',
  otherWays: 'Other ways to sign in',
  /** @type {Record<string, string>} */
  ways: {
    password: 'Use my password',
    mail: 'Mail me a link',
    recovery: 'Use my recovery code',
  },
  sendLink: 'Send the link',
  linkSent:
    'If an account has confirmed that address, a link is on its way. It works once, within 15 minutes.',
  otherDevice:
    'Still signed in elsewhere? Open Account there and choose “Add a device”. Otherwise the person who runs this server can make you a link.',
  newHere: 'New here?',
  signUp: 'A name is all you need',
  withLink: 'This link signs you in on this device.',
  /** @param {string} name */
  replaces: (name) => `That signs ${name} out here.`,
  /** @param {string} name */
  codeAtRisk: (name) => `Save the recovery code of ${name} first, since it is shown only here.`,
  /** @param {string} name */
  done: (name) => `You are signed in as ${name}.`,
  /** @type {(browser: string, system: string) => string} */
  device: (browser, system) => `${browser} on ${system}`,
  someBrowser: 'A browser',
  someSystem: 'a computer',
};

export const recovery = {
  label: 'Recovery code',
  about: 'A recovery code signs you in once, without a password. Keep it somewhere safe.',
  /** @param {string} name */
  goesWith: (name) => `Save it with your username, ${name}.`,
  saved: 'I have saved it',
  replace: 'Replace my recovery code',
  replaceWarning: 'Your present code stops working. The new one is shown only on this device.',
  nextTitle: 'Save your new recovery code',
  next: 'You are back in. The code that you typed is now spent, and this one takes its place.',
  later: 'Later',
};

export const safekeeping = {
  title: 'Do not lose your games',
  onlyHere: 'Only this browser can reach your games.',
  onlyDevices: 'Only the devices that are signed in now can reach your games.',
  company: 'Somebody is playing with you, so make sure that you can always get back in.',
  action: 'Set a password or save your recovery code',
};

export const account = {
  title: 'Account',
  saved: 'Saved.',

  profile: 'Profile',
  /** @param {string} name */
  username: (name) => `You sign in and are invited as ${name}.`,
  displayName: 'Display name',
  displayNameRule: 'Up to 64 characters. It is what other players see.',
  isBot: 'A program plays this account',
  isBotHelp: 'It is then marked as a bot, and listed so that people can challenge it.',
  saveProfile: 'Save profile',
  ownPage: 'My page',
  findPlayers: 'Find players and bots',

  access: 'Signing in',
  password: 'Password',
  newPassword: 'New password',
  passwordRule: 'At least 8 characters.',
  setPassword: 'Set password',
  signOutOthers: 'Sign out all other devices and apps',
  othersSignedOut: 'Saved, and all other devices are signed out.',

  email: 'E-mail',
  noMail: 'This server sends no e-mail.',
  address: 'Address',
  mailNotices: 'Write to me about my games',
  saveEmail: 'Save e-mail',
  /** @type {Record<string, string>} */
  addressStatus: {
    none: 'With a confirmed address, a mailed link can sign you in.',
    unconfirmed: 'Not confirmed yet. Open the link that was sent there.',
    confirmed: 'Confirmed. A mailed link can sign you in.',
    refused: 'Mail to this address was refused. Check its spelling.',
  },
  sendAgain: 'Send the link again',
  sentAgain: 'A new link is on its way.',

  vacation: 'Vacation',
  /** @param {number} seconds */
  vacationLeft: (seconds) =>
    seconds > 0
      ? `Your clocks stand still while you are away. You have ${duration(seconds)} left.`
      : 'You have no vacation left for now.',
  /** @param {string} until */
  away: (until) => `You are away until ${dateTime(until)}.`,
  back: 'I am back',
  daysAway: 'Days away',
  startVacation: 'Start vacation',
  willNotWait: 'These games will not wait for you:',

  leaving: 'Leaving',
  download: 'Download my data',
  signOut: 'Sign out',
  onlyCode: 'You have no password and no confirmed address, so you will need your recovery code.',
  unsavedCode: 'Signing out erases this recovery code from the device. Save it first.',
  delete: 'Delete my account',
  deleteWarning: 'You forfeit your running games, and nobody can have your name again.',
  anonymize: 'Also take my name off the games that I have played',
};

export const devices = {
  title: 'Devices and apps',
  unnamed: 'Unnamed',
  first: 'The device on which you signed up',
  thisOne: 'This device',
  /** @param {string} time */
  used: (time) =>
    Date.now() - Date.parse(time) < 600_000 ? 'In use now' : `Last used ${ago(time)}`,
  unused: 'Not used yet',
  /** @param {string} time */
  added: (time) => `added ${date(time)}`,
  /** @param {string} time */
  expires: (time) => `until ${date(time)}`,
  /** @type {Record<string, string>} */
  scopes: { play: 'Plays', read: 'Only reads', account: 'Manages the account' },
  remove: 'Remove',
  /** @param {string} label */
  removeWarning: (label) =>
    `“${label}” is signed out at once. If you have lost it, replace your recovery code too.`,
  add: 'Add a device',
  scan: 'Scan this with the other device, or open the link there. It works once, within 15 minutes. Anybody who has it can sign in as you.',
  qrCode: 'QR code of the sign-in link',
  link: 'Sign-in link',
  forPrograms: 'Make a token for a program',
  label: 'Label',
  may: 'What it does',
  lasts: 'It lasts',
  /** @param {number} seconds */
  lifetime: (seconds) => (seconds ? duration(seconds) : 'Until it is removed'),
  make: 'Make a token',
  secret: 'Its secret, shown only now',
};

export const blocking = {
  title: 'Blocked players',
  name: 'No invitations or messages from',
  block: 'Block',
  unblock: 'Unblock',
  warning: 'You get no more invitations or messages from this player. Running games go on.',
  done: 'Blocked. You can undo that on your account page.',
};

export const consent = {
  title: 'Allow access',
  /** @param {string} destination */
  question: (destination) => `Let ${destination} use your account?`,
  /** @param {string} name */
  as: (name) => `You are signed in as ${name}. That site or app will be able to:`,
  /** @type {Record<string, string[]>} */
  may: {
    read: [
      'see your games, with your hidden cards',
      'see your notices and your profile, with your e-mail address',
    ],
    play: [
      'see your games, with your hidden cards',
      'see your notices and your profile, with your e-mail address',
      'start games, move and talk as you',
    ],
  },
  mayNot:
    'It cannot change your password or address. Its access lasts a year, and you can end it under Account.',
  unchecked: 'Bastide has not checked who runs it. Allow it only if you have just come from there.',
  allow: 'Allow',
  deny: 'Deny',
  broken: 'The site or app that sent you here made a mistake in its request, so it gets no access.',
  /** @param {string} parameter */
  forDeveloper: (parameter) => `Its developer should check the parameter ${parameter}.`,
  signUp: 'Make an account',
};

export const people = {
  title: 'Players',
  search: 'Find a player by username',
  bots: 'Players’ own bots',
  noBots: 'Nobody runs one here yet. To play a built-in bot, start a new game.',
  found: 'Players found',
  nobody: 'No username starts with that.',
  challenge: 'Challenge',
  /** @param {string} name */
  handle: (name) => `@${name}`,
  /** @param {string} time */
  since: (time) => `Playing since ${date(time)}`,
};

export const reporting = {
  button: 'Report',
  /** @type {Record<string, string>} */
  titles: {
    player: 'Report this player',
    game: 'Report this game',
    message: 'Report this message',
    club: 'Report this club',
    tournament: 'Report this tournament',
  },
  reason: 'What is wrong?',
  rule: 'Up to 500 characters. Only moderators see who reported.',
  evidence: 'Moderators are shown the game’s title and the last few messages.',
  send: 'Send report',
  sent: 'Thank you. A moderator will look at it.',
};

export const moderation = {
  title: 'Moderation',
  queue: 'Open reports',
  emptyQueue: 'No report is waiting.',
  /** @type {(reporter: string, time: string) => string} */
  reportedBy: (reporter, time) => `Reported by ${reporter}, ${ago(time)}`,
  /** @param {string} name */
  displayName: (name) => `Display name: ${name}`,
  /** @param {string} title */
  gameTitle: (title) => `Title: ${title}`,
  /** @param {string} text The club's name, and its description if it has one. */
  clubTitle: (text) => `About their club “${text}”`,
  /** @param {string} name */
  tournamentTitle: (name) => `About their tournament “${name}”`,
  decide: 'Decide',
  moderate: 'Moderate',
  action: 'Action',
  /** @type {Record<string, string>} */
  actions: {
    dismiss: 'Dismiss the report',
    warn: 'Warn',
    mute: 'Mute',
    unmute: 'End a mute',
    suspend: 'Suspend',
    reinstate: 'End a suspension',
    rename: 'Change the username',
    remove_display_name: 'Remove the display name',
    remove_message: 'Remove the message',
    remove_title: 'Remove the game’s title',
    remove_club_name: 'Remove the club’s name and description',
    remove_tournament_name: 'Remove the tournament’s name',
    cancel_game: 'Cancel the game',
    appoint: 'Appoint as moderator',
    demote: 'End as moderator',
  },
  lasts: 'For',
  /** @param {number} days */
  days: (days) => (days > 365 ? 'Good' : plural(days, { one: '# day', other: '# days' })),
  newName: 'New username',
  newNameHelp: 'Leave it empty for a random one.',
  reason: 'Reason',
  reasonHelp: 'The player reads this, but not your name. A dismissal is told to nobody.',
  confirm: 'Do it',
  done: 'Done, and recorded.',
  record: 'Record',
  emptyRecord: 'Nothing has been done yet.',
  /** @type {(moderator: string | null, time: string) => string} */
  by: (moderator, time) => `By ${moderator ?? 'the operator'}, ${dateTime(time)}`,
  /** @param {string} text */
  removed: (text) => `It was: ${text}`,
  /** @param {string} time */
  until: (time) => `Until ${date(time)}`,
  older: 'Show older',
  invitations: 'Invitations to sign up',
  invitationLabel: 'Who it is for',
  uses: 'Number of people',
  invite: 'Make a link',
  invitationLink: 'The link, shown only now',
  /** @type {(uses: number, expires: string) => string} */
  invitationState: (uses, expires) => `${number(uses)} left, until ${date(expires)}`,
  withdraw: 'Withdraw',
};

/** What a player is told of an act of moderation, by its type. */
export const standing = {
  /** @type {Record<string, (act: {until: string}, name: string) => string>} */
  acts: {
    warn: () => 'A moderator warns you.',
    mute: ({ until }) =>
      `A moderator has muted you until ${date(until)}. You can play, but not talk.`,
    unmute: () => 'You are no longer muted.',
    suspend: ({ until }) => `Your account is suspended until ${date(until)}. You can only look.`,
    reinstate: () => 'Your account is no longer suspended.',
    rename: (_, name) => `A moderator has changed your username. It is now ${name}.`,
    remove_display_name: () => 'A moderator has removed your display name.',
    remove_message: () => 'A moderator has removed one of your messages.',
    remove_title: () => 'A moderator has removed the title of one of your games.',
    remove_club_name: () => 'A moderator has removed the name of one of your clubs.',
    remove_tournament_name: () => 'A moderator has removed the name of one of your tournaments.',
    cancel_game: () => 'A moderator has cancelled one of your games.',
    appoint: () => 'You are now a moderator.',
    demote: () => 'You are no longer a moderator.',
  },
  /** @param {string} reason */
  reason: (reason) => `The reason given: ${reason}`,
  understood: 'Understood',
};

// ---- The words of ratings, profiles, leaders, and finding an opponent.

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
  onlyPublicOwn: 'All of your games are counted here. Others see only the public ones.',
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

// ---- The words of clubs and tournaments.

/** @param {number} count */
const players = (count) => plural(count, { one: '# player', other: '# players' });

/** @param {number} count */
const rounds = (count) => plural(count, { one: '# round', other: '# rounds' });

export const clubs = {
  title: 'Clubs',
  yours: 'Your clubs',
  open: 'Clubs that anyone may join',
  lead: 'A club has one link to join by, a table, and tournaments of its own.',
  found: 'Start a club',
  create: 'Create the club',
  oneOfThem: 'Are you a member?',
  name: 'Name of the club',
  description: 'Description',
  /** @param {number} most */
  lengthRule: (most) => `Up to ${number(most)} characters.`,
  /** @param {number} count */
  members: (count) => plural(count, { one: '# member', other: '# members' }),
  join: 'Join the club',
  leave: 'Leave the club',
  leaveWarning: 'You stay in the tournaments that you have joined.',
  table: 'Table',
  tableHelp: 'The games of the club’s tournaments. A win is 1 point, and a draw is a half.',
  organiser: 'organiser',
  organising: 'For organisers',
  edit: 'Edit the club',
  save: 'Save',
  newLink: 'Replace the link',
  newLinkWarning: 'The present invitation link stops working.',
  manage: 'Change a member',
  member: 'Member',
  change: 'Change',
  /** @type {Record<string, string>} */
  changes: {
    promote: 'Make an organiser',
    demote: 'Make an ordinary member',
    remove: 'Remove from the club',
  },
  remove: 'Delete the club',
  removeWarning: 'Its members and its table are gone for good.',
};

/** The columns of a table of players: what heads each, and what that stands for. */
export const standings = {
  rank: ['#', 'Rank'],
  player: ['Player', 'Player'],
  points: ['Pts', 'Points'],
  buchholz: ['Bh', 'Buchholz, from the points of one’s opponents'],
  margin: ['+/−', 'Differences in score, added up'],
  won: ['W', 'Won'],
  drawn: ['D', 'Drawn'],
  lost: ['L', 'Lost'],
  rating: ['Rating', 'Rating'],
  games: ['Games', 'Games'],
};

export const tournaments = {
  title: 'Tournaments',
  yours: 'Your tournaments',
  others: 'Public tournaments',
  lead: 'One form and one link set up a league or a cup. Its games start by themselves.',
  create: 'New tournament',
  /** @type {Record<string, [name: string, help: string]>} */
  formats: {
    round_robin: ['Round robin', 'Everybody plays everybody.'],
    swiss: ['Swiss', 'Each round pairs players with like results. Nobody drops out.'],
    knockout: ['Knockout', 'Whoever loses is out.'],
    championship: [
      'Championship',
      'By the World Championship’s rules: Swiss rounds of the base game and a play-off, with 15 minutes each and loss on time.',
    ],
  },
  players,
  /** @param {{status: string, round: number, round_count: number | null, starts_at: string | null}} tournament */
  status({ status, round, round_count, starts_at }) {
    if (status === 'open') return starts_at ? `Starts ${dateTime(starts_at)}` : 'Open for entries';
    if (status !== 'active') return status === 'finished' ? 'Finished' : 'Cancelled';
    if (round_count && round > round_count) return 'Play-off';
    return round_count
      ? `Round ${number(round)} of ${number(round_count)}`
      : `Round ${number(round)}`;
  },
  underWay: 'Under way',
  /** @param {string[]} names */
  winners: (names) =>
    `${list(names)} ${names.length > 1 ? 'share first place' : 'wins the tournament'}.`,

  join: 'Join the tournament',
  consent: 'Once you have joined, your games start by themselves, and their clocks run.',
  entered: 'You are entered. You will be told when your first game starts.',
  enteredLate: 'You are entered, and will be paired from the next round on.',
  tooLate: 'This tournament has begun, and takes no more players.',
  knockedOut: 'You are out of the tournament, and have no more games to play.',
  nextGame: 'Your next game',
  /** @param {string} name */
  playAgainst: (name) => `Play ${name}`,
  bye: 'You have a bye: you do not play in this round.',
  betweenGames: 'You have no game to play now. If you are paired again, it starts by itself.',
  hasWithdrawn: 'You have withdrawn.',
  withdraw: 'Withdraw',
  /** @param {boolean} begun */
  withdrawWarning: (begun) =>
    begun
      ? 'You lose the games that you have not finished.'
      : 'You may join again until it starts.',
  withdrawn: 'withdrawn',

  entrants: 'Players',
  nobodyYet: 'Nobody has joined yet.',
  standings: 'Standings',
  crossTable: 'Cross table',
  crossTableHelp: '“W v 2” is a win against the player in row 2. D is a draw, and L a loss.',
  /** @type {(result: string, row: number) => string} */
  against: (result, row) => `${result} v ${number(row)}`,
  outcomes: { won: 'W', drawn: 'D', lost: 'L', open: '…', void: '–', bye: 'bye' },
  download: 'Download the standings',
  bracket: 'Bracket',
  playoff: 'Play-off',
  /** @param {number} pairings How many the round has. */
  knockoutRound: (pairings) =>
    ({ 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' })[pairings] ??
    `Last ${number(2 * pairings)}`,
  games: 'Games',
  round: 'Round',
  /** @param {number} round */
  roundNumber: (round) => `Round ${number(round)}`,
  closed: 'Every table has the same tiles, so other tables’ games open when the round ends.',
  hasBye: 'Bye',
  notStarted: 'Not started',
  running: 'Being played',
  /** @param {string} time */
  paused: (time) => `Paused until ${dateTime(time)}`,
  /** @type {(name: string, margin: number) => string} */
  wonBy: (name, margin) => (margin > 0 ? `${name} won by ${number(margin)}` : `${name} won`),
  drawn: 'Drawn',
  /** @param {string} name */
  awarded: (name) => `Awarded to ${name}`,
  annulled: 'Annulled',
  about: 'How it is played',
  organiser: 'Organiser',
  club: 'Club',
};

export const newTournament = {
  tournament: 'The tournament',
  name: 'Name of the tournament',
  format: 'Format',
  rounds: 'Rounds',
  roundsHelp: 'From 1 to 30. Left empty, there are enough to find a winner.',
  roundCount: rounds,
  bestOf: 'Each pairing',
  /** @param {number} games */
  bestOfChoice: (games) => (games === 1 ? 'One game' : `Best of ${number(games)}`),
  playoff: 'Play-off',
  /** @param {number} size */
  playoffChoice: (size) => (size ? `The best ${number(size)}` : 'None'),
  allAtOnce: 'Start all games at once',
  allAtOnceHelp: 'Otherwise each round waits for the one before.',
  duplicate: 'Duplicate',
  duplicateHelp: 'Every table of a round gets the same hidden order of tiles.',
  startsAt: 'Start',
  startsAtHelp: 'In your time zone. Left empty, it starts when you say so.',
  noClub: 'None',
  playing: 'I play too',
  games: 'The games',
  liveHelp: 'A game’s clock runs as soon as its round starts, so all must be there.',
  submit: 'Create the tournament',
};

export const organising = {
  title: 'For organisers',
  start: 'Start the tournament',
  /** @param {number} count */
  startWarning: (count) => `It starts with ${players(count)}, and their clocks begin to run.`,
  tooFew: 'It can start once two players have joined.',
  cancel: 'Cancel the tournament',
  cancelWarning: 'It ends for everyone, without a winner.',
  manage: 'Manage',
  /** @type {(one: string, other: string) => string} */
  pairing: (one, other) => `${one} against ${other}`,
  /** @param {string} pairing */
  manageGame: (pairing) => `Manage ${pairing}`,
  withdraw: 'Withdraw a player',
  action: 'Action',
  /** @type {Record<string, [name: string, help: string]>} */
  acts: {
    nudge: ['Nudge', 'Reminds the player whose turn it is.'],
    add_time: ['Add time', 'Adds to the spare time of one player, or of both.'],
    pause: ['Pause', 'Stops both clocks for a while. Moves can still be made.'],
    resume: ['Resume', 'Starts the clocks again.'],
    award: ['Award the game', 'It counts as a win for the player whom you choose.'],
    annul: ['Annul the game', 'Its result does not count.'],
    withdraw: ['Withdraw', 'They lose their unfinished games, and are not paired again.'],
  },
  player: 'Player',
  both: 'Both',
  time: 'Time',
  replay: 'Play it again',
  reason: 'Reason',
  reasonRule: 'Optional. Everyone can read it in the record.',
  submit: 'Do it',
  done: 'Done.',
  record: 'What the organisers did',
  /**
   * By an act's type. `game` names its players.
   * @type {Record<string, (act: {by: string, player?: string, game: string, seconds: number}) => string>}
   */
  recorded: {
    start: ({ by }) => `${by} started the tournament.`,
    cancel: ({ by }) => `${by} cancelled the tournament.`,
    nudge: ({ by, game }) => `${by} sent a reminder in the game of ${game}.`,
    add_time: ({ by, player = 'both players', game, seconds }) =>
      `${by} gave ${player} ${duration(seconds)} more in the game of ${game}.`,
    pause: ({ by, game, seconds }) => `${by} paused the game of ${game} for ${duration(seconds)}.`,
    resume: ({ by, game }) => `${by} resumed the game of ${game}.`,
    award: ({ by, player, game }) => `${by} awarded the game of ${game} to ${player}.`,
    annul: ({ by, game }) => `${by} annulled the game of ${game}.`,
    withdraw: ({ by, player }) => `${by} withdrew ${player}.`,
  },
};
