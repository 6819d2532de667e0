// The links with which people sign up on a closed server.
import { useState } from 'preact/hooks';
import { discard, getAll, request } from '../api/client.js';
import { Button, Card, Copyable, Field, Form } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

const PATH = '/v1/moderation/invitations';

const words = say.moderation;

export function Invitations() {
  const { value: open, reload } = useLoad((signal) => getAll(PATH, {}, signal), []);
  const [link, setLink] = useState('');
  /** @param {Record<string, string>} fields */
  async function invite({ label, uses }) {
    const { code } = await request('POST', PATH, { body: { label, uses: Number(uses) } });
    setLink(`${location.origin}/?invitation=${code}`);
    reload();
  }
  /** @param {any} invitation */
  const row = ({ id, label, uses_left, expires }) =>
    html`<li key=${id}>
      <div><b>${label}</b><small>${words.invitationState(uses_left, expires)}</small></div>
      <${Button} onPress=${() => discard(`${PATH}/${id}`).then(reload)}>${words.withdraw}<//>
    </li>`;
  return html`<${Card} title=${words.invitations}>
    <ul class="rows">${open?.map(row)}</ul>
    <${Form} plain submit=${words.invite} onSubmit=${invite}>
      <${Field} label=${words.invitationLabel} name="label" required maxlength="100" />
      <${Field} label=${words.uses} name="uses" type="number" min="1" max="1000" required defaultValue="1" />
    <//>
    ${link && html`<${Copyable} label=${words.invitationLink} value=${link} />`}
  <//>`;
}
