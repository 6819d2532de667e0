// The recovery code, which this device keeps until its owner says that it is saved.
import { keepRecoveryCode } from '../api/account.js';
import { persist, request } from '../api/client.js';
import { session } from '../api/session.js';
import { Button, Irreversible } from '../ui/controls.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';

const CHECK_SECONDS = 60;

/**
 * @param {string} recovery_code
 * @param {AbortSignal} signal
 */
async function confirmed(recovery_code, signal) {
  const body = { recovery_code };
  const { valid } = await persist('POST', '/v1/me/recovery-code/check', { body, signal });
  if (!valid && session.value?.recoveryCode === recovery_code) keepRecoveryCode(undefined);
  return valid ? recovery_code : undefined;
}

/** The unsaved code, once the server has said that no other device has spent or replaced it. */
export function useUnsavedCode() {
  const code = useStore(session)?.recoveryCode;
  const inputs = [code, usePolling(CHECK_SECONDS)];
  const { value } = useLoad((signal) => (code ? confirmed(code, signal) : undefined), inputs);
  return value === code ? code : undefined;
}

/** It wraps between its groups, so that no screen cuts it off. @param {{code: string}} props */
export function RecoveryCode({ code }) {
  const copy = () => navigator.clipboard.writeText(code).then(() => announce(say.controls.copied));
  return html`<div class="recovery-code">
    <small>${say.recovery.goesWith(session.value?.name ?? '')}</small>
    <output aria-label=${say.recovery.label}>${code}</output>
    ${navigator.clipboard && html`<${Button} onPress=${copy}>${say.controls.copy}<//>`}
  </div>`;
}

export function RecoverySettings() {
  const code = useUnsavedCode();
  const renew = async () =>
    keepRecoveryCode((await request('POST', '/v1/me/recovery-code')).recovery_code);
  return html`<p class="muted">${say.recovery.about}</p>
    ${code && html`<${RecoveryCode} code=${code} />`}
    <div>
      ${
        code
          ? html`<${Button} onPress=${() => keepRecoveryCode(undefined)}>${say.recovery.saved}<//>`
          : html`<${Irreversible} label=${say.recovery.replace} warning=${say.recovery.replaceWarning}
            onConfirm=${renew} />`
      }
    </div>`;
}

/**
 * What follows a recovery, before the player goes on to where they were.
 * @param {{code: string, onDone: () => void}} props
 */
export function NextCode({ code, onDone }) {
  useTitle(say.recovery.nextTitle);
  /** @param {string | undefined} kept */
  const leave = (kept) => () => {
    keepRecoveryCode(kept);
    onDone();
  };
  return html`<div class="card narrow stack">
    <h1>${say.recovery.nextTitle}</h1>
    <p>${say.recovery.next}</p>
    <${RecoveryCode} code=${code} />
    <div class="row">
      <${Button} class="primary" onPress=${leave(undefined)}>${say.recovery.saved}<//>
      <${Button} onPress=${leave(code)}>${say.recovery.later}<//>
    </div>
  </div>`;
}
