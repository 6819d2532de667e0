// Players in a table, the best first: a club's, a tournament's, or a game's leaders.
/** @import { Person } from './player.js' */
import { useState } from 'preact/hooks';
import { session } from '../api/session.js';
import * as say from '../words/en.js';
import { number, signed } from '../words/format.js';
import { Button } from './controls.js';
import { classes, html } from './html.js';
import { PlayerLink } from './player.js';

const ROWS_AT_FIRST = 32;

/**
 * The first items of a long list, and any later one that `keep` holds on to.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} keep
 * @returns {[T[], unknown]} Those to show, and the button for more.
 */
export function useFirstItems(items, keep) {
  const [count, setCount] = useState(ROWS_AT_FIRST);
  const shown = items.filter((item, index) => index < count || keep(item));
  const more = html`<div><${Button} onPress=${() => setCount(count * 4)}>${say.controls.showMore}<//></div>`;
  return [shown, shown.length < items.length && more];
}

/** @param {Person} person */
export const isMe = ({ player }) => !!player && player === session.value?.name;

/** @typedef {keyof typeof say.standings} Column */

/** @param {{column: Column}} props */
const Heading = ({ column }) =>
  html`<th scope="col" class=${classes(column === 'player' && 'player')} aria-label=${say.standings[column][1]}>${say.standings[column][0]}</th>`;

/** Phones have no tooltips, so short headings are spelt out below. @param {{columns: Column[]}} props */
function Legend({ columns }) {
  const short = columns
    .map((column) => say.standings[column])
    .filter(([head, full]) => head !== full);
  return short.length > 0 && html`<small>${short.map(say.controls.abbreviation).join(' ')}</small>`;
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {(Person & Record<string, any>)[]} props.rows
 * @param {Column[]} props.columns
 * @param {(row: any) => string | false} [props.note] What is said under a row's name.
 */
export function Ranking({ label, rows, columns, note }) {
  const [shown, more] = useFirstItems(rows, isMe);
  /** @type {(row: any, column: Column) => string} */
  const cell = (row, column) => {
    if (column === 'rating') return say.ratings.value(row);
    return (column === 'margin' && row.margin ? signed : number)(row[column]);
  };
  return html`<table class="player-table" aria-label=${label}>
      <thead>
        <tr>${['rank', 'player', ...columns].map((column) => html`<${Heading} column=${column} />`)}</tr>
      </thead>
      <tbody>
        ${shown.map(
          (row) =>
            html`<tr class=${classes(isMe(row) && 'own')}>
              <td>${number(row.rank)}</td>
              <th scope="row"><${PlayerLink} person=${row} /><small>${note?.(row)}</small></th>
              ${columns.map((column) => html`<td>${cell(row, column)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    ${more}<${Legend} columns=${columns} />`;
}
