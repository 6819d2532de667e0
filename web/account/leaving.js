// Taking one's data away, signing out, and deleting the account.
import { signOut } from '../api/account.js';
import { request } from '../api/client.js';
import { setSession } from '../api/session.js';
import { Button, Card, Check, Irreversible } from '../ui/controls.js';
import { Download } from '../ui/download.js';
import { html } from '../ui/html.js';
import { navigate } from '../ui/router.js';
import * as say from '../words/en.js';
import { RecoveryCode, useUnsavedCode } from './recovery.js';
import { canSignInAgain } from './reminders.js';

const words = say.account;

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
      <${Download} path="/v1/me/export" file="bastide-${me.name}.json">${words.download}<//>
      <${SignOut} me=${me} />
      <${Irreversible} label=${words.delete} warning=${words.deleteWarning} onConfirm=${deleteAccount}>
        <${Check} label=${words.anonymize} name="anonymize" />
      <//>
    </div>
  <//>`;
