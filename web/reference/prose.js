// The Markdown of openapi.yaml. marked only reads it into tokens, so no text becomes markup.
/** @import { Token, Tokens } from 'marked' */
import { Lexer } from 'marked';
import { html } from '../ui/html.js';

/** @param {{text: string}} props */
export const Code = ({ text }) => html`<pre tabindex="0">${text}</pre>`;

/** @param {Tokens.Table} table */
const tableOf = ({ header, rows }) =>
  html`<table>
    <thead><tr>${header.map(({ tokens }) => html`<th>${shown(tokens)}</th>`)}</tr></thead>
    <tbody>
      ${rows.map((row) => html`<tr>${row.map(({ tokens }) => html`<td>${shown(tokens)}</td>`)}</tr>`)}
    </tbody>
  </table>`;

/** By a token's type. @type {Record<string, (token: any) => unknown>} */
const ELEMENTS = {
  space: () => null,
  paragraph: ({ tokens }) => html`<p>${shown(tokens)}</p>`,
  code: ({ text }) => html`<${Code} text=${text} />`,
  table: tableOf,
  list: ({ items }) => html`<ul class="bullets">${shown(items)}</ul>`,
  list_item: ({ tokens }) => html`<li>${shown(tokens)}</li>`,
  codespan: ({ text }) => html`<code>${text}</code>`,
  strong: ({ tokens }) => html`<b>${shown(tokens)}</b>`,
  em: ({ tokens }) => html`<i>${shown(tokens)}</i>`,
  link: ({ href, tokens }) => html`<a href=${href}>${shown(tokens)}</a>`,
};

/** @type {(token: any) => unknown} */
const plain = ({ tokens, text }) => (tokens ? shown(tokens) : text);

/** @type {(tokens: Token[]) => unknown[]} */
const shown = (tokens) => tokens.map((token) => (ELEMENTS[token.type] ?? plain)(token));

/** @param {{text?: string}} props */
export const Prose = ({ text = '' }) => shown(Lexer.lex(text));
