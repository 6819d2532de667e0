// The time until a turn's deadline, which is never rounded up.
/** @import { Turn } from '../api/types.js' */
import { serverNow } from '../api/server-time.js';
import { useNow } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import * as say from '../words/en.js';
import { countdown, duration, HOUR, MINUTE } from '../words/format.js';

const URGENT_SECONDS = 6 * HOUR;

/** @param {number} left */
function leftText(left) {
  if (left < 1) return say.clockTerms.timeUp;
  return say.clockTerms.left(left < HOUR ? countdown(left) : duration(left));
}

/** @param {{deadline: number}} props */
function Countdown({ deadline }) {
  const near = deadline - serverNow() < (HOUR + MINUTE) * 1000;
  const left = (deadline - useNow(near ? 1 : 10)) / 1000;
  return html`<span class=${classes('time-left', left < URGENT_SECONDS && 'urgent')}>
    <${Icon} name="clock" />${leftText(left)}
  </span>`;
}

/** @param {{turn: Turn | null}} props */
export const TimeLeft = ({ turn }) =>
  turn?.deadline && html`<${Countdown} deadline=${Date.parse(turn.deadline)} />`;
