// The account page's cards that change the player's own record.
import { keepRecoveryCode, signOut } from '../api/account.js';
import { request } from '../api/client.js';
import { session, setSession } from '../api/session.js';
import { Button, Card, Check, Copyable, Field, Form, Irreversible } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { navigate } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { dated, duration } from '../ui/words.js';

/**
 * @typedef {{me: Record<string, any>, save: (changes: object) => Promise<void>}} Props
 * @typedef {Record<string, string>} Fields
 */

const DAY_MS = 86_400_000;

/** @param {Props} props */
export function Profile({ me, save }) {
  /** @param {Fields} fields */
  const submit = ({ shown }) => save({ display_name: shown.trim() || null });
  return html`<${Card} title="Profile">
    <p>You sign in, are invited and play as <b>${me.name}</b>.</p>
    <${Form} class="inline" plain submit="Save name" onSubmit=${submit}>
      <${Field} label="Display name" name="shown" defaultValue=${me.display_name ?? ''}
        placeholder=${me.name} />
    <//>
  <//>`;
}

/** @param {Props} props */
export function Access({ me, save }) {
  const code = useStore(session)?.recoveryCode;
  /** @type {(fields: Fields, form: HTMLFormElement) => unknown} */
  const submit = ({ password }, form) => save({ password }).then(() => form.reset());
  const renew = async () =>
    keepRecoveryCode((await request('POST', '/v1/me/recovery-code')).recovery_code);
  return html`<${Card} title="Signing in">
    <${Form} class="inline" plain submit="Set password" onSubmit=${submit}>
      <${Field} label=${me.has_password ? 'New password' : 'Password'} name="password"
        type="password" required autocomplete="new-password" />
    <//>
    <p class="muted">A recovery code signs you in once, without a password. Keep it somewhere safe.</p>
    ${
      code
        ? html`<${Copyable} label="Recovery code" value=${code} />
          <div><${Button} onPress=${() => keepRecoveryCode(undefined)}>I have saved it<//></div>`
        : html`<div><${Button} onPress=${renew}>Replace my recovery code<//></div>`
    }
  <//>`;
}

/** @param {Props} props */
export function Email({ me, save }) {
  /** @param {Fields} fields */
  const submit = ({ email, notices }) => save({ email: email || null, email_notices: !!notices });
  const help =
    me.email && !me.email_confirmed ? 'Open the link that was sent there to confirm it.' : '';
  return html`<${Card} title="E-mail">
    ${
      me.email_available
        ? html`<${Form} plain submit="Save e-mail" onSubmit=${submit}>
          <${Field} label="Address" name="email" type="email" defaultValue=${me.email ?? ''} help=${help} />
          <${Check} label="Write to me when a game waits" name="notices" defaultChecked=${me.email_notices} />
        <//>`
        : html`<p class="muted">This server sends no e-mail.</p>`
    }
  <//>`;
}

/** @param {Props} props */
export function Vacation({ me, save }) {
  /** @param {Fields} fields */
  const submit = ({ days }) =>
    save({ vacation_until: new Date(Date.now() + Number(days) * DAY_MS).toISOString() });
  const left = me.vacation_left ? duration(me.vacation_left) : 'no days';
  return html`<${Card} title="Vacation">
    <p class="muted">Your clocks stand still while you are away. You have ${left} left.</p>
    ${
      me.vacation_until
        ? html`<p>You are away until <b>${dated(me.vacation_until)}</b>.</p>
          <div><${Button} onPress=${() => save({ vacation_until: null })}>I am back<//></div>`
        : html`<${Form} class="inline" plain submit="Start vacation" onSubmit=${submit}>
          <${Field} label="Days away" name="days" type="number" min="1" required defaultValue="7" />
        <//>`
    }
  <//>`;
}

async function deleteAccount() {
  await request('DELETE', '/v1/me');
  setSession(null);
  navigate('/');
}

/** @param {Props} props */
export function Leaving({ me }) {
  const leave = () => signOut().then(() => navigate('/'));
  return html`<${Card} title="Leaving">
    <div class="row">
      ${
        me.has_password
          ? html`<${Button} onPress=${leave}>Sign out<//>`
          : html`<${Irreversible} label="Sign out" onConfirm=${leave}
            warning="You have no password. Only your recovery code can bring you back to your games." />`
      }
      <${Irreversible} label="Delete my account" onConfirm=${deleteAccount}
        warning="You forfeit your running games, and nobody can have your name again." />
    </div>
  <//>`;
}
