// Who sits where, as the API takes it: "me", "open", "player:NAME" or "bot:LEVEL".
/** @import { Ruleset } from '../api/types.js' */
import { Field, IconButton, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';

const INVITATION = 'player:';
const USUAL_BOT = 'bot:greedy';

const HOLDERS = [
  ['me', 'Me, on this device'],
  ['open', 'A friend, by link'],
  [INVITATION, 'A player, by name'],
  ['bot:random', 'Random bot (easy)'],
  [USUAL_BOT, 'Greedy bot (fair)'],
  ['bot:strong', 'Strong bot (hard)'],
];

/**
 * Adds bots or drops the last seats until the ruleset takes their number.
 * @param {string[]} seats
 * @param {Ruleset} ruleset
 */
export function fitSeats(seats, { min_seats, max_seats }) {
  const length = Math.min(Math.max(seats.length, min_seats), max_seats);
  return Array.from({ length }, (_, seat) => seats[seat] ?? USUAL_BOT);
}

/** @param {{seat: number, holder: string, set: (holder: string) => void, remove?: () => void}} props */
function SeatField({ seat, holder, set, remove }) {
  const invited = holder.startsWith(INVITATION);
  return html`<li class="inline">
    <${Emblem} seat=${seat} />
    <${Field} label="Seat ${seat + 1}" choices=${HOLDERS} value=${invited ? INVITATION : holder}
      onChange=${onValue(set)} />
    ${
      invited &&
      html`<${Field} label="Name for seat ${seat + 1}" required autocapitalize="none"
      value=${holder.slice(INVITATION.length)}
      onInput=${onValue((name) => set(INVITATION + name.trim()))} />`
    }
    ${remove && html`<${IconButton} icon="close" label="Remove seat ${seat + 1}" onClick=${remove} />`}
  </li>`;
}

/** @param {{seats: string[], ruleset: Ruleset, onChange: (seats: string[]) => void}} props */
export const SeatFields = ({ seats, ruleset, onChange }) =>
  html`<ol class="columns">
      ${seats.map(
        (holder, seat) =>
          html`<${SeatField} seat=${seat} holder=${holder}
            set=${(/** @type {string} */ other) => onChange(seats.with(seat, other))}
            remove=${seats.length > ruleset.min_seats && (() => onChange(seats.toSpliced(seat, 1)))} />`,
      )}
    </ol>
    ${
      seats.length < ruleset.max_seats &&
      html`<div><button type="button" onClick=${() => onChange([...seats, USUAL_BOT])}>Add a seat</button></div>`
    }`;
