// A recorded position, drawn as the game's own table draws it, with what the log said of it.
/** @import { Entry, Point, View } from '../api/types.js' */
/** @import { Position } from './types.js' */
import { loadBox } from '../api/catalog.js';
import { Atlas } from '../board/atlas.js';
import { Figures, Towers, Walls } from '../board/figures.js';
import { boundsOf, SIZE, squareKey } from '../board/geometry.js';
import { TileImage } from '../board/land.js';
import { Line } from '../game/log.js';
import { entrySentences } from '../game/sentences.js';
import { tableFor } from '../tables/tables.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

/** Room for the walls and figures that reach over the outermost tiles, in squares. */
const MARGIN = 0.22;

/**
 * The players of a picture are called by their colours.
 * @param {Position} position
 * @returns {View}
 */
function viewOf({ ruleset, options, state }) {
  const seats = say.rulesPage.colours.map((name, seat) => ({
    seat,
    player: name,
    display_name: name,
  }));
  return /** @type {any} */ ({ ruleset, options, state, seats, you: [], turn: null });
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {import('../api/catalog.js').Box} [props.box] Figures are drawn once it has loaded.
 * @param {Point[]} props.marked All other tiles are dimmed.
 */
function Landscape({ view, box, marked }) {
  const { tiles, figures, walls, towers } = view.state;
  const atlas = box && new Atlas(view, box.tiles);
  const { left, top, right, bottom } = boundsOf(tiles, MARGIN);
  const [width, height] = [(right - left) * SIZE, (bottom - top) * SIZE];
  const bright = new Set(marked.map(squareKey));
  return html`<svg viewBox="${left * SIZE} ${top * SIZE} ${width} ${height}" width=${width * 0.8}
    aria-hidden="true">
    ${tiles.map(
      (/** @type {import('../api/types.js').LaidTile} */ laid) =>
        html`<g class=${bright.has(squareKey(laid)) ? undefined : 'dimmed'}>
          <${TileImage} ruleset=${view.ruleset} laid=${laid} />
        </g>`,
    )}
    ${atlas && html`<${Walls} atlas=${atlas} walls=${walls} /><${Towers} atlas=${atlas} towers=${towers} /><${Figures} atlas=${atlas} figures=${figures} />`}
  </svg>`;
}

/** @param {{position: Position}} props */
export function Picture({ position }) {
  const view = viewOf(position);
  const { value: box } = useLoad(() => loadBox(view.ruleset), [view.ruleset]);
  const sentences = entrySentences(view, /** @type {Entry} */ (position.entry));
  const Scene = box && tableFor(box).Scene;
  return html`<figure class="position">
    ${position.marked && html`<${Landscape} view=${view} box=${box} marked=${position.marked} />`}
    ${Scene && html`<div class="felt" inert><div class="cloth"><${Scene} view=${view} /></div></div>`}
    <figcaption>
      ${sentences.map((sentence) => html`<${Line} game=${view} ...${sentence} />`)}
    </figcaption>
  </figure>`;
}
