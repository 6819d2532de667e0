// The players whom the player has blocked.
import { deliver, discard, getAll } from '../api/client.js';
import { Button, Card, Field, Form, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

/** @param {string} name */
export const blockPath = (name) => `/v1/me/blocks/${encodeURIComponent(name.trim())}`;

export function Blocks() {
  const {
    value: blocked,
    error,
    reload,
  } = useLoad((signal) => getAll('/v1/me/blocks', {}, signal), []);
  /** @type {(fields: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
  async function block({ name }, form) {
    await deliver('PUT', blockPath(name));
    form.reset();
    reload();
  }
  /** @param {{name: string}} player */
  const row = ({ name }) =>
    html`<li key=${name}>
      <div>${name}</div>
      <${Button} onPress=${() => discard(blockPath(name)).then(reload)}>${say.blocking.unblock}<//>
    </li>`;
  return html`<${Card} title=${say.blocking.title}>
    ${!blocked && html`<${Pending} error=${error} />`}
    <ul class="rows">${blocked?.map(row)}</ul>
    <${Form} class="inline" plain submit=${say.blocking.block} onSubmit=${block}>
      <${Field} label=${say.blocking.name} name="name" required autocapitalize="none" />
    <//>
  <//>`;
}
