// What the log says about a game.
/** @import { Entry, View } from '../api/types.js' */

/**
 * The entries that no undo has taken back.
 * @param {Entry[]} entries
 */
export function standing(entries) {
  const undone = new Set(entries.flatMap(({ undoes }) => undoes ?? []));
  return entries.filter(({ version }) => !undone.has(version));
}

/** @param {Entry[]} entries */
export const eventsIn = (entries) => entries.flatMap(({ events }) => events);

/** @param {Entry[]} entries */
export const scoresIn = (entries) => eventsIn(entries).filter(({ type }) => type === 'score');

/**
 * The version of the player's last move, or 0.
 * @param {View} game
 * @param {Entry[]} entries
 */
export const lastOwnMove = (game, entries) =>
  entries.findLast(({ move, seat, by_bot }) => move && !by_bot && game.you.includes(seat ?? -1))
    ?.version ?? 0;

/** @type {(entries: Entry[], seat: number) => string} Why a seat was forfeited. */
export const forfeitReason = (entries, seat) =>
  entries.findLast((entry) => entry.kind === 'forfeit' && entry.seat === seat)?.reason ?? '';

/** The source of the points that a fork starts with, which its own log does not explain. */
export const BEFORE_FORK = 'before_fork';

/**
 * Each seat's points by what scored them, the largest source first.
 * @param {View} game
 * @param {Entry[]} entries
 */
export function pointsBySource(game, entries) {
  /** @type {Map<string, number[]>} */
  const sources = new Map();
  for (const { source, seat, points } of scoresIn(entries)) {
    const row = sources.get(source) ?? game.seats.map(() => 0);
    row[seat] += points;
    sources.set(source, row);
  }
  const earlier = game.seats.map(
    ({ seat, score }) => score - sum([...sources.values()].map((row) => row[seat])),
  );
  if (earlier.some(Boolean)) sources.set(BEFORE_FORK, earlier);
  return [...sources].sort(([, a], [, b]) => sum(b) - sum(a));
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The scores after each entry that changed one, worked back from the present.
 * @param {View} game
 * @param {Entry[]} entries
 */
export function scoresOverTime(game, entries) {
  const scores = game.seats.map(({ score }) => score);
  const steps = [];
  for (const entry of entries.toReversed()) {
    const paid = scoresIn([entry]);
    if (paid.length) steps.push({ version: entry.version, scores: [...scores] });
    for (const { seat, points } of paid) scores[seat] -= points;
  }
  return [...steps, { version: 0, scores }].reverse();
}
