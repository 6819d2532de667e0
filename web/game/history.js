// What the log says about a game.
/** @import { Entry, View } from '../api/types.js' */

/**
 * The entries that nothing has taken back. An undo takes back one move, and a takeback every move
 * from the one that it names.
 * @param {Entry[]} entries
 */
export function standing(entries) {
  const undone = new Set(entries.flatMap(({ kind, undoes }) => (kind === 'undo' && undoes) || []));
  const takebacks = entries.filter(({ kind }) => kind === 'takeback');
  /** @param {number} version */
  const isTakenBack = (version) =>
    takebacks.some(({ undoes = 0, version: made }) => undoes <= version && version < made);
  return entries.filter(
    ({ version, move }) => !undone.has(version) && !(move && isTakenBack(version)),
  );
}

/** @param {Entry[]} entries Moves are numbered from this version on. */
export const startVersion = (entries) => entries.find(({ kind }) => kind === 'start')?.version ?? 1;

/** @param {Entry[]} entries */
export const eventsIn = (entries) => entries.flatMap(({ events }) => events);

/** @param {Entry[]} entries */
export const scoresIn = (entries) => eventsIn(entries).filter(({ type }) => type === 'score');

/**
 * The version of the player's last move, or 0. A queued turn counts only once another has followed
 * it, since the player has not yet seen what came before it.
 * @param {View} game
 * @param {Entry[]} entries
 */
export function lastOwnMove(game, entries) {
  const own = entries.filter(
    ({ move, seat, by_bot, via }) =>
      move && !by_bot && via !== 'forced_move' && game.you.includes(seat ?? -1),
  );
  let last = own.pop();
  if (last?.via !== 'plan') return last?.version ?? 0;
  while (own.at(-1)?.via === 'plan' && own.at(-1)?.version === (last?.version ?? 0) - 1)
    last = own.pop();
  return own.at(-1)?.version ?? 0;
}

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
