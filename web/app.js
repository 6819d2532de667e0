// The client's entry: the frame round every page, and which page an address shows.
import { render } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { followInbox, needsAttention } from './api/inbox.js';
import { sendUnsentTurns } from './api/outbox.js';
import { session } from './api/session.js';
import { keepInstalled } from './install/push.js';
import { findRoute } from './pages/routes.js';
import { Frame, Mishap } from './ui/frame.js';
import { html } from './ui/html.js';
import { pageTitle, place } from './ui/router.js';
import { useStore } from './ui/store.js';
import { complain, Toasts } from './ui/toast.js';
import * as say from './words/en.js';

/** @param {{path: string, signedIn: boolean}} props */
function Page({ path, signedIn }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  const route = findRoute(path, useStore(place).searchParams);
  if (error) return html`<${Mishap} text=${say.frame.pageFailed} />`;
  if (!route) return html`<${Mishap} text=${say.frame.noSuchPage} />`;
  const page = html`<${(!signedIn && route.signedOut) || route.page} ...${route.props} />`;
  return route.bare ? page : html`<${Frame}>${page}<//>`;
}

/** The tab's title counts the games that wait for the player. */
function Title() {
  const title = say.frame.title(useStore(pageTitle), useStore(needsAttention)?.length ?? 0);
  useEffect(() => void (document.title = title), [title]);
  return null;
}

function App() {
  const token = useStore(session)?.token;
  const path = useStore(place).pathname.replace(/\/$/, '');
  const firstPath = useRef(/** @type {string | null} */ (path));
  useEffect(() => (token ? followInbox(complain) : undefined), [token]);
  useEffect(() => void (token && sendUnsentTurns()), [token]);
  useEffect(() => void (token && keepInstalled()), [token]);
  // Without a reload, the keyboard and screen readers would stay where the last page was.
  useEffect(() => {
    if (firstPath.current === null) document.querySelector('main')?.focus({ preventScroll: true });
    firstPath.current = null;
  }, [path]);
  return html`<${Page} key=${path} path=${path} signedIn=${!!token} /><${Toasts} /><${Title} />`;
}

render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById('app')));
