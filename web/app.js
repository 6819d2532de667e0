// The client's entry: the frame round every page, and which page an address shows.
import { render } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { followInbox, inbox } from './api/inbox.js';
import { session } from './api/session.js';
import { AccountPage } from './pages/account.js';
import { GamePage } from './pages/game.js';
import { HomePage } from './pages/home.js';
import { NewGamePage } from './pages/new-game.js';
import { ReferencePage } from './pages/reference.js';
import { SignInPage } from './pages/sign-in.js';
import { WelcomePage } from './pages/welcome.js';
import { Frame, Mishap } from './ui/frame.js';
import { html } from './ui/html.js';
import { pageTitle, place } from './ui/router.js';
import { useStore } from './ui/store.js';
import { complain, Toasts } from './ui/toast.js';

/** @param {{path: string, signedIn: boolean}} props */
function Page({ path, signedIn }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error)
    return html`<${Mishap} text="This page failed: ${error.message}. Try reloading it." />`;

  const game = path.match(/^\/games\/([^/]+)$/)?.[1];
  if (game) return html`<${GamePage} id=${game} />`;
  const page = {
    '': signedIn ? HomePage : WelcomePage,
    '/new': NewGamePage,
    '/account': signedIn ? AccountPage : SignInPage,
    '/docs': ReferencePage,
  }[path];
  return page ? html`<${Frame}><${page} /><//>` : html`<${Mishap} text="There is no such page." />`;
}

/** The tab's title counts the turns that wait. */
function Title() {
  const waiting = useStore(inbox).length;
  const name = [useStore(pageTitle), 'Bastide'].filter(Boolean).join(' · ');
  useEffect(() => void (document.title = waiting ? `(${waiting}) ${name}` : name));
  return null;
}

function App() {
  const token = useStore(session)?.token;
  const path = useStore(place).pathname.replace(/\/$/, '');
  const firstPath = useRef(/** @type {string | null} */ (path));
  useEffect(() => (token ? followInbox(complain) : undefined), [token]);
  // Without a reload, the keyboard and screen readers would stay where the last page was.
  useEffect(() => {
    if (firstPath.current === null) document.querySelector('main')?.focus({ preventScroll: true });
    firstPath.current = null;
  }, [path]);
  return html`<${Page} key=${path} path=${path} signedIn=${!!token} /><${Toasts} /><${Title} />`;
}

render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById('app')));
