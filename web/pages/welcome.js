// A first visit: a name and one click start a game.
import { signUp } from '../api/account.js';
import { loadRulesets, piecePicture, tilePicture } from '../api/catalog.js';
import { post } from '../api/client.js';
import { Cover } from '../game/cover.js';
import { Lobby } from '../game/lists.js';
import { Form, NameField } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { navigate, useTitle } from '../ui/router.js';
import { complain } from '../ui/toast.js';

const FIRST_GAME = { ruleset: 'carcassonne', seats: ['me', 'bot:greedy'], hints: true };

/** A corner of a game, as x, y, tile and rotation. @type {[number, number, string, number][]} */
const LANDSCAPE = [
  [1, 0, 'E', 180],
  [2, 0, 'B', 0],
  [0, 1, 'E', 90],
  [1, 1, 'M', 0],
  [2, 1, 'V', 270],
  [3, 1, 'A', 90],
  [0, 2, 'V', 270],
  [1, 2, 'U', 0],
  [2, 2, 'V', 90],
];

/** @type {[number, number, number][]} */
const FOLLOWERS = [
  [76, 62, 0],
  [200, 4, 2],
  [110, 200, 1],
];

const Landscape = () =>
  html`<svg class="landscape" viewBox="-6 -6 412 312" aria-hidden="true">
    ${LANDSCAPE.map(
      ([x, y, tile, rotation]) =>
        html`<image href=${tilePicture('carcassonne', tile, rotation)} x=${x * 100} y=${y * 100}
          width="100" height="100" />`,
    )}
    <rect x="304" y="204" width="92" height="92" rx="8" />
    ${FOLLOWERS.map(
      ([x, y, seat]) =>
        html`<image href=${piecePicture('follower', seat)} x=${x} y=${y} width="100" height="100" />`,
    )}
  </svg>`;

/** @param {Record<string, string>} fields */
async function start({ name }) {
  await signUp(name.trim());
  // Signing up has replaced this page, so its form cannot show a later error.
  await post('/v1/games', FIRST_GAME).then(({ id }) => navigate(`/games/${id}`), complain);
}

export function WelcomePage() {
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  useTitle('');
  return html`<section class="hero">
      <div class="stack">
        <h1>A turn when you have a minute.</h1>
        <p class="lead">
          Carcassonne and other table games, with friends or bots, over an evening or a fortnight.
        </p>
        <${Form} class="inline" submit="Play a bot" onSubmit=${start}><${NameField} /><//>
        <p class="muted">No e-mail, no password. Played before? <a href="/account">Sign in</a>.</p>
      </div>
      <${Landscape} />
    </section>
    <${Lobby} rulesets=${rulesets} />
    <section class="stack">
      <h2>On the shelf</h2>
      <ul class="cards">
        ${rulesets.map(
          ({ name, title, description }) =>
            html`<li>
              <a class="game-card" href="/new?ruleset=${name}">
                <${Cover} ruleset=${name} />
                <div><h3>${title}</h3><p class="muted">${description}</p></div>
              </a>
            </li>`,
        )}
      </ul>
    </section>`;
}
