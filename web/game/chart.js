// Scores over time. Each line has its own dashes, and ends in its seat's emblem.
/** @import { Entry, View } from '../api/types.js' */
import { piecePicture } from '../api/catalog.js';
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { scoresOverTime } from './history.js';

const PLOT = { left: 44, right: 304, top: 12, bottom: 160 };
const SEAT_COLOURS = 6;

/**
 * Round numbers that span a range in about four steps.
 * @param {number} least
 * @param {number} most
 */
function gridLines(least, most) {
  const rough = Math.max(1, (most - least) / 4);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, i) => (first + i) * step);
}

/** @param {{game: View, entries: Entry[]}} props */
export function ScoreChart({ game, entries }) {
  const steps = scoresOverTime(game, entries);
  const all = steps.flatMap(({ scores }) => scores);
  const grid = gridLines(Math.min(0, ...all), Math.max(...all));
  const span = grid[grid.length - 1] - grid[0];
  /** @param {number} version */
  const x = (version) => PLOT.left + ((PLOT.right - PLOT.left) * version) / game.version;
  /** @param {number} score */
  const y = (score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - grid[0])) / span;
  /** @param {number} seat */
  const line = (seat) =>
    `M${PLOT.left} ${y(steps[0].scores[seat])}` +
    steps.map(({ version, scores }) => `H${x(version)}V${y(scores[seat])}`).join('') +
    `H${PLOT.right}`;
  const summary = game.seats.map(({ seat, score }) => ({ name: seatName(game, seat), score }));
  return html`<svg class="chart" viewBox="0 0 320 182" role="img" aria-label=${say.ending.chartSummary(summary)}>
    ${grid.map(
      (score) =>
        html`<path class="grid" d="M${PLOT.left} ${y(score)}H${PLOT.right}" />
          <text x=${PLOT.left - 6} y=${y(score) + 4} text-anchor="end">${number(score)}</text>`,
    )}
    <text x=${PLOT.left} y="178">${say.ending.start}</text>
    <text x=${PLOT.right} y="178" text-anchor="end">${say.ending.end}</text>
    ${game.seats.map(
      ({ seat, score }) =>
        html`<path class="line seat-${seat % SEAT_COLOURS}" d=${line(seat)} />
          <image href=${piecePicture('seat', seat)} x=${PLOT.right - 8} y=${y(score) - 8} width="16" height="16" />`,
    )}
  </svg>`;
}
