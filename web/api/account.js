// Signing up, in and out.
import * as say from '../words/en.js';
import { request } from './client.js';
import { session, setSession } from './session.js';
import { recall, remember } from './storage.js';

// A newcomer may look round before signing up, so the code of their invitation link is kept.
const invitation = new URLSearchParams(location.search).get('invitation');
if (invitation) remember('invitation', invitation);

const invitationCode = () => invitation ?? recall('invitation') ?? undefined;

/** Edge and Opera also say "Chrome", and Chrome says "Safari", so the order matters. */
const BROWSERS = Object.entries({
  Firefox: /Firefox|FxiOS/,
  Edge: /Edg/,
  Opera: /OPR/,
  'Samsung Internet': /SamsungBrowser/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
});
const SYSTEMS = Object.entries({
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Mac/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
});

/** What the list of devices calls this browser. */
function deviceLabel() {
  /** @param {[string, RegExp][]} kinds */
  const find = (kinds) => kinds.find(([, sign]) => sign.test(navigator.userAgent))?.[0];
  const { device, someBrowser, someSystem } = say.signingIn;
  return device(find(BROWSERS) ?? someBrowser, find(SYSTEMS) ?? someSystem);
}

/**
 * @param {string} name
 * @param {string} [displayName]
 */
export async function signUp(name, displayName) {
  const player = await request('POST', '/v1/players', {
    body: { name, display_name: displayName, label: deviceLabel(), invitation: invitationCode() },
  });
  remember('invitation', null);
  setSession({ name: player.name, token: player.token, recoveryCode: player.recovery_code });
}

/**
 * Resolves to the player's name.
 * @param {{name?: string, password?: string, recovery_code?: string, sign_in_code?: string}} proof
 * @returns {Promise<string>}
 */
export async function signIn(proof) {
  const body = { ...proof, scope: 'account', label: deviceLabel() };
  // A wrong proof is answered with 401, which must not sign out whoever is signed in now.
  const grant = await request('POST', '/v1/tokens', { body, anonymous: true });
  const { player: name, token, recovery_code: next } = grant;
  const unsaved = session.value?.name === name ? session.value?.recoveryCode : undefined;
  if (session.value) await request('DELETE', '/v1/tokens/current').catch(() => {});
  setSession({ name, token, recoveryCode: next ?? unsaved, recovered: !!next });
  return name;
}

export async function signOut() {
  await request('DELETE', '/v1/tokens/current');
  setSession(null);
}

/** @param {string | undefined} recoveryCode */
export function keepRecoveryCode(recoveryCode) {
  if (session.value) setSession({ ...session.value, recoveryCode, recovered: false });
}
