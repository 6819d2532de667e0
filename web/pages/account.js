// The player's own settings.
import { get, request } from '../api/client.js';
import { Blocks, Devices } from '../account/lists.js';
import { NoticeSettings } from '../account/notices.js';
import { Access, Email, Leaving, Profile, Vacation } from '../account/settings.js';
import { Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { announce } from '../ui/toast.js';

export function AccountPage() {
  const { value: me, error, reload } = useLoad((signal) => get('/v1/me', {}, signal), []);
  useTitle('Account');
  /** @param {object} body */
  async function save(body) {
    await request('PATCH', '/v1/me', { body });
    announce('Saved.');
    reload();
  }
  const sections = [Profile, Access, Email, NoticeSettings, Vacation, Devices, Blocks, Leaving];
  return html`<h1>Account</h1>
    ${
      me
        ? html`<div class="masonry">
          ${sections.map((section) => html`<${section} me=${me} save=${save} />`)}
        </div>`
        : html`<${Pending} error=${error} />`
    }`;
}
