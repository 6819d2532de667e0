// What is not on the board: each seat's supply, the bag, and the features that are held.
/** @import { View } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
import { useEffect } from 'preact/hooks';
import { tilePicture } from '../api/catalog.js';
import { html } from '../ui/html.js';
import { Piece } from '../ui/pieces.js';
import { counted, numeral, seatName, spaced, titled } from '../ui/words.js';
import { pointedAt } from './board.js';
import { FeatureNote } from './marks.js';
import { groupBy } from './tools.js';

/** @typedef {{from: number, to: number, seat: number | null, status: string, wall_tile: string | null}} Tower */

/**
 * What a seat has won or been dealt, in words.
 * @param {any} state
 * @param {number} seat
 */
function possessions(state, seat) {
  /** @type {Tower[]} */
  const track = state.track ?? [];
  return [
    ...Object.entries(state.goods?.[seat] ?? {}).map(
      ([good, count]) => count && `${count} ${good}`,
    ),
    ...['king', 'robber_baron'].map((title) => state[title]?.seat === seat && titled(title)),
    state.keeps?.[seat] && `keep of ${state.keeps[seat]}`,
    ...track
      .filter((tower) => tower.seat === seat && tower.status !== 'used')
      .map(({ wall_tile }) => spaced(wall_tile ?? 'wall_tile')),
  ].filter(Boolean);
}

/** @param {{view: View, seat: number}} props */
export const Supply = ({ view: { state, ruleset }, seat }) =>
  html`${Object.entries(state.supply[seat]).map(
    ([name, count]) =>
      html`<span class=${count ? 'held' : 'held none'} title=${titled(name)}>
        <${Piece} name=${name} seat=${seat} />${count}<span class="unseen"> ${spaced(name)}</span>
      </span>`,
  )}
  ${state.special_tiles?.[seat].tiles.map(
    (/** @type {string} */ id) =>
      html`<img class="held-tile" src=${tilePicture(ruleset, id)} alt="Tile ${id}" />`,
  )}
  ${possessions(state, seat).map((words) => html`<span class="tag">${words}</span>`)}`;

/** @param {{play: Play}} props Every other number in the state, with what its schema says of it. */
const Counts = ({ play: { view, box } }) =>
  Object.entries(view.state)
    .filter(([name, value]) => typeof value === 'number' && name !== 'tiles_left')
    .map(
      ([name, value]) =>
        html`<p>
          ${titled(name)}: <b>${numeral(value)}</b><br />
          <small>${box.schemas.state.properties[name]?.description}</small>
        </p>`,
    );

/** @param {{title: string, ruleset: string, counts?: Record<string, number>}} props */
const Pile = ({ title, ruleset, counts = {} }) =>
  Object.keys(counts).length > 0 &&
  html`<h3>${title}</h3>
    <ul class="pile">
      ${Object.entries(counts).map(
        ([id, count]) =>
          html`<li key=${id}><img src=${tilePicture(ruleset, id)} alt="Tile ${id}" loading="lazy" /><b>×${count}</b></li>`,
      )}
    </ul>`;

/** @param {{view: View}} props */
function HeldFeatures({ view }) {
  const held = view.features?.filter(({ holders }) => holders.length) ?? [];
  return (
    held.length > 0 &&
    html`<h3>Held features</h3>
      <ul class="features">
        ${held
          .sort((a, b) => b.worth - a.worth)
          .map(
            (feature) =>
              html`<li>
              <button class="bare" onClick=${() => pointedAt.set(feature.segments[0])}>
                <${FeatureNote} view=${view} feature=${feature} />
              </button>
            </li>`,
          )}
      </ul>`
  );
}

/** @param {{view: View}} props */
const Track = ({ view }) =>
  view.state.track &&
  html`<h3>Towers on the score track</h3>
    <p class="muted">A scoring that ends on one of these numbers takes its wall tile.</p>
    <dl class="facts">
      ${view.state.track.map(
        (/** @type {Tower} */ { from, to, seat, status, wall_tile }) =>
          html`<dt>${from}–${to}</dt>
            <dd>${seat === null ? 'Face down' : `${seatName(view, seat)}: ${spaced(wall_tile ?? 'wall_tile')}, ${spaced(status)}`}</dd>`,
      )}
    </dl>`;

/** @param {{play: Play}} props */
export function Stock({ play }) {
  const { view, feed } = play;
  const { state, ruleset } = view;
  useEffect(() => void feed.wantFeatures(), []);
  const discarded = groupBy(state.discarded, String).map(([id, alike]) => [id, alike.length]);
  return html`<div class="stack">
    <h2>${counted(state.tiles_left, 'tile')} left</h2>
    ${state.stacks && html`<p class="muted">In stacks of ${state.stacks.join(', ')}.</p>`}
    <${Counts} play=${play} />
    <${Pile} title="In the bag" ruleset=${ruleset} counts=${state.bag} />
    <${Pile} title="Bonus tiles" ruleset=${ruleset} counts=${state.bonus_stack} />
    <${Pile} title="Discarded" ruleset=${ruleset} counts=${Object.fromEntries(discarded)} />
    <${Track} view=${view} /><${HeldFeatures} view=${view} />
  </div>`;
}
