// The player's webhooks, and how their last deliveries fared.
import { useEffect, useState } from 'preact/hooks';
import { deliver, discard, get, getAll, post } from '../api/client.js';
import {
  Button,
  Card,
  Copyable,
  Field,
  Form,
  Irreversible,
  onValue,
  Pending,
} from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

const PATH = '/v1/me/webhooks';
const REFRESH_MS = 3000;
const words = say.webhooks;

/**
 * @typedef {object} Webhook
 * @property {number} id
 * @property {string} url
 * @property {string} format
 * @property {boolean} active
 * @property {string | null} disabled_reason
 */

/** @param {string} url */
function guessFormat(url) {
  if (/^https:\/\/([\w-]+\.)?discord(app)?\.com\//i.test(url)) return 'discord';
  if (/^https:\/\/hooks\.slack\.com\//i.test(url)) return 'slack';
  return /^https?:\/\/ntfy\./i.test(url) ? 'ntfy' : 'standard';
}

/** @param {any} delivery */
const deliveryLine = ({ notice, status, last_attempt, error }) =>
  html`<small key=${notice.id}>${words.delivery(last_attempt, notice.type, status)} ${error}</small>`;

/**
 * Nothing announces a delivery, so this asks again for as long as it is on the screen.
 * @param {{webhook: Webhook, onSwitched: () => void}} props
 */
function Deliveries({ webhook, onSwitched }) {
  const { value, error, reload } = useLoad(
    (signal) => get(`${PATH}/${webhook.id}`, {}, signal),
    [],
  );
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    if (value && value.active !== webhook.active) onSwitched();
    return () => clearInterval(timer);
  }, [value]);
  if (!value) return html`<${Pending} error=${error} />`;
  if (!value.deliveries.length) return html`<small>${words.nothingSent}</small>`;
  return html`<div>${value.deliveries.map(deliveryLine)}</div>`;
}

/** @param {{webhook: Webhook, secret?: string, onChange: (changed?: any) => void}} props */
function WebhookRow({ webhook, secret, onChange }) {
  const { id, url, format, active, disabled_reason } = webhook;
  const [showsDeliveries, setShowsDeliveries] = useState(false);
  /** @param {object} body */
  const change = (body) => deliver('PATCH', `${PATH}/${id}`, { body }).then(onChange);
  const remove = () => discard(`${PATH}/${id}`).then(() => onChange());
  return html`<li class="webhook">
    <b>${url}</b>
    <small>${words.formats[format] ?? format}${!active && `. ${words.isOff(disabled_reason ?? '')}`}</small>
    ${secret && format === 'standard' && html`<${Copyable} label=${words.secret} value=${secret} />`}
    <div class="inline">
      <${Button} onPress=${() => change({ active: !active })}>${active ? words.switchOff : words.switchOn}<//>
      <${Irreversible} label=${words.remove} warning=${words.removeWarning} onConfirm=${remove} />
      ${
        format === 'standard' &&
        html`<${Irreversible} label=${words.renew} warning=${words.renewWarning}
          onConfirm=${() => change({ new_secret: true })} />`
      }
    </div>
    <details onToggle=${(/** @type {any} */ event) => setShowsDeliveries(event.currentTarget.open)}>
      <summary>${words.deliveries}</summary>
      ${showsDeliveries && html`<${Deliveries} webhook=${webhook} onSwitched=${onChange} />`}
    </details>
  </li>`;
}

/** @param {{onAdded: (webhook: any) => void}} props */
function NewWebhook({ onAdded }) {
  const [url, setUrl] = useState('');
  const [chosenFormat, setChosenFormat] = useState('');
  const format = chosenFormat || guessFormat(url.trim());
  async function add() {
    onAdded(await post(PATH, { url: url.trim(), format }));
    setUrl('');
    setChosenFormat('');
  }
  return html`<${Form} plain submit=${words.add} onSubmit=${add}>
    <${Field} label=${words.url} type="url" required placeholder="https://" pointer="/url"
      value=${url} onInput=${onValue(setUrl)} />
    <${Field} label=${words.format} choices=${Object.entries(words.formats)}
      value=${format} onChange=${onValue(setChosenFormat)} />
  <//>`;
}

export function Webhooks() {
  const { value: webhooks, error, reload } = useLoad((signal) => getAll(PATH, {}, signal), []);
  const [secrets, setSecrets] = useState(/** @type {Record<number, string>} */ ({}));
  /** @param {{id: number, secret?: string}} [changed] */
  function onChange(changed) {
    if (changed?.secret) setSecrets({ ...secrets, [changed.id]: changed.secret });
    reload();
  }
  return html`<${Card} title=${words.title}>
    <small>${words.help}</small>
    ${!webhooks && html`<${Pending} error=${error} />`}
    <ul class="rows">
      ${webhooks?.map(
        (/** @type {Webhook} */ webhook) =>
          html`<${WebhookRow} key=${webhook.id} webhook=${webhook} secret=${secrets[webhook.id]} onChange=${onChange} />`,
      )}
    </ul>
    <${NewWebhook} onAdded=${onChange} />
  <//>`;
}
