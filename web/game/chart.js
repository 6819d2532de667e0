// A number for each seat, over the course of a game. Each line has its own dashes, and ends in its seat's emblem.
/** @import { Entry, View } from '../api/types.js' */
import { piecePicture } from '../api/catalog.js';
import { gridLines } from '../ui/grid-lines.js';
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { scoresOverTime } from './history.js';

const WIDTH = 320;
const PLOT = { left: 44, right: 304, top: 12, bottom: 160 };
const SEAT_COLOURS = 6;

/**
 * @param {object} props
 * @param {View} props.game
 * @param {{version: number, values: number[]}[]} props.steps Each holds until the next.
 * @param {number[]} props.grid The values that get a line, from the least up.
 * @param {(value: number) => string} props.format
 * @param {string} props.label
 * @param {(version: number) => void} [props.onPick]
 */
export function LineChart({ game, steps, grid, format, label, onPick }) {
  const span = grid[grid.length - 1] - grid[0];
  /** @param {number} version */
  const x = (version) => PLOT.left + ((PLOT.right - PLOT.left) * version) / game.version;
  /** @param {number} value */
  const y = (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - grid[0])) / span;
  /** @param {number} seat */
  const line = (seat) =>
    `M${PLOT.left} ${y(steps[0].values[seat])}` +
    steps.map(({ version, values }) => `H${x(version)}V${y(values[seat])}`).join('') +
    `H${PLOT.right}`;
  /** @param {MouseEvent} event */
  function pick({ clientX, currentTarget }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const across = ((clientX - left) / width) * WIDTH;
    onPick?.(Math.round(((across - PLOT.left) / (PLOT.right - PLOT.left)) * game.version));
  }
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} 182" role="img" aria-label=${label} onClick=${pick}>
    ${grid.map(
      (value) =>
        html`<path class="grid" d="M${PLOT.left} ${y(value)}H${PLOT.right}" />
          <text x=${PLOT.left - 6} y=${y(value) + 4} text-anchor="end">${format(value)}</text>`,
    )}
    <text x=${PLOT.left} y="178">${say.ending.start}</text>
    <text x=${PLOT.right} y="178" text-anchor="end">${say.ending.end}</text>
    ${game.seats.map(
      ({ seat }) =>
        html`<path class="line seat-${seat % SEAT_COLOURS}" d=${line(seat)} />
          <image href=${piecePicture('seat', seat)} x=${PLOT.right - 8} y=${y(steps[steps.length - 1].values[seat]) - 8}
            width="16" height="16" />`,
    )}
  </svg>`;
}

/** @param {{game: View, entries: Entry[]}} props */
export function ScoreChart({ game, entries }) {
  const steps = scoresOverTime(game, entries).map(({ version, scores }) => ({
    version,
    values: scores,
  }));
  const all = steps.flatMap(({ values }) => values);
  const summary = game.seats.map(({ seat, score }) => ({ name: seatName(game, seat), score }));
  return html`<${LineChart} game=${game} steps=${steps} grid=${gridLines(Math.min(0, ...all), Math.max(...all))}
    format=${number} label=${say.ending.chartSummary(summary)} />`;
}
