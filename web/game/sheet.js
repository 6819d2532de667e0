// Numbers with a column for each seat.
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { number } from '../words/format.js';

/** @param {number | string} [value] */
const cell = (value) => (typeof value === 'number' ? number(value) : value);

/** @param {{view: import('../api/types.js').View, title: string, rows: [string, (number | string)[]][]}} props */
export const Sheet = ({ view, title, rows }) =>
  rows.length > 0 &&
  html`<div class="sheet" tabindex="0" role="group" aria-label=${title}>
    <table>
      <caption>${title}</caption>
      <thead>
        <tr>
          <td></td>
          ${view.seats.map(
            ({ seat }) =>
              html`<th scope="col"><${Emblem} seat=${seat} /><bdi>${seatName(view, seat)}</bdi></th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([label, points]) =>
            html`<tr>
              <th scope="row">${label}</th>
              ${view.seats.map(({ seat }) => html`<td>${cell(points[seat])}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
