// Finding players by name, and the accounts that are bots.
import { useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { Card, Field, onValue, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { PlayerName } from '../ui/player.js';
import { useTitle } from '../ui/router.js';
import * as say from '../words/en.js';

const words = say.people;

/** A seat calls the mark `bot_account`. @param {{player: any}} props */
export const AccountName = ({ player }) =>
  html`<${PlayerName} person=${{ ...player, bot_account: player.bot }} />`;

/** @param {{name: string}} props */
export const Challenge = ({ name }) =>
  html`<a class="button" href="/new?opponent=${name}">${words.challenge}</a>`;

/** @param {any} player */
const row = (player) =>
  html`<li key=${player.name}>
    <div>
      <a href="/players/${player.name}"><${AccountName} player=${player} /></a>
      <small>${words.handle(player.name)}</small>
    </div>
    <${Challenge} name=${player.name} />
  </li>`;

export function PlayersPage() {
  const [typed, setTyped] = useState('');
  const q = typed.trim().replace(/^@/, '');
  const query = q ? { q, limit: 20 } : { bot: 'true' };
  const { value: page, error, fresh } = useLoad((signal) => get('/v1/players', query, signal), [q]);
  useTitle(words.title);
  return html`<h1>${words.title}</h1>
    <${Field} label=${words.search} type="search" maxlength="32" autocapitalize="none" value=${typed}
      onInput=${onValue(setTyped)} />
    <${Card} title=${q ? words.found : words.bots}>
      ${page ? html`<ul class="rows">${page.items.map(row)}</ul>` : html`<${Pending} error=${error} />`}
      ${fresh && page?.items.length === 0 && html`<p class="muted">${q ? words.nobody : words.noBots}</p>`}
    <//>`;
}
