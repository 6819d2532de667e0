// This browser's subscription to Web Push.
import { discard, get, post } from '../api/client.js';
import { session } from '../api/session.js';
import { recall, remember } from '../api/storage.js';
import * as say from '../words/en.js';
import { startWorker } from './worker.js';

export const PUSH_PATH = '/v1/me/push-subscriptions';

/** Why push cannot be turned on here, as a key of `say.push.obstacles`, or null if it can. */
export function pushObstacle() {
  if (!isSecureContext) return 'insecure';
  // Only Safari on an iPhone or iPad has `standalone`, and it has push only once the app is installed.
  if (!('PushManager' in window)) return 'standalone' in navigator ? 'install' : 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

/** Whether the player who is signed in has turned push on in this browser. */
export const wantsPush = () => !!session.value && recall('push')?.player === session.value.name;

export async function browserSubscription() {
  return (await (await startWorker())?.pushManager?.getSubscription()) ?? null;
}

async function subscribe() {
  if (!(await startWorker())) throw new Error(say.push.obstacles.unsupported);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = (await get('/v1/server')).vapid_public_key;
  // An old subscription may be for another key, or have been dropped by the push service.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => Promise.reject(new Error(say.push.serviceFailed)));
  await post(PUSH_PATH, subscription.toJSON());
  remember('push', { player: session.value?.name, endpoint: subscription.endpoint });
}

/** Call it straight from a tap, or browsers will not ask for permission. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(say.push.notAllowed);
  await subscribe();
}

/** @param {number} id The server's id of this browser's subscription. */
export async function turnPushOff(id) {
  await discard(`${PUSH_PATH}/${id}`);
  remember('push', null);
  await (await browserSubscription())?.unsubscribe();
}

/** Starts the worker, and subscribes again if the browser has dropped or changed its subscription. */
export async function keepInstalled() {
  const subscription = await browserSubscription().catch(() => null);
  if (!wantsPush() || pushObstacle() || Notification.permission !== 'granted') return;
  if (subscription?.endpoint !== recall('push').endpoint) await subscribe().catch(() => {});
}

// The server ends a subscription with its token.
session.subscribe((value) => value || remember('push', null));
