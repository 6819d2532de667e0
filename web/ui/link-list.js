// A titled list of the API's clubs or tournaments, each a card that leads to its page.
import { usePage } from '../api/paging.js';
import * as say from '../words/en.js';
import { Button, Pending } from './controls.js';
import { html } from './html.js';

/**
 * An empty list shows nothing.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.path
 * @param {Record<string, string>} [props.query]
 * @param {unknown} [props.round] It is loaded again when this changes.
 * @param {(item: any) => boolean} [props.only]
 * @param {(item: any) => {href: string, lines: string[]}} props.describe
 */
export function LinkList({ title, path, query, round, only = () => true, describe }) {
  const { items, error, more } = usePage(path, query, round);
  const shown = items.filter(only);
  if (error) return html`<${Pending} error=${error} />`;
  if (!shown.length) return null;
  return html`<section class="stack" aria-label=${title}>
    <h2>${title}</h2>
    <ul class="cards">
      ${shown.map((item) => {
        const { href, lines } = describe(item);
        return html`<li key=${item.id}>
          <a class="game-card" href=${href}>
            <div><h3 dir="auto">${item.name}</h3>${lines.map((line) => html`<p class="muted">${line}</p>`)}</div>
          </a>
        </li>`;
      })}
    </ul>
    ${more && html`<div><${Button} onPress=${more}>${say.controls.showMore}<//></div>`}
  </section>`;
}
