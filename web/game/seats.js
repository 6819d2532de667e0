// The players round the table, with their scores and their clocks.
/** @import { Seat, View } from '../api/types.js' */
/** @import { Children } from '../ui/html.js' */
/** @import { Play } from './screen.js' */
import { useEffect, useRef } from 'preact/hooks';
import { classes, html } from '../ui/html.js';
import { isYou } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { SeatName } from '../ui/player.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { ChessClock } from './clocks.js';
import { forfeitReason } from './history.js';

/** @typedef {(props: {view: View, seat: number}) => Children} Holdings */

/**
 * Why a seat's player is not at the table, if they are not.
 * @param {Play} play
 * @param {Seat} seat
 */
function absence({ view, entries }, { seat, status, away_until }) {
  if (status !== 'forfeited') return away_until ? [say.seatCard.onVacation] : [];
  const reason = say.seatCard.forfeits[forfeitReason(entries, seat)] ?? say.seatCard.forfeited;
  return view.turn ? [reason, say.seatCard.botPlays] : [reason];
}

/** @param {{play: Play, seat: Seat, holdings?: Holdings}} props */
function SeatCard({ play, seat: own, holdings }) {
  const { view, game } = play;
  const { seat, score, score_if_ended } = own;
  const toPlay = view.turn?.seat === seat;
  const forecast = view.turn && score_if_ended !== undefined && score_if_ended !== score;
  return html`<li class=${classes('seat', toPlay && 'to-play', own.status)} aria-current=${toPlay} tabindex="0">
    <${Emblem} seat=${seat} />
    <span class="who">
      <span><${SeatName} view=${view} seat=${seat} /></span>
      ${isYou(view, seat) && html`<small>${say.seatCard.you}</small>`}
    </span>
    <b class="score" key=${score}>${number(score)}</b>
    <span class="holdings">
      <${ChessClock} game=${game} seat=${seat} />
      ${absence(play, own).map((words) => html`<span class="tag">${words}</span>`)}
      ${holdings && html`<${holdings} view=${view} seat=${seat} />`}
    </span>
    ${
      forecast &&
      html`<small class="forecast" title=${say.seatCard.forecast}>
      ${number(score_if_ended)}<span class="wordy">${say.seatCard.ifItEnded}</span>
    </small>`
    }
  </li>`;
}

/** @param {{play: Play, holdings?: Holdings}} props */
export function Seats({ play, holdings }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    list.current
      ?.querySelector('.to-play')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [play.view.turn?.seat]);
  return html`<ol class="seats" ref=${list} aria-label=${say.screen.players}>
    ${play.view.seats.map((seat) => html`<${SeatCard} play=${play} seat=${seat} holdings=${holdings} />`)}
  </ol>`;
}
