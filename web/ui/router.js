// The page's address as a store. Ordinary links to the client's pages do not reload it.
import { useEffect } from 'preact/hooks';
import { Store } from './store.js';

export const place = new Store(new URL(location.href));
export const pageTitle = new Store('');

/**
 * @param {string} to
 * @param {{replace?: boolean}} [options]
 */
export function navigate(to, { replace } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  place.set(new URL(location.href));
  scrollTo(0, 0);
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => pageTitle.set(title), [title]);
}

addEventListener('popstate', () => place.set(new URL(location.href)));

addEventListener('click', (event) => {
  const link = /** @type {Element} */ (event.target).closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.getAttribute('href')?.startsWith('/')) return;
  if (modified || link.target || link.hasAttribute('download')) return;
  event.preventDefault();
  navigate(link.href);
});
