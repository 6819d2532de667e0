// A turn that is being put together. Nothing is saved until it is confirmed: the server's preview
// says what each step would score, and which moves would come next.
/** @import { Move, View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { useMemo, useState } from 'preact/hooks';
import { useLoad } from '../ui/hooks.js';
import { scoresIn } from './history.js';

/**
 * @typedef {{moves: Move[], view?: View}} Step The turn's moves so far, and where they lead. There
 *   is no view if the server refuses the preview, as it does when that would show something hidden.
 * @typedef {ReturnType<typeof useDraft>} Draft
 */

/** @param {Move} move Without what `?include=labels` added. */
export function bare({ label: _label, text: _text, ...move }) {
  return move;
}

/** @type {(a: Move, b: Move | null) => boolean} */
export const sameMove = (a, b) => !!b && JSON.stringify(bare(a)) === JSON.stringify(bare(b));

/** @param {Move[]} moves */
const passIn = (moves) => moves.find(({ type }) => type === 'pass');

/**
 * The moves that the same seat has after a step.
 * @param {View} game
 * @param {Step} [step]
 */
function onward(game, step) {
  const turn = step?.view?.turn;
  return (turn?.seat === game.turn?.seat && turn?.moves) || [];
}

/**
 * Looks ahead from one position, asking the server once for each line of play.
 * @param {Play} play
 */
function lookahead({ feed, game }) {
  /** @type {Map<string, Promise<Step>>} */
  const known = new Map();
  /** @type {(moves: Move[]) => Promise<Step>} */
  async function ask(moves) {
    const step = { moves, view: await feed.preview(moves).catch(() => undefined) };
    const next = onward(game, step);
    // Nobody wants to be asked a question whose only answer is to pass.
    return next.length === 1 && passIn(next) ? look([...moves, bare(next[0])]) : step;
  }
  /** @param {Move[]} moves */
  function look(moves) {
    const key = JSON.stringify(moves);
    const step = known.get(key) ?? ask(moves);
    known.set(key, step);
    return step;
  }
  return look;
}

/** @type {{version: number, steps: Step[], chosen: Move | null}} */
const BLANK = { version: -1, steps: [], chosen: null };

/** @param {Play} play */
export function useDraft(play) {
  const { game, feed, acting } = play;
  const [kept, keep] = useState(BLANK);
  const { steps, chosen } = acting && kept.version === game.version ? kept : BLANK;
  /** @type {(steps: Step[], chosen?: Move | null) => void} */
  const set = (steps, chosen = null) => keep({ version: game.version, steps, chosen });
  const look = useMemo(() => lookahead(play), [game.version, !game.features]);

  const settled = steps.at(-1);
  const view = settled?.view ?? play.view;
  const moves = (acting && view.turn?.moves) || [];
  const next = chosen ?? passIn(moves);
  const line = next && [...(settled?.moves ?? []), bare(next)];
  const loaded = useLoad(() => line && look(line), [look, JSON.stringify(line)]);
  const outcome = loaded.fresh ? loaded.value : undefined;
  const following = onward(game, outcome);

  // Points come at the end of a turn, so they are shown as if the rest of it were passed.
  const rest = passIn(following);
  const ending = useLoad(() => outcome && rest && look([...outcome.moves, bare(rest)]), [outcome]);
  const last = (ending.fresh && ending.value) || outcome;

  return {
    view,
    moves,
    chosen,
    following,
    depth: steps.length,
    /** Whether there is a move to go on with, and its preview has come. */
    ready: !!outcome,
    scores: scoresIn(last?.view?.entries ?? []),
    /** @param {Move | null} move */
    choose: (move) => set(steps, move),
    takeBack: () => (chosen ? set(steps) : set(steps.slice(0, -1))),
    /** Goes on to the turn's next question. */
    advance: () => outcome && set([...steps, outcome]),
    /** @param {Move[]} more */
    confirm: (...more) => outcome && feed.send(game.version, [...outcome.moves, ...more.map(bare)]),
    /** A hint is for the saved position, so the steps so far are saved first. Undo takes them back. */
    async hint() {
      const { version } = settled ? await feed.send(game.version, settled.moves) : game;
      keep({ version, steps: [], chosen: await play.hint() });
    },
  };
}
