// Numbers, plurals, lists, dates and durations, as the catalogue's language writes them.

/** The language of the catalogue. A translation changes it here. */
export const LOCALE = 'en-GB';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** @type {[string, number][]} */
const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', 1],
];

const numbers = new Intl.NumberFormat(LOCALE);
const signedNumbers = new Intl.NumberFormat(LOCALE, { signDisplay: 'always' });
const cardinals = new Intl.PluralRules(LOCALE);
const ordinals = new Intl.PluralRules(LOCALE, { type: 'ordinal' });

/** Intl writes a hyphen, which is easy to miss before a score. @param {string} text */
const withMinusSign = (text) => text.replace('-', '−');

/** @param {number} value As "1,250" or "−3". */
export const number = (value) => withMinusSign(numbers.format(value));

/** @param {number} value As "+4" or "−3". */
export const signed = (value) => withMinusSign(signedNumbers.format(value));

/**
 * A text for each plural category of the language. A `#` in it stands for the number.
 * @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} Forms
 */

/** @type {(rules: Intl.PluralRules, count: number, forms: Forms) => string} */
const choose = (rules, count, forms) =>
  (forms[rules.select(count)] ?? forms.other).replace('#', number(count));

/**
 * `plural(3, { one: '# tile', other: '# tiles' })` is "3 tiles". Keep players' names out of the
 * forms, since a name may hold a `#`.
 * @type {(count: number, forms: Forms) => string}
 */
export const plural = (count, forms) => choose(cardinals, count, forms);

/**
 * `ordinal(2, { one: '#st', two: '#nd', few: '#rd', other: '#th' })` is "2nd".
 * @type {(place: number, forms: Forms) => string}
 */
export const ordinal = (place, forms) => choose(ordinals, place, forms);

/** @param {string[]} items As "a, b and c". */
export const list = (items) => new Intl.ListFormat(LOCALE).format(items);

/** @param {string[]} items As "a, b or c". */
export const alternatives = (items) =>
  new Intl.ListFormat(LOCALE, { type: 'disjunction' }).format(items);

/** @param {string} text */
export const capitalised = (text) =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(LOCALE));

/** @param {string | number} time As "25 Dec 2026", in the device's time zone. */
export const date = (time) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: 'medium' });

/** @param {string | number} time As "25 Dec, 15:04". */
export const dateTime = (time) =>
  new Date(time).toLocaleString(LOCALE, {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });

/**
 * The largest unit that fits and the next one down, as "1 hour 31 minutes". The rest is dropped, so
 * the text never promises more time than there is.
 * @param {number} seconds
 * @param {'long' | 'short' | 'narrow'} [unitDisplay] A narrow one is "1h 31m".
 */
export function duration(seconds, unitDisplay = 'long') {
  let rest = Math.max(0, Math.floor(seconds));
  const largest = UNITS.findIndex(([, size]) => size <= Math.max(rest, 1));
  const parts = UNITS.slice(largest, largest + 2).flatMap(([unit, size], index) => {
    const count = Math.floor(rest / size);
    rest %= size;
    if (index > 0 && count === 0) return [];
    return count.toLocaleString(LOCALE, { style: 'unit', unit, unitDisplay });
  });
  return new Intl.ListFormat(LOCALE, { type: 'unit', style: 'narrow' }).format(parts);
}

/** @param {number} seconds As a chess clock shows them, "14:07", and never rounded up. */
export function countdown(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  const rest = (whole % MINUTE).toLocaleString(LOCALE, { minimumIntegerDigits: 2 });
  return `${number(Math.floor(whole / MINUTE))}:${rest}`;
}

/** @param {string | number} time In the past, as "3 days ago" or "yesterday". */
export function ago(time) {
  const seconds = Math.max(0, (Date.now() - new Date(time).getTime()) / 1000);
  const [unit, size] = UNITS.find(([, length]) => length <= seconds) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' }).format(
    -Math.floor(seconds / size),
    /** @type {Intl.RelativeTimeFormatUnit} */ (unit),
  );
}
