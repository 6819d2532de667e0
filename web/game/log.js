// The log in sentences.
/** @import { Entry, View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { useState } from 'preact/hooks';
import { Button } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { signed, withNames } from '../ui/words.js';
import { lastOwnMove, sentences } from './history.js';

const PAGE_SIZE = 60;
const NEWS_LINES = 4;

/** @param {{game: View, entry: Entry}} props */
const Told = ({ game, entry }) =>
  sentences(entry).map(
    (/** @type {any} */ { type, text, points }) =>
      html`<span class=${classes(type === 'score' && 'scored')}>
        ${type === 'score' && html`<b class="points">${signed(points)}</b> `}${withNames(game, text)}
      </span>`,
  );

/** @param {{play: Play}} props Newest first. Tapping an entry shows the table as it then was. */
export function Log({ play: { game, entries, feed, replay, since } }) {
  const [length, setLength] = useState(PAGE_SIZE);
  async function showMore() {
    if (length + PAGE_SIZE > entries.length) await feed.loadWholeLog();
    setLength(length + PAGE_SIZE);
  }
  return html`<ol class="log" reversed>
      ${entries
        .slice(-length)
        .reverse()
        .map(
          (entry) =>
            html`<li key=${entry.version} class=${classes(entry.version > since && 'fresh')}>
            <button class="bare" onClick=${() => replay.seek(entry.version)}>
              ${entry.seat != null && html`<${Emblem} seat=${entry.seat} />`}
              <span><${Told} game=${game} entry=${entry} /></span>
            </button>
          </li>`,
        )}
    </ol>
    ${
      (entries.length > length || entries[0]?.version > 1) &&
      html`<${Button} onPress=${showMore}>Show earlier<//>`
    }`;
}

/**
 * The last few things that happened, up to the view on the screen.
 * @param {{play: Play, class?: string}} props
 */
export function News({ play: { game, view, entries }, class: kind = 'news' }) {
  const shown = entries.filter(({ version }) => version <= view.version);
  const from = lastOwnMove(game, shown);
  const lines = shown
    .slice(-NEWS_LINES)
    .filter(({ version }) => version >= from)
    .flatMap(({ version, events }) =>
      events.map(({ text }, i) => ({ key: `${version}.${i}`, text })),
    );
  return html`<div class=${kind} role="log" aria-label="Latest moves">
    ${lines.slice(-NEWS_LINES).map(({ key, text }) => html`<p key=${key}>${withNames(game, text)}</p>`)}
  </div>`;
}
