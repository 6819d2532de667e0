// The header and footer of every page but a game in play, which needs the whole screen.
import { session } from '../api/session.js';
import { html } from './html.js';
import { Icon } from './icons.js';
import { useStore } from './store.js';

/** @param {{children: import('./html.js').Children}} props */
export function Frame({ children }) {
  const player = useStore(session);
  return html`<header class="masthead">
      <a class="brand" href="/"><img src="/assets/icon.svg" alt="" />Bastide</a>
      <nav aria-label="Main">
        <a href="/new"><${Icon} name="plus" />New game</a>
        <a href="/account"><${Icon} name="player" />${player ? 'Account' : 'Sign in'}</a>
      </nav>
    </header>
    <main class="page" tabindex="-1">${children}</main>
    <footer class="colophon">
      <a href="/docs">API reference</a>
      <span>Bastide is unofficial. Carcassonne is a trade mark of Hans im Glück.</span>
    </footer>`;
}

/** @param {{text: string, children?: import('./html.js').Children}} props */
export const Mishap = ({ text, children }) =>
  html`<${Frame}>
    <div class="card narrow stack">
      <h1>Nothing to show</h1>
      <p role="alert">${text}</p>
      ${children}
      <a class="button primary" href="/">Back to the games</a>
    </div>
  <//>`;
