// The player's hand over the board: which tool it holds, and which target it has picked.
/** @import { Draft } from '../game/draft.js' */
/** @import { Atlas } from './atlas.js' */
/** @import { Target, Tool } from './tools.js' */
import { useMemo } from 'preact/hooks';
import { sameMove } from '../game/draft.js';
import { useChoice } from '../ui/hooks.js';
import { squareKey } from './geometry.js';
import { isCrowded, sortMoves, thinnedOut, toolKey } from './tools.js';

/** @typedef {ReturnType<typeof usePicking>} Picking */

/**
 * @param {Draft} draft
 * @param {Atlas} atlas
 */
export function usePicking({ moves, chosen, choose, depth, takeBack }, atlas) {
  const { tools, loose } = useMemo(() => sortMoves(moves, atlas), [moves.length, atlas]);
  const question = `${atlas.view.version} ${depth}`;
  const [held, hold] = useChoice(question, '');
  const wanted = chosen ? toolKey(chosen) : held;
  /** @type {Tool | undefined} */
  const tool = tools.find(({ key }) => key === wanted) ?? tools[0];
  const picked = useMemo(
    () => tool?.targets.find((target) => target.moves.some((move) => sameMove(move, chosen))),
    [tool, chosen],
  );

  // Where spots are too many to tell apart, as after a portal, a tile is opened first.
  const [lastOpened, open] = useChoice(question, '');
  const crowded = !!tool && isCrowded(tool);
  const opened = crowded ? (picked ? squareKey(picked.place) : lastOpened) : '';
  const targets = useMemo(
    () => (crowded ? thinnedOut(tool.targets, opened) : (tool?.targets ?? [])),
    [tool, opened],
  );

  /**
   * A second tap turns a tile, and lets go of anything else. A tile that moves keeps its rotation.
   * @param {Target} target
   */
  function pick(target) {
    const ways = target.moves;
    const current = ways.findIndex(({ rotation }) => rotation === chosen?.rotation);
    hold(toolKey(ways[0]));
    open(squareKey(target.place));
    if (target.closed) choose(null);
    else if (target !== picked) choose(ways[Math.max(0, current)]);
    else choose('rotation' in ways[0] ? ways[(current + 1) % ways.length] : null);
  }

  /** @param {Tool} other A picked place stays picked if the other tool can go there too. */
  function takeUp(other) {
    hold(other.key);
    choose(other.targets.find(({ key }) => key === picked?.key)?.moves[0] ?? null);
  }

  const closeTile = () => open('');
  /** Undoes the last tap. There is none to undo at the start of a turn. */
  const back = !chosen && opened ? closeTile : chosen || depth > 0 ? takeBack : undefined;

  return { tools, loose, tool, targets, picked, pick, takeUp, back, crowded, opened };
}
