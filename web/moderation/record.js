// What moderators have done, the newest first.
import { useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { Button, Card, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

const PAGE = 20;

const words = say.moderation;

/** @param {any} act */
const row = ({ id, type, player, moderator, reason, removed, until, time }) =>
  html`<li key=${id}>
    <div>
      <b>${words.actions[type]}</b> ${player && html`<a href="/players/${player}">${player}</a>`}
      <p>${reason}</p>
      ${removed && html`<small>${words.removed(removed)}</small>`}
      ${until && html`<small>${words.until(until)}</small>`}
      <small>${words.by(moderator, time)}</small>
    </div>
  </li>`;

/** @param {{player?: string, round: unknown}} props It is loaded again when `round` changes. */
export function Record({ player, round }) {
  const [limit, setLimit] = useState(PAGE);
  const { value: page, error } = useLoad(
    (signal) => get('/v1/moderation/actions', { player, limit }, signal),
    [player, limit, round],
  );
  return html`<${Card} title=${words.record}>
    ${page ? html`<ul class="rows">${page.items.map(row)}</ul>` : html`<${Pending} error=${error} />`}
    ${page?.items.length === 0 && html`<p class="muted">${words.emptyRecord}</p>`}
    ${page?.more && html`<div><${Button} onPress=${() => setLimit(limit + PAGE)}>${words.older}<//></div>`}
  <//>`;
}
