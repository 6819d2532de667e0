// Who is signed in on this device. All its tabs agree.
import { Store } from '../ui/store.js';
import { recall, remember } from './storage.js';

/**
 * The recovery code is kept until its owner says that it is saved: the server shows it only once.
 * `recovered` is set from a recovery until the player has been shown the next code.
 * @typedef {{name: string, token: string, recoveryCode?: string, recovered?: boolean}} Session
 */

/** @type {Store<Session | null>} */
export const session = new Store(recall('session'));

/** @param {Session | null} value */
export function setSession(value) {
  remember('session', value);
  session.set(value);
}

addEventListener('storage', ({ key }) => {
  if (key === 'bastide.session' || key === null) session.set(recall('session'));
});
