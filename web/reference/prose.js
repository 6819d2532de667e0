// The little Markdown that openapi.yaml uses: paragraphs, lists, code blocks, `code` and **bold**.
import { html } from '../ui/html.js';

/** @param {string} text */
export const inline = (text) =>
  text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part[0] === '`'
      ? html`<code>${part.slice(1, -1)}</code>`
      : html`<b>${part.slice(2, -2)}</b>`;
  });

/** @param {{text: string}} props */
export const Code = ({ text }) => html`<pre tabindex="0">${text}</pre>`;

/** @param {string} text */
function paragraph(text) {
  const [lead, ...items] = text.split(/^- /m);
  return html`${lead.trim() && html`<p>${inline(lead)}</p>`}
  ${items.length > 0 && html`<ul class="bullets">${items.map((item) => html`<li>${inline(item)}</li>`)}</ul>`}`;
}

/** @param {{text?: string}} props */
export const Prose = ({ text = '' }) =>
  text
    .split(/^```.*\n?/m)
    .map((part, index) =>
      index % 2 ? html`<${Code} text=${part} />` : part.split('\n\n').map(paragraph),
    );
