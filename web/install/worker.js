// The page's side of the service worker: its registration, new releases, taps and the badge.
import { inbox } from '../api/inbox.js';
import { navigate, place } from '../ui/router.js';

const SCRIPT = '/assets/service-worker.js';

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registering;

/** The Content-Security-Policy takes a script's address only from a Trusted Types policy. */
function trustedScript() {
  const { trustedTypes } = /** @type {any} */ (window);
  const policy = trustedTypes?.createPolicy('service-worker', { createScriptURL: () => SCRIPT });
  return policy?.createScriptURL(SCRIPT) ?? SCRIPT;
}

/** An installed app may stay open for weeks. It changes release when it next changes page. */
function reloadAtNextPage() {
  const { pathname } = place.value;
  place.subscribe((next) => next.pathname !== pathname && location.reload());
}

/** @param {ServiceWorkerRegistration} registration */
async function closeNotificationsOfPage(registration) {
  const shown = (await registration.getNotifications?.()) ?? [];
  for (const one of shown) if (one.data?.path === place.value.pathname) one.close();
}

async function register() {
  const workers = navigator.serviceWorker;
  let hasWorker = !!workers.controller;
  workers.addEventListener('controllerchange', () => {
    if (hasWorker) reloadAtNextPage();
    hasWorker = true;
  });
  workers.onmessage = ({ data }) => navigate(data.open);

  const registration = await workers.register(trustedScript(), { scope: '/' });
  if (!registration) return undefined;
  const tidy = () => document.hidden || closeNotificationsOfPage(registration).catch(() => {});
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
    tidy();
  });
  place.subscribe(tidy);
  tidy();
  return registration;
}

/**
 * Registers the worker, once. It resolves to nothing where there can be none, as on plain http.
 * Everything but push and starting offline works without it.
 */
export function startWorker() {
  registering ??= register().catch(() => undefined);
  return registering;
}

inbox.subscribe(({ length }) => void navigator.setAppBadge?.(length).catch(() => {}));
