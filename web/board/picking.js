// The player's hand over the board: which tool it holds, and which target it has picked.
/** @import { Draft } from '../game/draft.js' */
/** @import { Atlas } from './atlas.js' */
/** @import { Target, Tool } from './tools.js' */
import { useMemo } from 'preact/hooks';
import { sameMove } from '../game/draft.js';
import { useChoice } from '../ui/hooks.js';
import { sortMoves, toolKey } from './tools.js';

/** @typedef {ReturnType<typeof usePicking>} Picking */

/**
 * @param {Draft} draft
 * @param {Atlas} atlas
 */
export function usePicking({ moves, chosen, choose, depth }, atlas) {
  const { tools, loose } = useMemo(() => sortMoves(moves, atlas), [moves.length, atlas]);
  const [held, hold] = useChoice(`${atlas.view.version} ${depth}`, '');
  const wanted = chosen ? toolKey(chosen) : held;
  /** @type {Tool | undefined} */
  const tool = tools.find(({ key }) => key === wanted) ?? tools[0];
  const targets = tool?.targets ?? [];
  const picked = useMemo(
    () => targets.find((target) => target.moves.some((move) => sameMove(move, chosen))),
    [tool, chosen],
  );

  /**
   * A second tap turns a tile, and lets go of anything else. A tile that moves keeps its rotation.
   * @param {Target} target
   */
  function pick(target) {
    const ways = target.moves;
    const current = ways.findIndex(({ rotation }) => rotation === chosen?.rotation);
    hold(toolKey(ways[0]));
    if (target !== picked) choose(ways[Math.max(0, current)]);
    else choose('rotation' in ways[0] ? ways[(current + 1) % ways.length] : null);
  }

  /** @param {Tool} other A picked place stays picked if the other tool can go there too. */
  function takeUp(other) {
    hold(other.key);
    choose(other.targets.find(({ key }) => key === picked?.key)?.moves[0] ?? null);
  }

  return { tools, loose, tool, targets, picked, pick, takeUp };
}
