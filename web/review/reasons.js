// Why one turn is better than another, told from what differs between the positions after them.
/** @import { View } from '../api/types.js' */
import { scoresIn, sum } from '../game/history.js';
import { seatName } from '../ui/names.js';
import * as say from '../words/en.js';

const MAX_REASONS = 2;

/** A follower in supply is weighed as this many points, only to put the reasons in order. */
const FOLLOWER_WEIGHT = 3;

/** @typedef {{seat: number, source: string, points: number}} Amount */

/** @type {(view: View) => Amount[]} What the turn that led here has scored. */
const scoredIn = (view) => /** @type {any[]} */ (scoresIn(view.entries ?? []));

/** @type {(view: View) => Amount[]} What the features would pay if the game ended here. */
const heldIn = ({ features = [], status }) =>
  status === 'finished'
    ? []
    : features.flatMap(({ type, holders }) =>
        holders.map(({ seat, points }) => ({ seat, source: type, points })),
      );

/**
 * @param {View} played The position after the turn that was played.
 * @param {View} best The position after the better one.
 * @param {number} mover
 * @returns {{text: string, weight: number}[]}
 */
function differences(played, best, mover) {
  const all = [played, best].flatMap((view) => [...scoredIn(view), ...heldIn(view)]);
  /** @type {(amountsIn: (view: View) => Amount[], seat: number, source: string) => number} */
  function gain(amountsIn, seat, source) {
    const [before, after] = [played, best].map((view) =>
      sum(
        amountsIn(view).map((one) => (one.seat === seat && one.source === source ? one.points : 0)),
      ),
    );
    return after - before;
  }
  const words = say.reasonsForTurn;
  return [...new Set(all.map(({ source }) => source))].flatMap((source) =>
    best.seats.map(({ seat }) => {
      const scored = gain(scoredIn, seat, source);
      const total = scored + gain(heldIn, seat, source);
      if (seat !== mover)
        return { text: words.denies(-total, source, seatName(best, seat)), weight: -total };
      return scored > 0
        ? { text: words.scores(scored, source), weight: Math.max(total, 1) }
        : { text: words.holds(total, source), weight: total };
    }),
  );
}

/** @type {(played: View, best: View, mover: number) => string} */
export function whyBetter(played, best, mover) {
  const [kept, keptByBest] = [played, best].map(({ state }) => state.supply?.[mover].follower ?? 0);
  const saved = keptByBest - kept;
  const reasons = [
    ...differences(played, best, mover),
    { text: say.reasonsForTurn.saves(saved), weight: saved * FOLLOWER_WEIGHT },
  ]
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_REASONS);
  if (!reasons.length) return say.reasonsForTurn.later;
  return say.reasonsForTurn.sentence(reasons.map(({ text }) => text));
}
