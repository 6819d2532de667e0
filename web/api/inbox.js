// The games that wait for the player, kept fresh by their notices.
/** @import { View } from './types.js' */
import { asksIfReady } from '../game/readiness.js';
import { Store } from '../ui/store.js';
import { get, getAll } from './client.js';
import { session } from './session.js';
import { WAIT_SECONDS, whileVisible } from './watching.js';

const HIDDEN_POLL_MS = 60_000;

/** The games in which it is the player's turn, most urgent first. */
export const inbox = new Store(/** @type {View[]} */ ([]));

/**
 * Those games, and the ones that invite the player, ask if they are ready, or have unread messages.
 * It is null until it has been loaded.
 */
export const needsAttention = new Store(/** @type {View[] | null} */ (null));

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
  const asking = open.filter((game) => isInvited(game) || asksIfReady(game));
  const games = [...turns, ...asking, ...talkedIn.filter(({ unread }) => unread)];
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
    needsAttention.set(null);
  };
}
