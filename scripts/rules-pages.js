// Turns the players' part of each page of docs/games/ into a tree that the web client shows.
// docs/web-client.md lists the comments that such a page may hold.
/** @import { Token, Tokens } from 'marked' */
/** @import { Position, RulesElement, RulesNode } from '../web/rules/types.js' */
import { readdirSync, readFileSync } from 'node:fs';
import { lexer } from 'marked';

const FOLDER = 'docs/games';
const PROGRAMMERS_PART = '\n## In the API\n';
const COMMENT = /<!-- (.*?) -->/;

/** @type {Record<string, Position>} */
const positions = JSON.parse(readFileSync(`${FOLDER}/positions.json`, 'utf8'));

/** @param {string} heading The same anchor as GitHub gives it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/**
 * What the comment in a piece of Markdown says about it, as fields of its element.
 * @param {string} markdown
 * @returns {Partial<RulesElement>}
 */
function marksOf(markdown) {
  const comment = COMMENT.exec(markdown)?.[1];
  if (!comment) return {};
  if (comment === 'card') return { card: true };
  if (comment === 'page-only') return { pageOnly: true };
  const conditions = /^(?:picture \w+ )?when (.*)/.exec(comment)?.[1].split(' ');
  if (!conditions) throw new Error(`The comment "${comment}" means nothing in a rules page.`);
  return {
    when: conditions.map((condition) => {
      const [option, values] = condition.split(/!?=/);
      return { option, values: values.split('|'), negated: condition.includes('!=') };
    }),
  };
}

/**
 * The lexer gives `<var title="option">`, its text and `</var>` as three tokens in a row.
 * @param {Token[]} tokens
 * @returns {RulesNode[]}
 */
function inline(tokens = []) {
  return tokens.flatMap((token, index) => {
    const option = /^<var title="(\w+)">$/.exec(tokens[index - 1]?.raw ?? '')?.[1];
    const children = 'tokens' in token && token.tokens ? inline(token.tokens) : [token.raw];
    if (token.type === 'html') return [];
    if (token.type === 'text') return option ? [{ tag: 'span', option, children }] : children;
    if (token.type === 'strong') return [{ tag: 'strong', children }];
    if (token.type !== 'link') throw new Error(`Players should not have to read ${token.raw}.`);
    return [{ tag: 'a', href: token.href.replace(/^(\w+)\.md/, '/rules/$1'), children }];
  });
}

/** @type {(table: Tokens.Table) => RulesElement} */
function tableOf({ header, rows }) {
  /** @type {(cells: Tokens.TableCell[], heads: number) => RulesElement} */
  const row = (cells, heads) => ({
    tag: 'tr',
    ...marksOf(cells[0].text),
    children: cells.map(({ text, tokens }, column) => ({
      tag: text && column < heads ? 'th' : 'td',
      children: inline(tokens),
    })),
  });
  const head = { tag: 'thead', children: [row(header, header.length)] };
  const body = { tag: 'tbody', children: rows.map((cells) => row(cells, 1)) };
  return { tag: 'table', children: [head, body] };
}

/** @type {(ruleset: string, comment: string) => RulesElement} */
function pictureOf(ruleset, comment) {
  const name = /^<!-- picture (\w+)/.exec(comment)?.[1] ?? comment;
  const position = positions[`${ruleset} ${name}`];
  if (!position) throw new Error(`No position of ${ruleset} is recorded for "${name}".`);
  return { tag: 'figure', position, ...(/ when /.test(comment) && marksOf(comment)), children: [] };
}

/**
 * The body of the section that a paragraph links to.
 * @param {string} paragraph
 */
function included(paragraph) {
  const [, ruleset, anchor] = /\((\w+)\.md#([\w-]+)\)/.exec(paragraph) ?? [];
  const section = pageOf(ruleset).children.find(
    (node) => typeof node !== 'string' && node.id === anchor,
  );
  return /** @type {RulesElement} */ (section).children.slice(1);
}

/** @type {(ruleset: string, token: any) => RulesNode[]} */
function block(ruleset, token) {
  if (token.type === 'space') return [];
  if (token.type === 'html') return [pictureOf(ruleset, token.raw)];
  if (token.type === 'table') return [tableOf(token)];
  if (token.type === 'list') {
    const children = token.items.map((/** @type {Tokens.ListItem} */ { text, tokens }) => ({
      tag: 'li',
      ...marksOf(text),
      children: tokens.flatMap((part) => block(ruleset, part)),
    }));
    return [{ tag: token.ordered ? 'ol' : 'ul', children }];
  }
  if (token.type !== 'paragraph') return inline([token]);
  if (token.raw.includes('<!-- include -->')) return included(token.raw);
  return [{ tag: 'p', ...marksOf(token.raw), children: inline(token.tokens) }];
}

/**
 * Each heading opens a section, which a comment on the next line applies to.
 * @param {string} ruleset
 * @returns {RulesElement}
 */
function pageOf(ruleset) {
  const [markdown] = readFileSync(`${FOLDER}/${ruleset}.md`, 'utf8').split(PROGRAMMERS_PART);
  /** The sections that are open, the outermost first. @type {RulesElement[]} */
  const open = [];
  for (const token of lexer(markdown)) {
    const current = open[open.length - 1];
    if (token.type === 'heading') {
      const heading = { tag: `h${token.depth}`, children: [token.text] };
      const section = { tag: 'section', id: anchorOf(token.text), children: [heading] };
      open.splice(token.depth - 1, Infinity, section);
      open.at(-2)?.children.push(section);
    } else if (token.type === 'html' && !token.raw.startsWith('<!-- picture')) {
      Object.assign(current, marksOf(token.raw));
    } else {
      current.children.push(...block(ruleset, token));
    }
  }
  return open[0];
}

/** @returns {[string, RulesElement][]} Each ruleset's name, with its page. */
export const rulesPages = () =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.md'))
    .map((file) => file.slice(0, -'.md'.length))
    .map((ruleset) => [ruleset, pageOf(ruleset)]);
