// Signing in on another device.
import { useState } from 'preact/hooks';
import { signIn } from '../api/account.js';
import { Check, Field, Form, NameField } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { navigate, place, useTitle } from '../ui/router.js';

/** @param {Record<string, string>} fields */
async function submit({ name, password, recovery_code }) {
  const back = place.value.searchParams.get('then');
  await signIn({ name: name.trim(), password, recovery_code: recovery_code?.trim() });
  // A recovery code works once, and the account page shows the one that replaces it.
  if (back?.startsWith('/games/')) navigate(back);
  else if (!recovery_code) navigate('/');
}

export function SignInPage() {
  const [recovering, setRecovering] = useState(false);
  useTitle('Sign in');
  return html`<div class="card narrow stack">
    <h1>Sign in</h1>
    <${Form} submit="Sign in" onSubmit=${submit}>
      <${NameField} />
      ${
        recovering
          ? html`<${Field} key="code" label="Recovery code" name="recovery_code" required autocomplete="off" />`
          : html`<${Field} key="password" label="Password" name="password" type="password" required
            autocomplete="current-password" />`
      }
      <${Check} label="Use my recovery code instead" checked=${recovering}
        onChange=${() => setRecovering(!recovering)} />
    <//>
    <p class="muted">New here? <a href="/">A name is all you need</a>.</p>
  </div>`;
}
