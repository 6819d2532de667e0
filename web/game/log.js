// The log in sentences.
/** @import { GameEvent, View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { useState } from 'preact/hooks';
import { tilePicture } from '../api/catalog.js';
import { Button } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { plainly, signed, withNames } from '../ui/words.js';
import { sentences } from './history.js';

const PAGE_SIZE = 60;
const NEWS_LINES = 3;

/** @param {{game: View, event: GameEvent}} props A tile's picture stands in place of its id. */
function Sentence({ game, event: { type, text, points, tile, rotation } }) {
  const [before, after] = tile ? text.split(new RegExp(`\\b${tile}\\b`)) : [text];
  return html`<span>
    ${type === 'score' && html`<b class="points">${signed(points)}</b>${' '}`}${plainly(game, before)}
    ${
      after !== undefined &&
      html`<img src=${tilePicture(game.ruleset, tile, rotation)} alt="tile ${tile}" loading="lazy" />
      ${plainly(game, after).replace(/^\.$/, '')}`
    }
  </span>`;
}

/** @param {{play: Play}} props Newest first. Tapping an entry shows the table as it then was. */
export function Log({ play: { game, entries, feed, replay, since } }) {
  const [length, setLength] = useState(PAGE_SIZE);
  const told = entries.filter((entry) => sentences(entry).length);
  async function showMore() {
    if (length + PAGE_SIZE > told.length) await feed.loadWholeLog();
    setLength(length + PAGE_SIZE);
  }
  return html`<ol class="log" reversed>
      ${told
        .slice(-length)
        .reverse()
        .map(
          (entry) =>
            html`<li key=${entry.version} class=${classes(entry.version > since && 'fresh')}>
            <button class="bare" onClick=${() => replay.seek(entry.version)}>
              ${entry.seat != null && html`<${Emblem} seat=${entry.seat} />`}
              <span>${sentences(entry).map((event) => html`<${Sentence} game=${game} event=${event} />`)}</span>
            </button>
          </li>`,
        )}
    </ol>
    ${
      (told.length > length || entries[0]?.version > 1) &&
      html`<${Button} onPress=${showMore}>Show earlier<//>`
    }`;
}

/**
 * The last few things that happened, up to the view on the screen.
 * @param {{play: Play, class?: string}} props
 */
export function News({ play: { game, view, entries }, class: kind = 'news' }) {
  const shown = entries.filter(({ version }) => version <= view.version);

  const lines = shown
    .slice(-NEWS_LINES)

    .flatMap(({ version, events }) =>
      events.map(({ text }, i) => ({ key: `${version}.${i}`, text })),
    );
  return html`<div class=${kind} role="log" aria-label="Latest moves">
    ${lines.slice(-NEWS_LINES).map(({ key, text }) => html`<p key=${key}>${withNames(game, text)}</p>`)}
  </div>`;
}
