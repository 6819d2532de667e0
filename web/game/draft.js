// A turn that is being put together. Nothing is saved until it is confirmed: the server's preview
// says what each step would score, and which moves would come next.
/** @import { Move, View } from '../api/types.js' */
/** @import { GameFeed } from './feed.js' */
/** @import { Play } from './screen.js' */
import { useMemo, useRef, useState } from 'preact/hooks';
import { Problem } from '../api/client.js';
import { useLoad } from '../ui/hooks.js';
import { scoresIn } from './history.js';

/**
 * @typedef {object} Step
 * @property {Move[]} moves The turn's moves so far.
 * @property {View} [view] Where they lead. There is none if that would show something hidden.
 * @property {View} [skipped] The position in which the last move left nothing to do but pass.
 */

/**
 * @typedef {{version: number, steps: Step[], chosen: Move | null, holding?: string}} Kept
 * @typedef {ReturnType<typeof useDraft>} Draft
 */

/** @param {Move} move Without what `?include=labels` added. */
export function bare({ label: _label, text: _text, ...move }) {
  return move;
}

/** @type {(a: Move, b: Move | null) => boolean} */
export const sameMove = (a, b) => !!b && JSON.stringify(bare(a)) === JSON.stringify(bare(b));

/** @param {Move[]} moves */
export const passIn = (moves) => moves.find(({ type }) => type === 'pass');

/**
 * The moves that the same seat has after a step.
 * @param {View} game
 * @param {Step} [step]
 */
function onward(game, step) {
  const turn = step?.view?.turn;
  return (turn?.seat === game.turn?.seat && turn?.moves) || [];
}

/** @type {(feed: GameFeed, moves: Move[]) => Promise<View | undefined>} */
const previewUnlessHidden = (feed, moves) =>
  feed.preview(moves).catch((error) => {
    if (error instanceof Problem && error.reason === 'would_reveal') return undefined;
    throw error;
  });

/**
 * Looks ahead from one position. It asks the server once for each line of play, and again only
 * if that failed.
 * @param {Play} play
 */
function lookahead({ feed, game }) {
  /** @type {Map<string, Promise<Step>>} */
  const known = new Map();
  /** @type {(moves: Move[]) => Promise<Step>} */
  async function ask(moves) {
    const step = { moves, view: await previewUnlessHidden(feed, moves) };
    const next = onward(game, step);
    if (next.length !== 1 || !passIn(next)) return step;
    // Nobody wants to be asked a question whose only answer is to pass.
    return { skipped: step.view, ...(await look([...moves, bare(next[0])])) };
  }
  /** @param {Move[]} moves */
  function look(moves) {
    const key = JSON.stringify(moves);
    const step = known.get(key) ?? ask(moves);
    known.set(key, step);
    step.catch(() => known.delete(key));
    return step;
  }
  return look;
}

/** @type {Kept} */
const BLANK = { version: -1, steps: [], chosen: null };

/** @param {View} game Who is to lay which tile. */
const holdingIn = ({ turn, state }) => `${turn?.seat} ${state.drawn}`;

/**
 * What is left of a draft in a game's present position. If the game has moved on, as it does while
 * a player plans, a tile stays on its square as long as it fits there.
 * @param {Kept} kept
 * @param {View} game
 * @returns {Kept}
 */
function remainsOf(kept, game) {
  if (kept.version === game.version) return kept;
  const first = kept.steps[0]?.moves[0] ?? kept.chosen;
  if (!first || !('rotation' in first) || kept.holding !== holdingIn(game)) return BLANK;
  return { ...BLANK, chosen: game.turn?.moves?.find((move) => sameMove(move, first)) ?? null };
}

/**
 * Where a line of moves leads. Points come at the end of a turn, so `ending` is the position as if
 * the rest of the turn were passed.
 * @param {Play} play
 * @param {Move[]} [line]
 */
function usePreviews(play, line) {
  const { game } = play;
  const look = useMemo(() => lookahead(play), [game.version, game.turn?.seat, !game.features]);
  const first = useLoad(() => line && look(line), [look, JSON.stringify(line)]);
  const outcome = first.fresh ? first.value : undefined;
  const following = onward(game, outcome);
  const rest = passIn(following);
  const second = useLoad(
    () => (outcome && rest ? look([...outcome.moves, bare(rest)]) : outcome),
    [outcome],
  );
  const failed = [first, second].find(({ fresh, error }) => fresh && error);
  return {
    outcome,
    following,
    ending: rest ? (second.fresh ? second.value : undefined) : outcome,
    /** Asks again. It is there only after a preview has failed. */
    retry: failed?.reload,
  };
}

/** @param {Play} play */
export function useDraft(play) {
  const { game, feed, acting } = play;
  const [kept, keep] = useState(BLANK);
  const latest = useRef(kept);
  latest.current = kept;
  const { steps, chosen } = acting ? remainsOf(kept, game) : BLANK;
  /** @type {(steps: Step[], chosen?: Move | null) => void} */
  const set = (steps, chosen = null) =>
    keep({ version: game.version, steps, chosen, holding: holdingIn(game) });

  const settled = steps.at(-1);
  const view = settled?.view ?? play.view;
  const moves = (acting && view.turn?.moves) || [];
  const next = chosen ?? passIn(moves);
  const previews = usePreviews(play, next && [...(settled?.moves ?? []), bare(next)]);
  const { outcome, ending } = previews;

  /**
   * A hint is for the saved position, so the steps so far are saved first, and Undo takes them
   * back. The hint replaces the chosen move only if the player has not chosen again meanwhile.
   */
  async function hint() {
    const { version } = settled ? await feed.send(game.version, settled.moves) : game;
    const untouched = latest.current === kept;
    if (settled) keep((latest.current = { version, steps: [], chosen: latest.current.chosen }));
    const before = latest.current;
    const move = await play.hint();
    if (!untouched || latest.current !== before) return undefined;
    keep({ version, steps: [], chosen: move });
    return move;
  }

  /** @param {Move[]} more */
  async function confirm(...more) {
    if (!outcome) return;
    await feed.send(game.version, [...outcome.moves, ...more.map(bare)]);
    keep((now) => (now.version > game.version ? now : BLANK));
  }

  return {
    ...previews,
    view,
    moves,
    chosen,
    steps,
    depth: steps.length,
    /** Whether there is a move to go on with, and its preview has come. */
    ready: !!outcome,
    scores: scoresIn((ending ?? outcome)?.view?.entries ?? []),
    /** @param {Move | null} move */
    choose: (move) => set(steps, move),
    takeBack: () => (chosen ? set(steps) : set(steps.slice(0, -1))),
    /** Goes on to the turn's next question. */
    advance: () => outcome && set([...steps, outcome]),
    clear: () => keep(BLANK),
    confirm,
    hint,
  };
}
