// Turns that were confirmed and are not answered yet. They are kept in storage, so they outlast a
// closed tab, and are sent from whichever page is opened next.
/** @import { Move, View } from './types.js' */
/** @import { Options } from './client.js' */
import { place } from '../ui/router.js';
import { Store } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { newKey, persist } from './client.js';
import { refreshInbox } from './inbox.js';
import { session } from './session.js';
import { keysAfter, recall, remember } from './storage.js';

/**
 * The key makes a repeat harmless, and the version refuses moves that were chosen for another
 * position.
 * @typedef {{key: string, version: number, moves: Move[], seat?: number | 'none'}} Parcel
 */

const prefix = () => `outbox.${session.value?.name}.`;

/** The ids of the games whose turn this tab is sending. */
export const sendingTo = new Store(/** @type {string[]} */ ([]));

/** @type {(id: string) => Parcel | null} */
export const unsentTurn = (id) => recall(prefix() + id);

/**
 * Sends a parcel until it is answered, and then forgets it.
 * @param {string} id
 * @param {Parcel} parcel
 * @param {Options['query']} [query]
 * @returns {Promise<View>}
 */
export async function deliver(id, { key, version, moves, seat }, query) {
  const stored = prefix() + id;
  const headers = { 'Idempotency-Key': key, 'If-Match': `"${version}"` };
  sendingTo.set([...sendingTo.value, id]);
  try {
    const options = { body: moves, headers, query: { ...query, seat } };
    return await persist('POST', `/v1/games/${id}/moves`, options);
  } finally {
    if (recall(stored)?.key === key) remember(stored, null);
    sendingTo.set(sendingTo.value.filter((other) => other !== id));
    refreshInbox();
  }
}

/**
 * @param {string} id
 * @param {number} version Of the view that the moves were chosen from.
 * @param {Move[]} moves
 * @param {{seat?: number | 'none'} & Options['query']} [query]
 */
export function sendTurn(id, version, moves, query) {
  const parcel = { key: newKey(), version, moves, seat: query?.seat };
  remember(prefix() + id, parcel);
  return deliver(id, parcel, query);
}

/** The game that is on the screen sends its own, and shows the answer. */
export function sendUnsentTurns() {
  for (const id of keysAfter(prefix())) {
    const parcel = unsentTurn(id);
    if (!parcel || place.value.pathname.includes(id)) continue;
    deliver(id, parcel).then(
      () => announce(say.connection.turnSent),
      (error) => announce(say.connection.turnNotSent(error.message), true),
    );
  }
}
