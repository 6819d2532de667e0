// What stands on the land: figures, walls and towers.
/** @import { Point } from '../api/types.js' */
/** @import { Atlas, Place } from './atlas.js' */
import { piecePicture } from '../api/catalog.js';
import { html } from '../ui/html.js';
import { number } from '../words/format.js';
import { moveTo, SIZE, squareKey } from './geometry.js';
import { groupBy } from './tools.js';

const FLOOR_HEIGHT = 7;
const MAX_FLOORS_DRAWN = 4;

/** From a figure's middle to its feet. */
const FEET = 11;

/** @typedef {Place & {figure: string, seat: number | null}} Figure */

/** @param {{name: string, seat?: number | null, class?: string, raised?: number}} props Centred on the origin. */
export const Sprite = ({ name, seat, class: kind, raised = 0 }) =>
  html`<image class=${kind} href=${piecePicture(name, seat)} x=${-SIZE / 2} y=${-SIZE / 2 - raised}
    width=${SIZE} height=${SIZE} />`;

/**
 * Figures that share a point stand round it in rows.
 * @param {number} index
 * @param {number} count
 */
function inCrowd(index, count) {
  const columns = count <= 3 ? count : Math.ceil(Math.sqrt(count * 1.6));
  const rows = Math.ceil(count / columns);
  const x = ((index % columns) - (columns - 1) / 2) * 20;
  const y = (Math.floor(index / columns) - (rows - 1) / 2) * 17;
  return `scale(${Math.min(1, 4 / columns)})${moveTo({ x, y })}`;
}

/** @type {(atlas: Atlas, figure: Figure) => number} How far a tower raises the figure on it. */
function heightOf({ view }, figure) {
  if (figure.spot !== 'T') return 0;
  const tower = view.state.towers.find(
    (/** @type {Point} */ one) => squareKey(one) === squareKey(figure),
  );
  return Math.min(tower.floors, MAX_FLOORS_DRAWN) * FLOOR_HEIGHT + FEET;
}

/** @param {{atlas: Atlas, figures: Figure[]}} props */
export function Figures({ atlas, figures }) {
  const standing = figures.map((figure) => ({
    ...figure,
    point: atlas.pointOf(figure),
    height: heightOf(atlas, figure),
  }));
  standing.sort((a, b) => a.point.y - b.point.y);
  return groupBy(standing, ({ point }) => squareKey(point)).flatMap(([key, crowd]) =>
    crowd.map(({ figure, seat, side, point, height }, index) => {
      const name = side && figure === 'follower' ? 'guard' : figure;
      return html`<g key="${key} ${index} ${name}" transform=${moveTo(point) + inCrowd(index, crowd.length)}>
        <${Sprite} class="figure" name=${name} seat=${seat} raised=${height} />
      </g>`;
    }),
  );
}

/** @param {string} [side] */
export const alongSide = (side) => (side === 'E' || side === 'W' ? 'rotate(90)' : '');

/** @param {{atlas: Atlas, walls?: (Point & {side: string, kind: string})[]}} props */
export const Walls = ({ atlas, walls = [] }) =>
  walls.map(
    (wall) =>
      html`<g transform=${moveTo(atlas.pointOf(wall)) + (wall.kind === 'wall' ? alongSide(wall.side) : '')}>
        <${Sprite} name=${wall.kind} />
      </g>`,
  );

/** @param {{atlas: Atlas, towers?: (Point & {floors: number})[]}} props The number is a tower's reach. */
export const Towers = ({ atlas, towers = [] }) =>
  towers
    .filter(({ floors }) => floors > 0)
    .map(
      ({ x, y, floors }) =>
        html`<g key=${squareKey({ x, y })} transform=${moveTo(atlas.pointOf({ x, y, spot: 'T' }))}>
          <g class="floors">
            ${Array.from(
              { length: Math.min(floors, MAX_FLOORS_DRAWN) },
              (_, floor) => html`<${Sprite} name="floor" raised=${floor * FLOOR_HEIGHT} />`,
            )}
            <text x="21" y="16">${number(floors)}</text>
          </g>
        </g>`,
    );
