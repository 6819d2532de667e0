// The API's names and numbers as people say them.
/** @import { View } from '../api/types.js' */
import { seatName } from './names.js';

export { verdict } from '../game/verdict.js';
export { seatName };

/** @param {string} name Such as "big_follower". */
export const spaced = (name) => name.replaceAll('_', ' ');

/** @param {string} name */
export const titled = (name) => spaced(name).replace(/^./, (first) => first.toUpperCase());

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} number */
export const numeral = (number) => number.toLocaleString('en');

/** @param {number} number */
export const signed = (number) => `${number < 0 ? '−' : '+'}${numeral(Math.abs(number))}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat('en-GB').format(items);

/** @param {string} time */
export const dated = (time) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });

/** @param {string} time */
export const timed = (time) =>
  new Date(time).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 60);
  if (minutes < 1) return 'under a minute';
  if (minutes < 60) return counted(minutes, 'minute');
  return hours < 48 ? counted(hours, 'hour') : counted(Math.round(hours / 24), 'day');
}

/**
 * Puts names in place of the seats that one of the server's sentences mentions.
 * @param {View} view
 * @param {string} sentence
 */
export const withNames = (view, sentence) =>
  sentence.replace(/\b[Ss]eat (\d+)/g, (words, seat) =>
    view.seats[seat] ? seatName(view, Number(seat)) : words,
  );

/**
 * As withNames, and without coordinates, for where the board is there to be looked at.
 * @param {View} view
 * @param {string} sentence
 */
export const plainly = (view, sentence) =>
  withNames(view, sentence.replace(/ at -?\d+,-?\d+( [NESWCI12]{1,3}\b)?(, turned \d+)?/g, ''));
