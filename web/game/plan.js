// The turns that a player has queued, and what became of the last ones.
/** @import { Move, View } from '../api/types.js' */
/** @import { GameFeed } from './feed.js' */
import { get } from '../api/client.js';
import { useChoice, useLoad } from '../ui/hooks.js';
import * as say from '../words/en.js';

export const MAX_PLANNED_TURNS = 8;

/**
 * @typedef {{outcome: 'played' | 'dropped', version: number, turn: number, reason: string}} Outcome
 * @typedef {{turns: Move[][], when: string, holds: boolean[], last: Outcome | null}} StoredPlan
 * @typedef {ReturnType<typeof usePlan>} Plan
 */

/** @type {StoredPlan} */
const NONE = { turns: [], when: 'undisturbed', holds: [], last: null };

/** @type {(a: Move[], b: Move[]) => boolean} */
const sameTurn = (a, b) =>
  a.length === b.length &&
  a.every((move, i) => Object.entries(move).every(([name, value]) => b[i][name] === value));

/**
 * A plan changes no version, but each version may change which of its turns hold.
 * @param {GameFeed} feed
 * @param {View} game
 */
export function usePlan(feed, game) {
  const possible = game.options.hand > 0 && game.you.length > 0 && !!game.turn;
  const load = (/** @type {AbortSignal} */ signal) =>
    get(`${feed.path}/plan`, { seat: feed.seat }, signal);
  const loaded = useLoad((signal) => (possible ? load(signal) : NONE), [possible, game.version]);
  const [saved, setSaved] = useChoice(
    game.version,
    /** @type {StoredPlan | undefined} */ (undefined),
  );
  /** @type {StoredPlan} */
  const plan = saved ?? loaded.value ?? NONE;

  /** @type {(turns: Move[][], when?: string) => Promise<void>} */
  const save = async (turns, when = plan.when) =>
    setSaved(
      await feed.write(
        turns.length ? 'PUT' : 'DELETE',
        'plan',
        turns.length ? { turns, when } : undefined,
        game.version,
      ),
    );

  /**
   * Saving judges every turn afresh, so those that no longer hold are left out.
   * @type {(stored: StoredPlan, order?: number[]) => Move[][]}
   */
  const holding = ({ turns, holds }, order = [...turns.keys()]) =>
    order.filter((index) => holds[index]).map((index) => turns[index]);

  return {
    ...plan,
    possible,
    /** @param {Move[]} turn Goes after those that are queued, here or on another device. */
    async add(turn) {
      const stored = await get(`${feed.path}/plan`, { seat: feed.seat });
      const turns = holding(stored);
      if (turns.some((other) => sameTurn(turn, other))) throw new Error(say.plans.alreadyQueued);
      await save([...turns, turn], stored.when);
    },
    /** @param {number[]} order The indexes of the turns to keep. */
    arrange: (order) => save(holding(plan, order)),
    /** @param {string} when */
    setCondition: (when) => save(plan.turns, when),
  };
}

/** @param {Outcome} last */
export const outcomeSentence = ({ outcome, turn, reason }) =>
  outcome === 'played'
    ? say.plans.played(turn)
    : (say.plans.dropped[reason] ?? say.plans.droppedOtherwise);
