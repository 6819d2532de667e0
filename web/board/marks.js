// What points things out on the board: new tiles, points just scored, and a feature lit up.
/** @import { Entry, Feature, Point, Segment, View } from '../api/types.js' */
/** @import { Atlas } from './atlas.js' */
import { piecePicture } from '../api/catalog.js';
import { scoresIn } from '../game/history.js';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { counted, seatName, signed, titled } from '../ui/words.js';
import { layerOf, LINE_WIDTH } from './atlas.js';
import { boundsOf, cornerOf, moveTo, SIZE, squareKey } from './geometry.js';
import { groupBy } from './tools.js';

const RECENT_ENTRIES = 6;

/**
 * Frames each tile that was laid after `since` in its seat's colour and emblem, or else the last.
 * @param {{entries: Entry[], since: number}} props
 */
export function FreshTiles({ entries, since }) {
  const laid = entries.flatMap(({ version, events }) =>
    events
      .filter(({ type }) => type === 'place_tile')
      .map(({ x, y, seat }) => ({ x, y, seat, version })),
  );
  return laid
    .filter(({ version }, index) => version > since || index === laid.length - 1)
    .map(
      (tile) =>
        html`<g key=${squareKey(tile)} class="fresh-tile seat-${tile.seat}" transform=${moveTo(cornerOf(tile))}>
          <rect class="halo" width=${SIZE} height=${SIZE} rx="4" />
          <rect width=${SIZE} height=${SIZE} rx="4" />
          <image href=${piecePicture('seat', tile.seat)} x="-10" y="-10" width="20" height="20" />
        </g>`,
    );
}

/** @param {{entries: Entry[]}} props Points rise from what scored them, and fade. */
export const RisingPoints = ({ entries }) =>
  entries.slice(-RECENT_ENTRIES).flatMap((entry) =>
    scoresIn([entry]).map(({ tiles, points, seat }, index) => {
      if (!tiles?.length || !points) return null;
      const { left, top, right, bottom } = boundsOf(tiles, 0);
      const middle = cornerOf({ x: (left + right) / 2, y: (top + bottom) / 2 + seat / 4 });
      return html`<g key="${entry.version}.${index}" transform=${moveTo(middle)}>
        <text class="rising seat-${seat}">${signed(points)}</text>
      </g>`;
    }),
  );

/** @param {{squares?: Point[]}} props The way that the dragon or the Ark has come. */
export const Trail = ({ squares = [] }) =>
  html`<polyline class="trail" points=${squares.map(({ x, y }) => `${(x + 0.5) * SIZE},${(y + 0.5) * SIZE}`).join(' ')} />`;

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
export const FeatureNote = ({ view, feature: { type, complete, tiles, worth, holders } }) =>
  html`<span><b>${titled(type)}</b>${complete && ', complete'}: ${counted(tiles, 'tile')}, worth <b>${worth}</b></span>
    ${holders.map(
      ({ seat, followers }) =>
        html`<span class="holder"><${Emblem} seat=${seat} /><bdi>${seatName(view, seat)}</bdi> ×${followers}</span>`,
    )}`;
