// /rules and /rules/{ruleset}: the rules of each game, written for players.
/** @import { RulesElement } from '../rules/types.js' */
import { useEffect } from 'preact/hooks';
import { loadRulesets } from '../api/catalog.js';
import { Problem } from '../api/problem.js';
import { Cover } from '../game/cover.js';
import { rulesetWords } from '../game/ruleset-words.js';
import { isSection, loadRules, show } from '../rules/text.js';
import { Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import * as say from '../words/en.js';

/** @param {RulesElement} section */
const headingOf = ({ children: [heading] }) =>
  String(/** @type {RulesElement} */ (heading).children[0]);

export function RulesIndexPage() {
  const { value: rulesets, error } = useLoad(loadRulesets, []);
  useTitle(say.rulesPage.index);
  if (!rulesets) return html`<${Pending} error=${error} />`;
  return html`<section class="stack">
    <h1>${say.rulesPage.index}</h1>
    <ul class="cards">
      ${rulesets.map((ruleset) => {
        const { title, about } = rulesetWords(ruleset);
        return html`<li class="game-card">
          <${Cover} ruleset=${ruleset.name} />
          <div>
            <h2><a class="card-link" href="/rules/${ruleset.name}">${title}</a></h2>
            <p class="muted">${about}</p>
          </div>
        </li>`;
      })}
    </ul>
  </section>`;
}

/** @param {{ruleset: string}} props */
export function RulesPage({ ruleset }) {
  const { value: page, error } = useLoad((signal) => loadRules(ruleset, signal), [ruleset]);
  useTitle(page ? say.rulesPage.title(headingOf(page)) : '');
  // The browser looked for the address's anchor before the text was there.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [page]);
  if (error instanceof Problem && error.status === 404) {
    return html`<p role="alert">${say.rulesPage.unknown}</p><${RulesIndexPage} />`;
  }
  if (!page) return html`<${Pending} error=${error} />`;
  const sections = page.children.filter(isSection);
  return html`<article class="rules">
    ${page.children.filter((node) => !isSection(node)).map(show)}
    <div class="row">
      ${ruleset === 'carcassonne' && html`<a class="button primary" href="/learn">${say.rulesPage.learn}</a>`}
      <a class="button" href="/new?ruleset=${ruleset}">${say.rulesPage.play}</a>
    </div>
    <nav aria-label=${say.rulesPage.contents}>
      ${sections.map((section) => html`<a href="#${section.id}">${headingOf(section)}</a>`)}
    </nav>
    ${sections.map(show)}
    <p><a href="/rules">${say.rulesPage.others}</a></p>
  </article>`;
}
