// Each seat's own time: a running chess clock on its card, and the details in the Game panel.
/** @import { Seat, View } from '../api/types.js' */
import { useNow } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import * as say from '../words/en.js';
import { countdown, duration, HOUR } from '../words/format.js';

/**
 * The spare time that a seat has, in seconds. The server brings `bank_left` up to date only when a
 * turn ends, so for the seat to move it is worked out from the deadline.
 * @param {View} game
 * @param {Seat} seat
 * @param {number} now
 */
function spareTime({ turn }, { seat, bank_left = 0 }, now) {
  if (turn?.seat !== seat || !turn.deadline) return bank_left;
  return Math.min(bank_left, (Date.parse(turn.deadline) - now) / 1000);
}

/** @param {Seat} seat */
const hasClock = ({ bot, status }) => !bot && status === 'playing';

/** @param {{game: View, seat: number}} props */
function ClockFace({ game, seat }) {
  const running = game.turn?.seat === seat;
  const left = spareTime(game, game.seats[seat], useNow(running ? 0.5 : HOUR));
  return html`<span class=${classes('chess-clock', running && 'running')} role="timer"
    aria-label=${say.seatCard.clockOf(seatName(game, seat))}>
    ${left < HOUR ? countdown(left) : duration(left, 'narrow')}
  </span>`;
}

/** @param {{game: View, seat: number}} props Shown where the bank is all the time that there is. */
export const ChessClock = ({ game, seat }) =>
  game.turn &&
  game.clock?.per_turn === 0 &&
  hasClock(game.seats[seat]) &&
  html`<${ClockFace} game=${game} seat=${seat} />`;

/** @param {{game: View}} props */
export function ClockFacts({ game }) {
  const { clock, turn } = game;
  const now = useNow(1);
  if (!clock || !turn) return null;
  /** @param {Seat} seat */
  const factsOf = (seat) =>
    [
      turn.seat === seat.seat && turn.deadline && say.about.deadline(turn.deadline),
      clock.bank && say.about.spare(spareTime(game, seat, now)),
      seat.timeouts && say.about.timeouts(seat.timeouts),
      seat.away_until && say.about.awayUntil(seat.away_until),
    ].filter((fact) => typeof fact === 'string');
  const timed = game.seats.filter((seat) => hasClock(seat) && factsOf(seat).length);
  if (!timed.length) return null;
  return html`<h3>${say.about.clocks}</h3>
    <dl class="by-seat">
      ${timed.map((seat) => html`<dt>${seatName(game, seat.seat)}</dt><dd>${say.about.clockFacts(factsOf(seat))}</dd>`)}
    </dl>`;
}
