// A player's name on the screen, with the marks that no name can imitate.
/** @import { View } from '../api/types.js' */
import * as say from '../words/en.js';
import { html } from './html.js';
import { playerName, seatName } from './names.js';

/** @typedef {Parameters<typeof playerName>[0] & {bot_account?: boolean, staff?: boolean}} Person */

/** @param {{person: Person}} props */
const Marks = ({ person }) =>
  [person.bot_account && say.names.botMark, person.staff && say.names.moderatorMark].map(
    (mark) => mark && html` <span class="tag player-mark">${mark}</span>`,
  );

/** @param {{person: Person}} props */
export const PlayerName = ({ person }) =>
  html`<bdi>${playerName(person)}</bdi><${Marks} person=${person} />`;

/** @param {{view: Pick<View, 'seats'>, seat: number}} props */
export const SeatName = ({ view, seat }) =>
  html`<bdi>${seatName(view, seat)}</bdi><${Marks} person=${view.seats[seat]} />`;

/** @param {{person: Person, name?: string}} props A bot or a deleted account has no page to lead to. */
export function PlayerLink({ person, name = playerName(person) }) {
  const shown = html`<bdi>${name}</bdi><${Marks} person=${person} />`;
  return person.player
    ? html`<a class="player-link" href="/players/${person.player}">${shown}</a>`
    : shown;
}

/** @param {{view: Pick<View, 'seats'>, seat: number}} props */
export const SeatLink = ({ view, seat }) =>
  html`<${PlayerLink} person=${view.seats[seat]} name=${seatName(view, seat)} />`;
