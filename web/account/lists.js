// The account page's lists: devices and blocked players.
/** @import { Children } from '../ui/html.js' */
import { useState } from 'preact/hooks';
import { getAll, request } from '../api/client.js';
import { Button, Card, Copyable, Field, Form, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { dated } from '../ui/words.js';

const SCOPES = [
  ['play', 'Play'],
  ['read', 'Only read'],
  ['account', 'Manage the account'],
];

/**
 * A list with a form that adds to it. An addition may answer with a secret, which is shown once.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.path
 * @param {(item: any) => Children} props.describe
 * @param {{label: string, send: (fields: Record<string, string>) => Promise<any>}} props.adding
 * @param {Children} props.children The form's fields.
 */
function Collection({ title, path, describe, adding, children }) {
  const { value: items, error, reload } = useLoad((signal) => getAll(path, {}, signal), []);
  const [secret, setSecret] = useState('');
  /** @type {(fields: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
  const add = async (fields, form) => {
    const added = await adding.send(fields);
    setSecret(added.token);
    form.reset();
    reload();
  };
  /** @param {any} item */
  const remove = (item) => request('DELETE', `${path}/${item.id ?? item.name}`).then(reload);
  return html`<${Card} title=${title}>
    ${!items && html`<${Pending} error=${error} />`}
    <ul class="rows">
      ${items?.map(
        (item) =>
          html`<li key=${item.id ?? item.name}>
            <div>${describe(item)}</div>
            ${!item.current && html`<${Button} onPress=${() => remove(item)}>Remove<//>`}
          </li>`,
      )}
    </ul>
    ${secret && html`<${Copyable} label="Its secret, shown only now" value=${secret} />`}
    <${Form} class="inline" plain submit=${adding.label} onSubmit=${add}>${children}<//>
  <//>`;
}

/** @type {(path: string) => (body: object) => Promise<any>} */
const poster = (path) => (body) => request('POST', path, { body });

/** @param {any} token */
const describeToken = ({ label, scope, created, current }) =>
  html`<b>${label || 'Unnamed'}</b>
    <small>${current ? 'This device' : `Scope ${scope}`}, since ${dated(created)}</small>`;

export const Devices = () =>
  html`<${Collection} title="Devices and tokens" path="/v1/tokens" describe=${describeToken}
    adding=${{ label: 'Make a token', send: poster('/v1/tokens') }}>
    <${Field} label="Label" name="label" required />
    <${Field} label="It may" name="scope" choices=${SCOPES} />
  <//>`;

/** @param {Record<string, string>} fields */
const block = ({ name }) => request('PUT', `/v1/me/blocks/${encodeURIComponent(name.trim())}`);

export const Blocks = () =>
  html`<${Collection} title="Blocked players" path="/v1/me/blocks"
    describe=${(/** @type {any} */ { name }) => name} adding=${{ label: 'Block', send: block }}>
    <${Field} label="No invitations or messages from" name="name" required autocapitalize="none" />
  <//>`;
