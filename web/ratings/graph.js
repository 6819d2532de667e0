// A rating after each of a player's last games.
import { gridLines } from '../ui/grid-lines.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { date } from '../words/format.js';

const PLOT = { left: 44, right: 312, top: 10, bottom: 100 };

/** @param {{points: {time: string, rating: number}[]}} props It takes two points or more. */
export function RatingGraph({ points }) {
  const ratings = points.map(({ rating }) => rating);
  const grid = gridLines(Math.min(...ratings), Math.max(...ratings));
  const last = points.length - 1;
  /** @param {number} index */
  const x = (index) => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  /** @param {number} rating */
  const y = (rating) =>
    PLOT.bottom -
    ((PLOT.bottom - PLOT.top) * (rating - grid[0])) / (grid[grid.length - 1] - grid[0]);
  return html`<svg class="chart" viewBox="0 0 320 122" role="img"
    aria-label=${say.ratings.graph(ratings[0], ratings[last], points.length)}>
    ${grid.map(
      (rating) =>
        html`<path class="grid" d="M${PLOT.left} ${y(rating)}H${PLOT.right}" />
          <text x=${PLOT.left - 6} y=${y(rating) + 4} text-anchor="end">${say.ratings.value({ rating })}</text>`,
    )}
    <text x=${PLOT.left} y="118">${date(points[0].time)}</text>
    <text x=${PLOT.right} y="118" text-anchor="end">${date(points[last].time)}</text>
    <path class="line seat-0" d="M${ratings.map((rating, index) => `${x(index)} ${y(rating)}`).join('L')}" />
  </svg>`;
}
