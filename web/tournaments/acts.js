// What an organiser can do to a tournament, and the record of what was done.
/** @import { Pairing, Result, Tournament } from './types.js' */
import { useState } from 'preact/hooks';
import { getAll, post } from '../api/client.js';
import { Card, Check, DialogForm, Field, Irreversible, onValue } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { InvitationLink } from '../ui/joining.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { dateTime, DAY, duration, HOUR, MINUTE } from '../words/format.js';
import { entrantName, pairingName, pairingOfGame, takesEntries } from './pairings.js';

const words = say.organising;
const TIMES = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];
const LONGEST_REASON = 200;

/** @param {Tournament} tournament */
const pathOf = ({ id }) => `/v1/tournaments/${id}`;

/** @param {{tournament: Tournament, types: string[], players: string[]}} props */
function ActFields({ tournament, types, players }) {
  const [type, setType] = useState(types[0]);
  const named = players.map((player) => [player, entrantName(tournament, player)]);
  const choices = type === 'add_time' ? [['', words.both], ...named] : named;
  return html`<${Field} label=${words.action} help=${words.acts[type][1]} name="type" value=${type}
      choices=${types.map((one) => [one, words.acts[one][0]])} onChange=${onValue(setType)} />
    ${
      ['add_time', 'award', 'withdraw'].includes(type) &&
      html`<${Field} key=${type} label=${words.player} name="player" choices=${choices} />`
    }
    ${
      ['add_time', 'pause'].includes(type) &&
      html`<${Field} label=${words.time} name="seconds" choices=${TIMES.map((time) => [time, duration(time)])} />`
    }
    ${type === 'annul' && html`<${Check} label=${words.replay} name="replay" defaultChecked />`}
    <${Field} label=${words.reason} help=${words.reasonRule} name="reason" maxlength=${LONGEST_REASON} />`;
}

/** @type {(tournament: Tournament, fields: Record<string, string>, game?: string) => Promise<void>} */
async function act(tournament, { type, player, seconds, replay, reason }, game) {
  await post(`${pathOf(tournament)}/actions`, {
    type,
    game,
    player: player || undefined,
    seconds: Number(seconds) || undefined,
    replay: type === 'annul' ? !!replay : undefined,
    reason: reason.trim() || undefined,
  });
  announce(words.done);
}

/** @param {{tournament: Tournament, pairing: Pairing, result: Result}} props */
export function ManageGame({ tournament, pairing, result }) {
  const onClock = ['nudge', 'add_time', result.paused_until ? 'resume' : 'pause'];
  const types = [...(result.status === 'running' ? onClock : []), 'award', 'annul'];
  return html`<${DialogForm} label=${words.manage} title=${words.manageGame(pairingName(tournament, pairing))}
    submit=${words.submit} onSubmit=${(/** @type {any} */ fields) => act(tournament, fields, result.game)}>
    <${ActFields} key=${types.join()} tournament=${tournament} types=${types} players=${pairing.players} />
  <//>`;
}

/** @param {{tournament: Tournament}} props */
export function Organising({ tournament }) {
  const { id, name, join_code, status } = tournament;
  const players = tournament.standings.filter((row) => !row.withdrawn).map((row) => row.player);
  const start = html`<${DialogForm} label=${words.start} submit=${words.start} class="primary"
    onSubmit=${() => post(`${pathOf(tournament)}/start`)}><p>${words.startWarning(players.length)}</p><//>`;
  return html`<${Card} title=${words.title}>
    ${
      takesEntries(tournament) &&
      html`<${InvitationLink} path="/tournaments/${id}" code=${join_code} title=${name} />`
    }
    ${status === 'open' && (players.length > 1 ? start : html`<p class="muted">${words.tooFew}</p>`)}
    <div class="row">
      ${
        players.length > 0 &&
        html`<${DialogForm} label=${words.withdraw} submit=${words.submit}
          onSubmit=${(/** @type {any} */ fields) => act(tournament, fields)}>
          <${ActFields} tournament=${tournament} types=${['withdraw']} players=${players} />
        <//>`
      }
      <${Irreversible} label=${words.cancel} warning=${words.cancelWarning}
        onConfirm=${() => post(`${pathOf(tournament)}/cancel`)} />
    </div>
  <//>`;
}

/** @type {(tournament: Tournament, act: Record<string, any>) => string} */
function recordText(tournament, { type, organiser, player, game, seconds }) {
  const pairing = game && pairingOfGame(tournament, game);
  return words.recorded[type]({
    by: entrantName(tournament, organiser),
    player: player ? entrantName(tournament, player) : undefined,
    game: pairing ? pairingName(tournament, pairing) : '',
    seconds,
  });
}

/** @param {{tournament: Tournament, joinCode?: string}} props */
export function ActRecord({ tournament, joinCode }) {
  const { value: acts } = useLoad(
    (signal) => getAll(`${pathOf(tournament)}/actions`, { join_code: joinCode }, signal),
    [tournament.version],
  );
  if (!acts?.length) return null;
  return html`<${Card} title=${words.record}>
    <ul class="rows">
      ${acts.map(
        (one) =>
          html`<li key=${one.id}>
            <div>
              ${recordText(tournament, one)} ${one.reason && html` <q dir="auto">${one.reason}</q>`}
              <small>${dateTime(one.time)}</small>
            </div>
          </li>`,
      )}
    </ul>
  <//>`;
}
