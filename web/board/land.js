// The tiles in sight: sharp SVG at rest, and bitmaps while the board moves or is seen from afar.
/** @import { LaidTile, Point } from '../api/types.js' */
/** @import { Camera } from './camera.js' */
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { tilePicture } from '../api/catalog.js';
import { html } from '../ui/html.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { arrivals, paintLand, pictureOf } from './bitmaps.js';
import { SIZE, squareKey, within } from './geometry.js';

const MAX_SVG_TILES = 220;

/** @param {{ruleset: string, laid: LaidTile}} props */
export const TileImage = ({ ruleset, laid: { tile, x, y, rotation } }) =>
  html`<image class="tile" href=${tilePicture(ruleset, tile, rotation)} x=${x * SIZE} y=${y * SIZE}
    width=${SIZE} height=${SIZE} />`;

/** @param {{box: import('../api/catalog.js').Box, id: string, rotation?: number}} props A tile off the board. */
export function TilePicture({ box, id, rotation = 0, ...rest }) {
  const edges = box.tiles.get(id)?.edges ?? [];
  const turned = edges.map((_, side) => edges[(side + 4 - rotation / 90) % 4]);
  return html`<img src=${tilePicture(box.name, id, rotation)} alt=${say.board.tile(turned)} ...${rest} />`;
}

/** @param {{camera: Camera, ruleset: string, tiles: LaidTile[], seen: LaidTile[]}} props */
function Bitmaps({ camera, ...land }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const arrived = useStore(arrivals);
  useLayoutEffect(() => {
    if (canvas.current) paintLand(canvas.current, camera.value, land);
  }, [camera.value, land.seen, arrived]);
  return html`<canvas class="layer" ref=${canvas}></canvas>`;
}

/** @param {{camera: Camera, ruleset: string, tiles: LaidTile[], ground?: Point[]}} props */
export function Land({ camera, ruleset, tiles, ground }) {
  const { transform, moving } = useStore(camera);
  const { sight } = camera;
  const seen = useMemo(
    () => tiles.filter((laid) => within(sight, laid)),
    [tiles, JSON.stringify(sight)],
  );
  const far = seen.length > MAX_SVG_TILES;
  // So that the pictures are there when a gesture begins.
  useEffect(() => void (far || seen.forEach((laid) => pictureOf(ruleset, laid))), [seen]);

  // The images stay, hidden, through a gesture: new ones would blink as they load.
  const images = useRef(/** @type {unknown} */ (null));
  images.current = useMemo(() => {
    if (moving) return images.current;
    return (
      !far &&
      seen.map(
        (laid) => html`<${TileImage} key=${squareKey(laid)} ruleset=${ruleset} laid=${laid} />`,
      )
    );
  }, [seen, moving]);

  const paving = ground
    ?.map(({ x, y }) => `M${x * SIZE} ${y * SIZE}h${SIZE}v${SIZE}h-${SIZE}z`)
    .join('');
  return html`<svg class="layer land" aria-hidden="true">
      <g transform=${String(transform)}>
        ${paving && html`<path class="floor" d=${paving} />`}
        <g visibility=${moving ? 'hidden' : 'visible'}>${images.current}</g>
      </g>
    </svg>
    ${(moving || far) && html`<${Bitmaps} camera=${camera} ruleset=${ruleset} tiles=${tiles} seen=${seen} />`}`;
}
