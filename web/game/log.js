// The log panel, and the last few lines of the log beside the table.
/** @import { Entry, View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
/** @import { Sentence } from './sentences.js' */
import { useState } from 'preact/hooks';
import { tilePicture } from '../api/catalog.js';
import { Button } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { signed } from '../words/format.js';
import { entrySentences } from './sentences.js';

const PAGE_SIZE = 60;
const NEWS_LINES = 3;

/** Several entries in a row may have nothing to tell, as when every player passes. */
const NEWS_ENTRIES = 12;

/** @param {{game: View} & Sentence} props */
export function Line({ game, text, event }) {
  const score = event?.type === 'score' && event;
  // Outside the tile games, a single cause would only repeat the sentence.
  const detailed = score && (score.causes.length > 1 || score.source in say.scoring.reasons);
  return html`<span>
    ${score && html`<b class="points">${signed(score.points)}</b>${' '}`}${text}${' '}
    ${event?.tile && html`<img src=${tilePicture(game.ruleset, event.tile, event.rotation)} alt=${say.log.tile} loading="lazy" />`}
    ${detailed && html`<small>${say.scoring.breakdown(score.causes)}</small>`}
  </span>`;
}

/** @param {{play: Play}} props Newest first. Tapping an entry shows the table as it then was. */
export function Log({ play: { game, entries, feed, replay, since } }) {
  const [length, setLength] = useState(PAGE_SIZE);
  const told = entries
    .slice(-length)
    .map((entry) => ({ ...entry, sentences: entrySentences(game, entry) }))
    .filter(({ sentences }) => sentences.length);
  async function showMore() {
    if (length + PAGE_SIZE > entries.length) await feed.loadWholeLog();
    setLength(length + PAGE_SIZE);
  }
  return html`<ol class="log" reversed>
      ${told.reverse().map(
        ({ version, seat, sentences }) =>
          html`<li key=${version} class=${classes(version > since && 'fresh')}>
            <button class="bare" onClick=${() => replay.seek(version)}>
              ${seat != null && html`<${Emblem} seat=${seat} />`}
              <span>${sentences.map((sentence) => html`<${Line} game=${game} ...${sentence} />`)}</span>
            </button>
          </li>`,
      )}
    </ol>
    ${
      (entries.length > length || entries[0]?.version > 1) &&
      html`<${Button} onPress=${showMore}>${say.log.showEarlier}<//>`
    }`;
}

/**
 * The last few things that happened, up to the view on the screen.
 * @param {{play: {game: View, view: View, entries: Entry[]}, class?: string}} props
 */
export function News({ play: { game, view, entries }, class: kind = 'news' }) {
  const lines = entries
    .filter(({ version }) => version <= view.version)
    .slice(-NEWS_ENTRIES)
    .flatMap((entry) =>
      entrySentences(game, entry).map(({ text }, i) => ({ key: `${entry.version}.${i}`, text })),
    );
  return html`<div class=${kind} role="log" aria-label=${say.log.latest}>
    ${lines.slice(-NEWS_LINES).map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
  </div>`;
}
