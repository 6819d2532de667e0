// Who sits where, as the API takes it: "me", "open", "player:NAME" or "bot:LEVEL".
/** @import { Ruleset } from '../api/types.js' */
import { Field, IconButton, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { UsernameField } from '../ui/username-field.js';
import * as say from '../words/en.js';

const INVITATION = 'player:';
const USUAL_BOT = 'bot:greedy';

/**
 * Adds bots or drops the last seats until the ruleset takes their number.
 * @param {string[]} seats
 * @param {Ruleset} ruleset
 */
export function fitSeats(seats, { min_seats, max_seats }) {
  const length = Math.min(Math.max(seats.length, min_seats), max_seats);
  return Array.from({ length }, (_, seat) => seats[seat] ?? USUAL_BOT);
}

/** Whether different people will play, each on a device of their own. @param {string[]} seats */
export function isBetweenPeople(seats) {
  const guests = seats.filter((holder) => holder === 'open' || holder.startsWith(INVITATION));
  return guests.length + Number(seats.includes('me')) > 1;
}

/**
 * @param {object} props
 * @param {number} props.seat
 * @param {string} props.holder
 * @param {(holder: string) => void} props.set
 * @param {string} props.pointer The holder's place in the request.
 * @param {string} [props.without] A holder that is not offered.
 */
export function HolderFields({ seat, holder, set, pointer, without }) {
  const words = say.seating;
  const invited = holder.startsWith(INVITATION);
  return html`<div class="holder-fields">
    <${Field} label=${words.seat(seat + 1)} value=${invited ? INVITATION : holder} onChange=${onValue(set)}
      choices=${Object.entries(words.holders).filter(([one]) => one !== without)} />
    ${
      invited &&
      html`<${UsernameField} label=${words.invitee(seat + 1)} help=${words.inviteeRule} pointer=${pointer}
        value=${holder.slice(INVITATION.length)} onChange=${(/** @type {string} */ name) => set(INVITATION + name)} />`
    }
  </div>`;
}

/** @param {{seats: string[], ruleset: Ruleset, onChange: (seats: string[]) => void}} props */
export const SeatFields = ({ seats, ruleset, onChange }) =>
  html`<ol class="columns">
      ${seats.map(
        (holder, seat) =>
          html`<li class="seat-row">
            <${Emblem} seat=${seat} />
            <${HolderFields} seat=${seat} holder=${holder} pointer="/seats/${seat}"
              set=${(/** @type {string} */ other) => onChange(seats.with(seat, other))} />
            ${
              seats.length > ruleset.min_seats &&
              html`<${IconButton} icon="close" label=${say.seating.remove(seat + 1)}
                onClick=${() => onChange(seats.toSpliced(seat, 1))} />`
            }
          </li>`,
      )}
    </ol>
    ${
      seats.length < ruleset.max_seats &&
      html`<div><button type="button" onClick=${() => onChange([...seats, USUAL_BOT])}>${say.seating.add}</button></div>`
    }`;
