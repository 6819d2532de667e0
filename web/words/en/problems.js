// What a player is told when a request fails. tests/browser/problems.test.js reads the program's
// codes and reasons from its source, and fails on any that has no sentence here.
/** @import { Facts } from '../../api/problem.js' */
import { duration, HOUR, MINUTE, number } from '../format.js';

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
