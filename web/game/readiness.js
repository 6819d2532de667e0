// What a game that has not begun still waits for.
/** @import { Seat, View } from '../api/types.js' */
import { serverNow } from '../api/server-time.js';

/** The seats that are open, or kept for somebody who has not answered. @param {View} game */
export const emptySeats = (game) =>
  game.seats.filter(({ status }) => status === 'open' || status === 'invited');

/** A built-in bot is always ready, and a person's word lapses. @param {Seat} seat */
export const isReady = ({ bot, ready_until }) =>
  !!bot || (!!ready_until && Date.parse(ready_until) > serverNow());

/** Whether the game is full, and waits for the viewer to be ready. @param {View} game */
export const asksIfReady = (game) =>
  game.status === 'open' &&
  !emptySeats(game).length &&
  game.you.some((seat) => !isReady(game.seats[seat]));
