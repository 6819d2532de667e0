// The one rematch of a finished game.
/** @import { View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { useEffect } from 'preact/hooks';
import { get, post } from '../api/client.js';
import { notices } from '../api/inbox.js';
import { session } from '../api/session.js';
import { Button } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { playerName } from '../ui/names.js';
import { navigate } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { PlayBotsButton } from './fork.js';

/**
 * The view of a game's rematch, once a player has asked for one. Asking adds nothing to the old
 * game's log, so the other players learn of it by their notices.
 * @param {import('./feed.js').GameFeed} feed
 * @param {View} game
 * @returns {View | undefined}
 */
export function useRematch(feed, { id, status, you, rematch }) {
  const batch = useStore(notices);
  const concerned = status === 'finished' && you.length > 0;
  useEffect(() => {
    const offered = batch.some(({ type, game }) => type === 'rematch' && game === id);
    // If this fails, the button still leads to the same rematch.
    if (concerned && offered) feed.refresh().catch(() => {});
  }, [batch]);
  const path = concerned && rematch ? `/v1/games/${rematch}` : undefined;
  return useLoad((signal) => path && get(path, {}, signal), [path, batch]).value;
}

/** @param {View} rematch */
const hasJoined = ({ seats }) =>
  seats.some(({ player, status }) => player === session.value?.name && status !== 'invited');

/** @param {View} rematch */
export function rematchSentence(rematch) {
  if (rematch.status === 'cancelled') return say.rematch.cancelled;
  if (rematch.status !== 'open') return say.rematch.begun;
  if (hasJoined(rematch)) return say.rematch.waiting;
  const seated = rematch.seats.filter(({ player, status }) => player && status === 'playing');
  return say.rematch.offeredBy([...new Set(seated.map(playerName))]);
}

/** @param {{play: Play}} props */
export function RematchButton({ play: { game, feed, rematch } }) {
  const takeSeat = async () => navigate(`/games/${(await post(`${feed.path}/rematch`)).id}`);
  if (!game.you.length) return html`<${PlayBotsButton} game=${game} />`;
  if (!rematch) return html`<${Button} onPress=${takeSeat}>${say.rematch.offer}<//>`;
  if (rematch.status === 'open' && !hasJoined(rematch))
    return html`<${Button} class="primary" onPress=${takeSeat}>${say.rematch.accept}<//>`;
  return html`<a class="button" href="/games/${rematch.id}">${say.rematch.open}</a>`;
}
