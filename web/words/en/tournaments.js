// The words of clubs and tournaments.
import { dateTime, duration, list, number, plural } from '../format.js';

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
