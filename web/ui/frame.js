// The header and footer of every page but a game in play, which needs the whole screen.
/** @import { Children } from './html.js' */
import { session } from '../api/session.js';
import * as say from '../words/en.js';
import { html } from './html.js';
import { Icon } from './icons.js';
import { place } from './router.js';
import { useStore } from './store.js';

/** The address of the sign-in page, which then leads back to the present one. */
export function signInAddress() {
  const { pathname, search } = place.value;
  if (pathname === '/account') return pathname + search;
  return pathname === '/' ? '/account' : `/account?then=${encodeURIComponent(pathname + search)}`;
}

/** @param {{question: string}} props Nothing is shown to a player who is signed in. */
export const SignInOffer = ({ question }) =>
  !useStore(session) &&
  html`<p class="muted">${question} <a href=${signInAddress()}>${say.frame.signIn}</a></p>`;

/** The pages on which players meet. */
const Places = () =>
  html`<nav class="places" aria-label=${say.frame.places}>
    <a href="/play">${say.frame.play}</a>
    <a href="/tournaments">${say.frame.tournaments}</a>
    <a href="/clubs">${say.frame.clubs}</a>
    <a href="/leaders">${say.frame.leaders}</a>
    <a href="/players">${say.frame.players}</a>
  </nav>`;

/** @param {{children: Children}} props */
export function Frame({ children }) {
  const player = useStore(session);
  return html`<header class="masthead">
      <a class="brand" href="/"><img src="/assets/icon.svg" alt="" />${say.frame.product}</a>
      <nav aria-label=${say.frame.navigation}>
        <a href="/new"><${Icon} name="plus" />${say.frame.newGame}</a>
        <a href=${player ? '/account' : signInAddress()}>
          <${Icon} name="player" />${player ? say.frame.account : say.frame.signIn}
        </a>
      </nav>
    </header>
    <${Places} />
    <main class="page" tabindex="-1">${children}</main>
    <footer class="colophon">
      ${player && html`<a href="/players/${player.name}">${say.frame.profile}</a>`}
      <a href="/rules">${say.frame.rules}</a>
      <a href="/docs">${say.frame.reference}</a>
      <span>${say.frame.unofficial}</span>
    </footer>`;
}

/** @param {{title?: string, text: string, children?: Children}} props */
export const Mishap = ({ title = say.frame.nothingToShow, text, children }) =>
  html`<${Frame}>
    <div class="card narrow stack">
      <h1>${title}</h1>
      <p role="alert">${text}</p>
      ${children}
      <a class=${children ? 'button' : 'button primary'} href="/">${say.frame.backHome}</a>
    </div>
  <//>`;
