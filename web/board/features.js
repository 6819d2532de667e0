// A feature lit up on the board, and what it is worth.
/** @import { Feature, Segment, View } from '../api/types.js' */
/** @import { Atlas } from './atlas.js' */
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { layerOf, LINE_WIDTH } from './atlas.js';
import { boundsOf, cornerOf, SIZE, squareKey } from './geometry.js';
import { groupBy } from './tools.js';

/** @type {(segment: Segment, paint: string, spread?: number) => unknown} */
const stencil = ({ form, path }, paint, spread = 1) =>
  html`<path d=${path} fill=${form === 'line' ? 'none' : paint} stroke=${paint} stroke-linejoin="round"
    stroke-width=${form === 'line' ? LINE_WIDTH : spread} />`;

/**
 * A mask for some segments of a tile. A field's outline is only a sketch, so it is spread until it
 * meets the tile's other segments.
 * @type {(segments: Segment[], lit: Segment[]) => unknown[]}
 */
function stencils(segments, lit) {
  const layer = layerOf(lit[0]);
  const others = segments.filter((one) => !lit.includes(one));
  return [
    layer === 0 && lit.map((one) => stencil(one, '#fff', 0.6 * SIZE)),
    others.filter((one) => layerOf(one) <= layer).map((one) => stencil(one, '#000', LINE_WIDTH)),
    lit.map((one) => stencil(one, '#fff')),
    others.filter((one) => layerOf(one) > layer).map((one) => stencil(one, '#000')),
  ];
}

/** @param {{atlas: Atlas, feature?: Feature}} props */
export function Glow({ atlas, feature }) {
  if (!feature) return null;
  const { left, top, right, bottom } = boundsOf(feature.segments, 0);
  const box = {
    ...cornerOf({ x: left, y: top }),
    width: (right - left) * SIZE,
    height: (bottom - top) * SIZE,
  };
  const tiles = groupBy(feature.segments, squareKey).map(([, parts]) => {
    const { segments = [], rotation = 0 } = atlas.tileAt(parts[0]) ?? {};
    const lit = parts.map(({ segment }) => segments[segment]);
    return html`<svg ...${cornerOf(parts[0])} width=${SIZE} height=${SIZE}>
      <g transform="rotate(${rotation} ${SIZE / 2} ${SIZE / 2})">${stencils(segments, lit)}</g>
    </svg>`;
  });
  return html`<mask id="glow">${tiles}</mask><rect class="glow" mask="url(#glow)" ...${box} />`;
}

/** @param {{view: View, feature: Feature}} props */
export const FeatureNote = ({ view, feature }) =>
  html`<span><b>${say.worth.title(feature)}.</b> ${say.worth.points(feature)}</span>
    <span class="causes">${say.scoring.breakdown(feature.causes ?? [])}</span>
    ${feature.holders.map(
      (holder) =>
        html`<span class="holder">
          <${Emblem} seat=${holder.seat} /><bdi>${seatName(view, holder.seat)}</bdi>
          <span>${say.worth.holder(holder)}</span>
        </span>`,
    )}`;
