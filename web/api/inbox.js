// The games that wait for the player, kept fresh by their notices.
/** @import { View } from './types.js' */
import { Store } from '../ui/store.js';
import { get, getAll } from './client.js';
import { session } from './session.js';
import { WAIT_SECONDS, whileVisible } from './watching.js';

const HIDDEN_POLL_MS = 60_000;

/** The games in which it is the player's turn, most urgent first. */
export const inbox = new Store(/** @type {View[]} */ ([]));

/** Those games, then the ones with an invitation, and the ones with unread messages. */
export const needsAttention = new Store(/** @type {View[]} */ ([]));

/** The notices that came last. */
export const notices = new Store(/** @type {{type: string, game: string}[]} */ ([]));

/** @param {View} game */
export const isInvited = (game) =>
  game.status === 'open' &&
  game.seats.some(({ status, player }) => status === 'invited' && player === session.value?.name);

/** @returns {Promise<View[][]>} */
const loadLists = () =>
  Promise.all(
    [{ turn: 'mine' }, { status: 'open' }, { unread: 'true' }].map((query) =>
      getAll('/v1/me/games', query),
    ),
  );

let latestRefresh = 0;

export async function refreshInbox() {
  const refresh = ++latestRefresh;
  const lists = await loadLists().catch(() => null);
  if (!lists || refresh !== latestRefresh) return;
  const [turns, open, talkedIn] = lists;
  const games = [...turns, ...open.filter(isInvited), ...talkedIn.filter(({ unread }) => unread)];
  inbox.set(turns);
  needsAttention.set([...new Map(games.map((game) => [game.id, game])).values()]);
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
    needsAttention.set([]);
  };
}
