// The players round the table, with their scores.
/** @import { Seat, Turn, View } from '../api/types.js' */
/** @import { Children } from '../ui/html.js' */
import { useEffect, useRef } from 'preact/hooks';
import { useNow } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { Emblem } from '../ui/pieces.js';
import { duration, numeral, seatName } from '../ui/words.js';

const URGENT_SECONDS = 6 * 3600;

/** @param {{turn: Turn | null}} props */
export function TimeLeft({ turn }) {
  const now = useNow();
  if (!turn?.deadline) return null;
  const left = (Date.parse(turn.deadline) - now) / 1000;
  return html`<span class=${classes('time-left', left < URGENT_SECONDS && 'urgent')}>
    <${Icon} name="clock" />${duration(left)} left
  </span>`;
}

/** @typedef {(props: {view: View, seat: number}) => Children} Holdings */

/** @param {{view: View, seat: Seat, holdings?: Holdings}} props */
function SeatCard({ view, seat: { seat, score, status, score_if_ended, away_until }, holdings }) {
  const toPlay = view.turn?.seat === seat;
  const notes = [
    view.you.length === 1 && view.you[0] === seat && 'you',
    status === 'forfeited' && 'forfeited',
    away_until && 'on vacation',
  ].filter(Boolean);
  const forecast = view.turn && score_if_ended !== undefined && score_if_ended !== score;
  return html`<li class=${classes('seat', toPlay && 'to-play')} aria-current=${toPlay} tabindex="0">
    <${Emblem} seat=${seat} />
    <span class="who"><bdi>${seatName(view, seat)}</bdi> <small>${notes.join(', ')}</small></span>
    <b class="score" key=${score}>${numeral(score)}</b>
    <span class="holdings">${holdings && html`<${holdings} view=${view} seat=${seat} />`}</span>
    ${
      forecast &&
      html`<small class="forecast" title="The score if the game ended now">
      ${numeral(score_if_ended)}<span class="wordy"> if it ended now</span>
    </small>`
    }
  </li>`;
}

/** @param {{view: View, holdings?: Holdings}} props */
export function Seats({ view, holdings }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    list.current
      ?.querySelector('.to-play')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [view.turn?.seat]);
  return html`<ol class="seats" ref=${list}  aria-label="Players">
    ${view.seats.map((seat) => html`<${SeatCard} view=${view} seat=${seat} holdings=${holdings} />`)}
  </ol>`;
}
