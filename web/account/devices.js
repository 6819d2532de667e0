// The devices, apps and programs that are signed in, and adding another.
import { useState } from 'preact/hooks';
import { discard, getAll, request } from '../api/client.js';
import {
  Button,
  Card,
  Copyable,
  Dialog,
  Field,
  Form,
  Irreversible,
  Pending,
} from '../ui/controls.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { QrCode } from '../ui/qr-code.js';
import * as say from '../words/en.js';
import { DAY } from '../words/format.js';

const POLL_SECONDS = 30;
const LIFETIMES = [0, DAY, 30 * DAY, 365 * DAY];

const words = say.devices;

/** @param {{token: any, onChange: () => void}} props */
function Device({ token, onChange }) {
  const { id, scope, created, last_used, expires, current } = token;
  const label = token.label === 'sign-up' ? words.first : token.label || words.unnamed;
  const use = last_used ? words.used(last_used) : words.unused;
  const facts = [words.scopes[scope], words.added(created), expires && words.expires(expires)];
  const remove = () => discard(`/v1/tokens/${id}`).then(onChange);
  return html`<li>
    <div>
      <b>${label}</b>
      <small>${current ? words.thisOne : use}</small>
      <small>${facts.filter(Boolean).join(', ')}</small>
    </div>
    ${
      !current &&
      html`<${Irreversible} label=${words.remove} warning=${words.removeWarning(label)} onConfirm=${remove} />`
    }
  </li>`;
}

/** @param {{onChange: () => void}} props */
function AddDevice({ onChange }) {
  const [link, setLink] = useState('');
  // The address in this browser is known to work, which the server's own may not.
  async function make() {
    const { code } = await request('POST', '/v1/sign-in-links', { body: {} });
    setLink(`${location.origin}/account?sign_in=${code}`);
  }
  function close() {
    setLink('');
    onChange();
  }
  return html`<div><${Button} onPress=${make}>${words.add}<//></div>
    ${
      link &&
      html`<${Dialog} title=${words.add} onClose=${close}>
      <div class="stack">
        <p>${words.scan}</p>
        <${QrCode} text=${link} label=${words.qrCode} />
        <${Copyable} label=${words.link} value=${link} />
      </div>
    <//>`
    }`;
}

/** @param {{onChange: () => void}} props */
function AddToken({ onChange }) {
  const [secret, setSecret] = useState('');
  /** @type {(fields: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
  async function make({ label, scope, lifetime }, form) {
    const body = { label, scope, expires_in: Number(lifetime) || undefined };
    setSecret((await request('POST', '/v1/tokens', { body })).token);
    form.reset();
    onChange();
  }
  return html`<details>
    <summary>${words.forPrograms}</summary>
    <div class="stack">
      <${Form} plain submit=${words.make} onSubmit=${make}>
        <${Field} label=${words.label} name="label" required maxlength="100" />
        <${Field} label=${words.may} name="scope" choices=${Object.entries(words.scopes)} />
        <${Field} label=${words.lasts} name="lifetime"
          choices=${LIFETIMES.map((seconds) => [seconds, words.lifetime(seconds)])} />
      <//>
      ${secret && html`<${Copyable} label=${words.secret} value=${secret} />`}
    </div>
  </details>`;
}

/** @param {{me: object}} props The list follows every save, since one may sign devices out. */
export function Devices({ me }) {
  const inputs = [me, usePolling(POLL_SECONDS)];
  const {
    value: tokens,
    error,
    reload,
  } = useLoad((signal) => getAll('/v1/tokens', {}, signal), inputs);
  return html`<${Card} title=${words.title}>
    ${!tokens && html`<${Pending} error=${error} />`}
    <ul class="rows">
      ${tokens?.map((token) => html`<${Device} key=${token.id} token=${token} onChange=${reload} />`)}
    </ul>
    <${AddDevice} onChange=${reload} />
    <${AddToken} onChange=${reload} />
  <//>`;
}
