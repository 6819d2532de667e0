// What players and seats are called on the screen.
/** @import { Seat, View } from '../api/types.js' */
import * as say from '../words/en.js';

/**
 * The display name if there is one, else the handle. It takes a seat, a message or an account.
 * @param {{display_name?: string | null, player?: string | null, name?: string | null}} person
 */
export const playerName = ({ display_name, player, name }) =>
  display_name || player || name || say.names.formerPlayer;

/** @param {Seat} seat */
function holderName(seat) {
  if (seat.player) return playerName(seat);
  if (seat.bot) return say.names.bots[seat.bot] ?? say.names.bot;
  return seat.status === 'open' ? say.names.openSeat : say.names.formerPlayer;
}

/**
 * No two seats get the same name. Different people with one display name also show their handles,
 * and the seats of one person, or of bots of one level, are numbered.
 * @param {Pick<View, 'seats'>} view
 * @param {number} seat
 */
export function seatName({ seats }, seat) {
  const own = seats[seat];
  const plain = holderName(own);
  const alike = seats.filter((other) => holderName(other) === plain);
  const same = alike.filter(({ player }) => player === own.player);
  const name =
    own.player && same.length < alike.length ? say.names.withHandle(plain, own.player) : plain;
  return same.length > 1 ? say.names.numbered(name, same.indexOf(own) + 1) : name;
}

/**
 * Whether a sentence may call this seat "you". A player with several seats reads their names.
 * @param {Pick<View, 'you'>} view
 * @param {number} seat
 */
export const isYou = ({ you }, seat) => you.length === 1 && you[0] === seat;
