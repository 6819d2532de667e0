// Loads a game's rules, and shows them.
/** @import { RulesElement, RulesNode } from './types.js' */
import { h } from 'preact';
import { get } from '../api/client.js';
import { classes, html } from '../ui/html.js';
import { Picture } from './picture.js';

/** @type {(ruleset: string, signal: AbortSignal) => Promise<RulesElement>} */
export const loadRules = (ruleset, signal) => get(`/assets/rules-${ruleset}.json`, {}, signal);

/**
 * @param {RulesNode} node
 * @returns {node is RulesElement}
 */
export const isSection = (node) => typeof node !== 'string' && node.tag === 'section';

/**
 * @param {RulesNode} node
 * @returns {import('../ui/html.js').Children}
 */
export function show(node) {
  if (typeof node === 'string') return node;
  const { tag, id, href, card, position, children } = node;
  if (position) return html`<${Picture} position=${position} />`;
  const attributes = { id, href, class: classes(card && 'scoring-card') || undefined };
  return h(tag, attributes, ...children.map(show));
}
