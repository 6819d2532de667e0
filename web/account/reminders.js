// What the home page says about the account itself.
/** @import { View } from '../api/types.js' */
import { useState } from 'preact/hooks';
import { getAll } from '../api/client.js';
import { recall, remember } from '../api/storage.js';
import { Button, Card } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { useUnsavedCode } from './recovery.js';

/** @typedef {Record<string, any>} Me */

/** @param {Me} me */
export const canSignInAgain = (me) => me.has_password || (me.email_confirmed && me.email_available);

/** @param {{company: boolean}} props Whether another person depends on this one's turns. */
function AtRisk({ company }) {
  const { value: tokens } = useLoad((signal) => getAll('/v1/tokens', {}, signal), []);
  if (!useUnsavedCode() || !tokens) return null;
  const words = say.safekeeping;
  const risk = tokens.length > 1 ? words.onlyDevices : words.onlyHere;
  if (!company) return html`<p class="note">${risk} <a href="/account">${words.action}</a></p>`;
  return html`<${Card} title=${words.title}>
    <p>${risk} ${words.company}</p>
    <div><a class="button" href="/account">${words.action}</a></div>
  <//>`;
}

/**
 * Asks a player who has no way back in to make one: quietly at first, and plainly once they have a
 * game with another person.
 * @param {{me: Me, games: View[]}} props
 */
export function Safekeeping({ me, games }) {
  const company = games.some(({ seats }) =>
    seats.some(({ player }) => player && player !== me.name),
  );
  return !canSignInAgain(me) && html`<${AtRisk} company=${company} />`;
}

/** What moderators have done, until the player has read it. @param {{me: Me}} props */
export function Standing({ me }) {
  const key = `moderation-read.${me.id}`;
  const [read, setRead] = useState(recall(key) ?? 0);
  /** @type {any[]} */
  const acts = me.moderation;
  const inForce = [me.muted_until, me.suspended_until].filter(Boolean);
  const shown = acts.filter(({ id, until }) => id > read || inForce.includes(until));
  function dismiss() {
    remember(key, acts[0].id);
    setRead(acts[0].id);
  }
  return (
    shown.length > 0 &&
    html`<div class="card stack" role="status">
      ${shown.map(
        (act) =>
          html`<p><b>${say.standing.acts[act.type]?.(act, me.name)}</b> ${say.standing.reason(act.reason)}</p>`,
      )}
      ${acts[0].id > read && html`<div><${Button} onPress=${dismiss}>${say.standing.understood}<//></div>`}
    </div>`
  );
}
