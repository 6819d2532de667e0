// Choosing a game's clock: a preset, and then the details that belong to its kind.
/** @import { Clock } from '../api/types.js' */
import { Check, Field, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { DAY, duration, HOUR, MINUTE } from '../words/format.js';

/** Nobody should find a short clock already running, or be able to stop it. */
const LIVE = { on_timeout: 'forfeit', vacation: false, ready: true };

/** @type {(per_turn: number) => Clock} */
const byTurn = (per_turn) => ({ per_turn, bank: 0, on_timeout: 'bot_move', vacation: true });

/** What the server gives a game between people that names no clock. */
export const USUAL_CLOCK = byTurn(3 * DAY);

/** @type {(Clock | null)[]} */
const PRESETS = [
  null,
  { ...LIVE, per_turn: 0, bank: 15 * MINUTE, increment: 0 },
  { ...LIVE, per_turn: 0, bank: 15 * MINUTE, increment: 10 },
  { ...LIVE, per_turn: 5 * MINUTE, bank: 0, on_timeout: 'bot_move' },
  ...[HOUR, 12 * HOUR, DAY].map(byTurn),
  USUAL_CLOCK,
  byTurn(7 * DAY),
];

const TOTALS = [5, 10, 15, 20, 30, 60].map((minutes) => minutes * MINUTE);
const INCREMENTS = [0, 5, 10, 30];
const LIVE_BANKS = [0, 5 * MINUTE, 15 * MINUTE];
const BANKS = [0, HOUR, DAY, 7 * DAY];

/**
 * Names the preset that a clock was made from, whatever details were changed since.
 * @param {Clock | null} clock
 */
function presetOf(clock) {
  if (!clock) return 'none';
  if (clock.per_turn) return String(clock.per_turn);
  return clock.increment ? 'chess_with_increment' : 'chess';
}

/** @param {Clock | null} clock */
function presetLabel(clock) {
  const summary = say.clockTerms.summary(clock);
  return clock?.ready ? say.clockTerms.live(summary) : summary;
}

/** @param {{clock: Clock, onChange: (clock: Clock) => void}} props */
function Details({ clock, onChange }) {
  const words = say.clockTerms;
  /** @type {(name: 'bank' | 'increment', times: number[], label: string, help?: string) => unknown} */
  const timeField = (name, times, label, help) =>
    html`<${Field} key=${label} label=${label} help=${help} value=${clock[name]}
      choices=${times.map((time) => [time, time ? duration(time) : words.none])}
      onChange=${onValue((time) => onChange({ ...clock, [name]: Number(time) }))} />`;
  const times = clock.per_turn
    ? [timeField('bank', clock.ready ? LIVE_BANKS : BANKS, words.spare, words.spareHelp)]
    : [
        timeField('bank', TOTALS, words.total, words.totalHelp),
        timeField('increment', INCREMENTS, words.increment),
      ];
  return html`${times}
    <${Field} label=${words.timeout} help=${words.timeoutRules[clock.on_timeout]}
      choices=${Object.entries(words.timeoutChoices)} value=${clock.on_timeout}
      onChange=${onValue((on_timeout) => onChange({ ...clock, on_timeout }))} />
    ${
      !clock.ready &&
      html`<${Check} label=${words.vacationsStop} checked=${clock.vacation}
        onChange=${() => onChange({ ...clock, vacation: !clock.vacation })} />`
    }`;
}

/**
 * @param {object} props
 * @param {Clock | null} props.clock
 * @param {(clock: Clock | null) => void} props.onChange
 * @param {boolean} [props.required] Whether a game without a clock is not offered.
 * @param {string} [props.liveHelp] What is said of a short clock.
 */
export function ClockFields({ clock, onChange, required, liveHelp = say.clockTerms.liveHelp }) {
  const presets = required ? PRESETS.filter(Boolean) : PRESETS;
  const offered = new Map([...presets, clock].map((one) => [presetOf(one), one]));
  return html`<${Field} label=${say.clockTerms.label} help=${clock?.ready && liveHelp}
      choices=${[...offered].map(([preset, one]) => [preset, presetLabel(one)])} value=${presetOf(clock)}
      onChange=${onValue((preset) => onChange(offered.get(preset) ?? null))} />
    ${clock && html`<${Details} clock=${clock} onChange=${onChange} />`}`;
}
