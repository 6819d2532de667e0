// Taking one's data away, signing out, and deleting the account.
import { signOut } from '../api/account.js';
import { get, request } from '../api/client.js';
import { setSession } from '../api/session.js';
import { Button, Card, Check, Irreversible } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { navigate } from '../ui/router.js';
import * as say from '../words/en.js';
import { RecoveryCode, useUnsavedCode } from './recovery.js';
import { canSignInAgain } from './reminders.js';

const words = say.account;

/** A plain link could not send the token. @param {string} name */
async function download(name) {
  const text = JSON.stringify(await get('/v1/me/export'), null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `bastide-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Record<string, string>} fields */
async function deleteAccount({ anonymize }) {
  await request('DELETE', '/v1/me', { query: { anonymize: String(!!anonymize) } });
  setSession(null);
  navigate('/');
}

/** It asks first wherever signing out could cost the account. @param {{me: Record<string, any>}} props */
function SignOut({ me }) {
  const code = useUnsavedCode();
  const leave = () => signOut().then(() => navigate('/'));
  if (!code && canSignInAgain(me)) return html`<${Button} onPress=${leave}>${words.signOut}<//>`;
  return html`<${Irreversible} label=${words.signOut} onConfirm=${leave}
    warning=${code ? words.unsavedCode : words.onlyCode}>
    ${code && html`<${RecoveryCode} code=${code} />`}
  <//>`;
}

/** @param {{me: Record<string, any>}} props */
export const Leaving = ({ me }) =>
  html`<${Card} title=${words.leaving}>
    <div class="row">
      <${Button} onPress=${() => download(me.name)}>${words.download}<//>
      <${SignOut} me=${me} />
      <${Irreversible} label=${words.delete} warning=${words.deleteWarning} onConfirm=${deleteAccount}>
        <${Check} label=${words.anonymize} name="anonymize" />
      <//>
    </div>
  <//>`;
