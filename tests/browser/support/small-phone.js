// The tightest case for a page: the smallest screen, and the longest usernames.
import { SMALL_PHONE, visit } from './browser.js';

export const visitSmall = (player, path) => visit(player, path, SMALL_PHONE);

/** A name of 32 wide letters, with no place to break a line. */
export const longName = (start) => start.padEnd(32, 'W');
