// The Rules panel of a game: its scoring card, and then only the rules that are in play.
/** @import { Play } from '../game/screen.js' */
/** @import { Condition, RulesNode } from './types.js' */
import { Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { isSection, loadRules, show } from './text.js';

/** @type {(options: Record<string, any>, condition: Condition) => boolean} */
const holds = (options, { option, values, negated }) =>
  [options[option]].flat().some((value) => values.includes(String(value))) !== negated;

/**
 * The nodes that apply to a game, with the game's own numbers in them.
 * @param {RulesNode[]} nodes
 * @param {Record<string, any>} options
 * @returns {RulesNode[]}
 */
function inPlay(nodes, options) {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [node];
    const { pageOnly, when = [], option } = node;
    if (pageOnly || !when.every((condition) => holds(options, condition))) return [];
    const children = option ? [number(options[option])] : inPlay(node.children, options);
    const onlyHeading = node.tag === 'section' && children.length === 1;
    return /** @type {RulesNode[]} */ (onlyHeading ? [] : [{ ...node, id: undefined, children }]);
  });
}

/** @param {{play: Play}} props */
export function RulesPanel({ play: { game } }) {
  const { value: page, error } = useLoad((signal) => loadRules(game.ruleset, signal), []);
  if (!page) return html`<${Pending} error=${error} />`;
  // The game's title, which comes first, is in the heading of the screen already.
  const nodes = inPlay(page.children.slice(1), { ...game.options, seats: game.seats.length });
  const sections = nodes.filter(isSection);
  return html`<div class="rules">
    ${sections.filter(({ card }) => card).map(show)}
    <section><h2>${say.rulesPage.aim}</h2>${nodes.filter((node) => !isSection(node)).map(show)}</section>
    ${sections.filter(({ card }) => !card).map(show)}
    <p><a href="/rules/${game.ruleset}">${say.rulesPage.whole}</a></p>
  </div>`;
}
