// Signing up, in and out.
import { request } from './client.js';
import { session, setSession } from './session.js';

/**
 * @param {string} name
 * @param {string} [displayName]
 */
export async function signUp(name, displayName) {
  const player = await request('POST', '/v1/players', {
    body: { name, display_name: displayName },
  });
  setSession({ name: player.name, token: player.token, recoveryCode: player.recovery_code });
}

/** What the list of devices calls this browser. */
function deviceLabel() {
  const agent = navigator.userAgent;
  const browser = ['Firefox', 'Edg', 'Chrome', 'Safari'].find((name) => agent.includes(name));
  const system = agent.match(/Android|iPhone|iPad|Windows|Mac/)?.[0] ?? 'a computer';
  return `${browser?.replace('Edg', 'Edge') ?? 'A browser'} on ${system}`;
}

/** @param {{name: string, password?: string, recovery_code?: string}} credentials */
export async function signIn(credentials) {
  const body = { ...credentials, scope: 'account', label: deviceLabel() };
  const grant = await request('POST', '/v1/tokens', { body });
  setSession({ name: grant.player, token: grant.token, recoveryCode: grant.recovery_code });
}

export async function signOut() {
  await request('DELETE', '/v1/tokens/current');
  setSession(null);
}

/** @param {string | undefined} recoveryCode */
export function keepRecoveryCode(recoveryCode) {
  if (session.value) setSession({ ...session.value, recoveryCode });
}
