// A first visit: a name and one click start a game.
/** @import { Ruleset } from '../api/types.js' */
import { loadRulesets, piecePicture, tilePicture } from '../api/catalog.js';
import { Cover } from '../game/cover.js';
import { playFirstGame } from '../game/first-game.js';
import { Lobby } from '../game/lists.js';
import { rulesetWords } from '../game/ruleset-words.js';
import { Form } from '../ui/controls.js';
import { SignInOffer } from '../ui/frame.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { useTitle } from '../ui/router.js';
import { complain } from '../ui/toast.js';
import * as say from '../words/en.js';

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
async function start(fields) {
  await signUpFrom(fields);
  // Signing up has replaced this page, so its form cannot show a later error.
  await playFirstGame().catch(complain);
}

/** @param {{ruleset: Ruleset}} props */
function ShelfCard({ ruleset }) {
  const { title, about } = rulesetWords(ruleset);
  return html`<li class="game-card">
    <${Cover} ruleset=${ruleset.name} />
    <div>
      <h3><a class="card-link" href="/new?ruleset=${ruleset.name}">${title}</a></h3>
      <p class="muted">${about}</p>
      <a href="/rules/${ruleset.name}" aria-label=${say.welcome.howToPlayGame(title)}>${say.welcome.howToPlay}</a>
    </div>
  </li>`;
}

export function WelcomePage() {
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const words = say.welcome;
  useTitle('');
  return html`<section class="hero">
      <div class="stack">
        <h1>${words.heading}</h1>
        <p class="lead">${words.lead}</p>
        <${Form} submit=${words.playBot} onSubmit=${start}><${NewPlayerFields} /><//>
        <a class="button" href="/learn">${words.learn}</a>
        <${SignInOffer} question="${words.noPassword} ${say.newPlayer.playedBefore}" />
      </div>
      <${Landscape} />
    </section>
    <${Lobby} rulesets=${rulesets} />
    <section class="stack">
      <h2>${words.shelf}</h2>
      <ul class="cards">${rulesets.map((ruleset) => html`<${ShelfCard} ruleset=${ruleset} />`)}</ul>
    </section>`;
}
