// The service worker: it shows push messages, opens their games, and starts the client offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The build puts this before the code. Each release thus has a different worker, which browsers
 * install in place of the old one.
 * @type {{cache: string, files: string[]}}
 */
const release = /** @type {any} */ (self).release;

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {string} game
 * @property {string} title
 * @property {string} text
 * @property {string} url
 * @property {number} turns_waiting
 */

/** Safari ends a subscription whose messages are not shown. */
const MUST_SHOW_ALL = !/Chrome|Firefox/.test(navigator.userAgent);

async function install() {
  const cache = await caches.open(release.cache);
  await cache.addAll(release.files);
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name !== release.cache);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The server comes first, so that no page that is online ever starts an old release.
 * @param {Request} request
 * @param {string} path What stands in for it in the cache.
 */
async function fetchOrRecall(request, path) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(path, { ignoreVary: true })) ?? Response.error();
  }
}

/** @param {string} path */
async function windowsByPath(path) {
  const all = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return { all, there: all.filter(({ url }) => new URL(url).pathname === path) };
}

/** @param {Message} message */
async function show({ id, game, title, text, url, turns_waiting }) {
  // The link's host is left out, since a server that does not know its public URL gets it wrong.
  const path = new URL(url).pathname;
  const isWatching = (await windowsByPath(path)).there.some(({ focused }) => focused);
  navigator.setAppBadge?.(turns_waiting).catch(() => {});
  if (game && isWatching && !MUST_SHOW_ALL) return;
  // A game has one notification, and each new one replaces it and sounds again.
  const options = {
    body: text,
    tag: game || `notice-${id}`,
    renotify: true,
    icon: '/assets/icon-192.png',
    badge: '/assets/icon-badge.png',
    data: { path },
  };
  await worker.registration.showNotification(title, options);
}

/** @param {string} path */
async function open(path) {
  const { all, there } = await windowsByPath(path);
  const window = there[0] ?? all[0];
  if (!window) return void (await worker.clients.openWindow(path));
  if (!there.length) window.postMessage({ open: path });
  await window.focus();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === 'navigate' && !pathname.startsWith('/v1/');
  if (request.method === 'GET' && (isPage || release.files.includes(pathname))) {
    event.respondWith(fetchOrRecall(request, isPage ? '/' : pathname));
  }
});

worker.addEventListener('push', (event) => event.data && event.waitUntil(show(event.data.json())));

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});
