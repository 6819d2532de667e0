// The table of every tile game.
/** @import { Play, Table } from '../game/screen.js' */
import { useMemo } from 'preact/hooks';
import { Atlas } from '../board/atlas.js';
import { Board } from '../board/board.js';
import { usePicking } from '../board/picking.js';
import { Queue, QueuedTiles, usePlanning } from '../board/planning.js';
import { Stock, Supply } from '../board/stock.js';
import { TurnBar } from '../board/turn-bar.js';
import { useDraft } from '../game/draft.js';
import { News } from '../game/log.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import * as say from '../words/en.js';

/** @param {{play: Play}} props */
function CatchUp({ play: { entries, since, replay } }) {
  const laid = entries.filter(({ version, move }) => version > since && move && 'rotation' in move);
  if (!laid.length || replay.past) return null;
  return html`<button class="chip catch-up" onClick=${() => replay.seek(laid[0].version - 1, true)}>
    <${Icon} name="play" />${say.board.replay(laid.length)}
  </button>`;
}

/** @param {{play: Play}} props */
function Stage({ play: actual }) {
  const planning = usePlanning(actual);
  const { play } = planning;
  const draft = useDraft(play);
  const atlas = useMemo(() => new Atlas(draft.view, play.box.tiles), [draft.view]);
  const picking = usePicking(draft, atlas);
  const parts = { play, draft, picking, planning, atlas };
  return html`<section class="stage board" aria-label=${say.screen.table}>
      <${Board} ...${parts}><${QueuedTiles} play=${actual} /><//>
      <span class="chip tiles-left">${say.board.tilesLeft(draft.view.state.tiles_left)}</span>
      ${!draft.depth && !draft.chosen && html`<${CatchUp} play=${play} />`}
      <${News} play=${play} class="unseen" />
    </section>
    <${TurnBar} ...${parts} />`;
}

/** @type {Table} */
export const tiles = { Stage, Holdings: Supply, Stock, Queue };
