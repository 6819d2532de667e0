// The games that wait for the player, kept fresh by their notices.
/** @import { View } from './types.js' */
import { Store } from '../ui/store.js';
import { get, getAll } from './client.js';
import { WAIT_SECONDS, whileVisible } from './watching.js';

const HIDDEN_POLL_MS = 60_000;

/** Most urgent first. @type {Store<View[]>} */
export const inbox = new Store(/** @type {View[]} */ ([]));

/** The notices that came last. */
export const notices = new Store(/** @type {{type: string, game: string}[]} */ ([]));

let latestRefresh = 0;

export async function refreshInbox() {
  const refresh = ++latestRefresh;
  const games = await getAll('/v1/me/games', { turn: 'mine' }).catch(() => inbox.value);
  if (refresh === latestRefresh) inbox.set(games);
}

/** @param {AbortSignal} signal */
async function followNotices(signal) {
  let page = { items: [], next: (await get('/v1/me', {}, signal)).last_notice };
  for (;;) {
    notices.set(page.items);
    refreshInbox();
    page = await get('/v1/me/notices', { after: page.next, wait: WAIT_SECONDS }, signal);
  }
}

/** @param {(error: Error) => void} onError */
export function followInbox(onError) {
  const stop = whileVisible(followNotices, onError);
  const poll = () => document.hidden && refreshInbox();
  const timer = setInterval(poll, HIDDEN_POLL_MS);
  poll();
  return () => {
    stop();
    clearInterval(timer);
    latestRefresh++;
    inbox.set([]);
  };
}
