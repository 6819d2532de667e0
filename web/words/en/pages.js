/** @import { Facts } from '../../api/problem.js' */
import { duration, list, number } from '../format.js';

export const frame = {
  product: 'Bastide',
  /** @type {(page: string, waiting: number) => string} */
  title: (page, waiting) =>
    `${waiting ? `(${number(waiting)}) ` : ''}${page ? `${page} · ` : ''}Bastide`,
  noSuchPage: 'There is no such page.',
  pageFailed: 'Something went wrong on this page. Try reloading it.',
  notLoaded: 'This page could not be loaded. You may be offline, or Bastide has been updated.',
  reload: 'Reload',
};

export const connection = {
  unreachable: 'The server cannot be reached. Check your connection.',
};

export const names = {
  /** @type {Record<string, string>} */
  bots: { random: 'Random bot', greedy: 'Greedy bot', strong: 'Strong bot' },
  bot: 'Bot',
  openSeat: 'Open seat',
  formerPlayer: 'Former player',
  /** @type {(name: string, handle: string) => string} */
  withHandle: (name, handle) => `${name} (@${handle})`,
  /** @type {(name: string, place: number) => string} */
  numbered: (name, place) => `${name} ${number(place)}`,
};

export const results = {
  finished: 'Finished',
  youWin: 'You win',
  /** @param {string} name */
  wins: (name) => `${name} wins`,
  /** @param {string[]} winners */
  sharedWin: (winners) => `${list(winners)} share the win`,
};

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
    `You have done that too often. Try again in ${duration(retryAfter)}.`,
  headers_too_large:
    'Your browser sent more than the server takes. Clear its cookies for this site.',
  internal_error: 'Something went wrong on the server. Try again in a moment.',
  database_unavailable: 'The server is having trouble, and nothing was changed. Try again shortly.',
  outcome_unknown: 'It is not known whether that was saved. Reload the page to see.',
  server_busy: 'The server is busy. Try again in a moment.',
  server_outdated: 'The server is being updated. Try again in a moment.',
};

/** By a problem's `reason`, which is finer than its code. @type {ProblemSentences} */
export const reasons = {};

/** By the `pointer` of a field that is wrong or missing. @type {ProblemSentences} */
export const wrongFields = {};
