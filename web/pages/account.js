// The player's own settings.
import { Blocks } from '../account/blocks.js';
import { Devices } from '../account/devices.js';
import { Leaving } from '../account/leaving.js';
import { NoticeSettings } from '../account/notices.js';
import { NextCode } from '../account/recovery.js';
import { Access, Email, Profile, Vacation } from '../account/settings.js';
import { get, request } from '../api/client.js';
import { session } from '../api/session.js';
import { Pending } from '../ui/controls.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { goBack } from './sign-in.js';

/** An address is confirmed in another tab or on another device. */
const POLL_SECONDS = 30;

const SECTIONS = [Profile, Access, Email, Devices, NoticeSettings, Vacation, Blocks, Leaving];

function Settings() {
  const inputs = [usePolling(POLL_SECONDS)];
  const { value: me, error, reload } = useLoad((signal) => get('/v1/me', {}, signal), inputs);
  useTitle(say.account.title);
  /** @param {object} body */
  async function save(body) {
    await request('PATCH', '/v1/me', { body });
    announce(say.account.saved);
    reload();
  }
  return html`<h1>${say.account.title}</h1>
    ${
      me
        ? html`<div class="masonry">
          ${SECTIONS.map((section) => html`<${section} me=${me} save=${save} />`)}
        </div>`
        : html`<${Pending} error=${error} />`
    }`;
}

export function AccountPage() {
  const player = useStore(session);
  if (player?.recovered) return html`<${NextCode} code=${player.recoveryCode} onDone=${goBack} />`;
  return html`<${Settings} key=${player?.token} />`;
}
