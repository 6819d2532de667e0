// The seats of a game that has not begun. Its host may give an empty one to somebody else.
/** @import { Entry, Seat, View } from '../api/types.js' */
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { Dialog, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { playerName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { SeatLink } from '../ui/player.js';
import * as say from '../words/en.js';
import { emptySeats, isReady } from './readiness.js';
import { HolderFields } from './seat-fields.js';

/** @param {{game: View, seat: number, onClose: () => void}} props */
function ChangeSeat({ game, seat, onClose }) {
  const [holder, setHolder] = useState('player:');
  const save = () =>
    request('PUT', `/v1/games/${game.id}/seats/${seat}`, { body: { holder } }).then(onClose);
  return html`<${Dialog} title=${say.waitingRoom.changeSeat(seat + 1)} onClose=${onClose}>
    <${Form} submit=${say.waitingRoom.saveSeat} onSubmit=${save}>
      <${HolderFields} seat=${seat} holder=${holder} set=${setHolder} pointer="/holder" without="me" />
    <//>
  <//>`;
}

/** @type {(game: View, seat: Seat) => string} */
function notes(game, seat) {
  const words = say.waitingRoom;
  const asked = game.clock?.ready && game.status === 'open' && !emptySeats(game).length;
  return [
    game.you.includes(seat.seat) && words.you,
    seat.status === 'invited' && words.invited,
    asked && seat.player && (isReady(seat) ? words.ready : words.notReady),
  ]
    .filter(Boolean)
    .join(', ');
}

/**
 * The entry by which an open seat was given up, if that is the last that happened to it.
 * @type {(entries: Entry[], seat: Seat) => Entry | undefined}
 */
function refusalOf(entries, { seat, status }) {
  const last = entries.findLast((entry) => entry.seat === seat);
  return status === 'open' && last?.kind === 'leave' ? last : undefined;
}

/** @param {{game: View, entries: Entry[], hosting: boolean}} props */
export function RoomSeats({ game, entries, hosting }) {
  const [changing, setChanging] = useState(/** @type {number | null} */ (null));
  const words = say.waitingRoom;
  const changeable = hosting && game.status === 'open' ? emptySeats(game) : [];
  return html`<ol class="room-seats" aria-label=${words.players}>
      ${game.seats.map((seat) => {
        const refusal = refusalOf(entries, seat);
        return html`<li>
          <${Emblem} seat=${seat.seat} />
          <div>
            <${SeatLink} view=${game} seat=${seat.seat} />
            <small>${refusal ? words.declined(playerName(refusal)) : notes(game, seat)}</small>
          </div>
          ${
            changeable.includes(seat) &&
            html`<button type="button" aria-label=${words.changeSeat(seat.seat + 1)}
              onClick=${() => setChanging(seat.seat)}>${words.change}</button>`
          }
        </li>`;
      })}
    </ol>
    ${changing !== null && html`<${ChangeSeat} game=${game} seat=${changing} onClose=${() => setChanging(null)} />`}`;
}
