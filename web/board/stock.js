// What is not on the board: each seat's supply, the bag, and the features that are held.
/** @import { Box } from '../api/catalog.js' */
/** @import { Feature, View } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
import { useEffect } from 'preact/hooks';
import { classes, html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Piece } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { list, number } from '../words/format.js';
import { pointedAt } from './board.js';
import { FeatureNote } from './features.js';
import { TilePicture } from './land.js';
import { groupBy } from './tools.js';

const MAX_COUNTED_KINDS = 3;

/** @typedef {{from: number, to: number, seat: number | null, status: string, wall_tile: string | null}} Tower */

/**
 * What a seat has won or been dealt, in words.
 * @param {View} view
 * @param {number} seat
 * @returns {string[]}
 */
function possessions(view, seat) {
  const { state } = view;
  /** @type {{captor: number, seat: number, figure: string}[]} */
  const prisoners = state.prisoners ?? [];
  /** @type {Tower[]} */
  const track = state.track ?? [];
  return [
    ...Object.entries(state.goods?.[seat] ?? {}).map(
      ([good, count]) => count && say.stock.goods(good, count),
    ),
    ...['king', 'robber_baron'].map(
      (title) => state[title]?.seat === seat && say.scoring.sources[title],
    ),
    ...(state.special_tiles?.[seat].tiles ?? []).map(
      (/** @type {string} */ tile) => say.stock.specialTiles[tile],
    ),
    ...prisoners
      .filter(({ captor }) => captor === seat)
      .map(({ seat: owner, figure }) => say.stock.prisoner(seatName(view, owner), figure)),
    state.keeps?.[seat] && say.stock.keep(state.keeps[seat]),
    ...track
      .filter((tower) => tower.seat === seat && tower.status !== 'used')
      .map(({ wall_tile }) => say.scoring.wallTiles[wall_tile ?? '']),
  ].filter(Boolean);
}

/** @param {{view: View, seat: number}} props A phone only counts the possessions: the panel lists them. */
export function Supply({ view, seat }) {
  const owned = possessions(view, seat);
  const supply = Object.entries(view.state.supply[seat]);
  /** @type {(name: string, count: number) => boolean} A phone shows such a kind by its picture alone, or not at all. */
  const isBrief = (name, count) =>
    supply.length > MAX_COUNTED_KINDS && name !== 'follower' && count < 2;
  return html`${supply.map(
    ([name, count]) =>
      html`<span class=${classes('held', !count && 'none', !count && isBrief(name, count) && 'wordy')} title=${say.stock.inSupply(name)}>
        <span class="unseen">${say.stock.inSupply(name)} </span>
        <${Piece} name=${name} seat=${seat} /><span class=${classes(isBrief(name, count) && 'wordy')}>${number(count)}</span>
      </span>`,
  )}
  ${owned.map((words) => html`<span class="tag wordy">${words}</span>`)}
  ${owned.length > 0 && html`<span class="tag terse" aria-hidden="true">${say.stock.more(owned.length)}</span>`}`;
}

/** @param {{view: View}} props */
function Possessions({ view }) {
  const owners = view.seats
    .map(({ seat }) => ({ seat, owned: possessions(view, seat) }))
    .filter(({ owned }) => owned.length);
  if (!owners.length) return null;
  return html`<h3>${say.stock.possessions}</h3>
    <dl class="by-seat">
      ${owners.map(({ seat, owned }) => html`<dt>${seatName(view, seat)}</dt><dd>${list(owned)}</dd>`)}
    </dl>`;
}

/** @param {{title: string, box: Box, counts?: Record<string, number>}} props */
const Pile = ({ title, box, counts = {} }) =>
  Object.keys(counts).length > 0 &&
  html`<h3>${title}</h3>
    <ul class="pile">
      ${Object.entries(counts).map(
        ([id, count]) =>
          html`<li key=${id}><${TilePicture} box=${box} id=${id} loading="lazy" /><b>${say.stock.copies(count)}</b></li>`,
      )}
    </ul>`;

/** @param {(string | null | undefined)[]} ids Those that are hidden are left out. */
const countsOf = (ids) =>
  Object.fromEntries(groupBy(ids.filter(Boolean), String).map(([id, alike]) => [id, alike.length]));

/** @param {{play: Play}} props */
function HeldFeatures({ play: { view, panel } }) {
  const held = view.features?.filter(({ holders }) => holders.length) ?? [];
  /** @param {Feature} feature */
  function show({ segments, type }) {
    pointedAt.set({ ...segments[0], figure: type === 'river_system' ? 'hut' : '', afar: true });
    panel.uncoverTable();
  }
  if (!held.length) return null;
  return html`<h3>${say.stock.heldFeatures}</h3>
    <ul class="features">
      ${held
        .sort((a, b) => b.worth - a.worth)
        .map(
          (feature) =>
            html`<li>
              <button class="bare" onClick=${() => show(feature)}>
                <${FeatureNote} view=${view} feature=${feature} />
              </button>
            </li>`,
        )}
    </ul>`;
}

/** @type {(view: View, tower: Tower) => string} The end of the game turns every wall tile up. */
function towerText(view, { seat, status, wall_tile }) {
  if (!wall_tile) return say.stock.faceDown;
  if (seat === null) return say.stock.untaken(wall_tile);
  return say.stock.taken(seatName(view, seat), wall_tile, status);
}

/** @param {{view: View}} props */
const Track = ({ view }) =>
  view.state.track &&
  html`<h3>${say.stock.track}</h3>
    <p class="muted">${say.stock.trackHelp}</p>
    <dl class="facts">
      ${view.state.track.map(
        (/** @type {Tower} */ tower) =>
          html`<dt>${say.stock.tower(tower.from, tower.to)}</dt><dd>${towerText(view, tower)}</dd>`,
      )}
    </dl>`;

/** @param {{play: Play}} props */
export function Stock({ play }) {
  const { view, feed, box } = play;
  const { state } = view;
  useEffect(() => void feed.wantFeatures(), []);
  const counts = Object.entries(say.stock.counts).filter(([name]) => state[name] != null);
  const hand = view.you.flatMap((seat) => state.hands?.[seat] ?? []);
  return html`<div class="stack">
    <h2>${say.board.tilesLeft(state.tiles_left)}</h2>
    ${counts.map(([name, sentence]) => html`<p>${sentence(state[name])}</p>`)}
    <${Possessions} view=${view} />
    <${Pile} title=${say.stock.hand} box=${box} counts=${countsOf(hand)} />
    <${Pile} title=${state.hands ? say.stock.unseen : say.stock.bag} box=${box} counts=${state.bag} />
    <${Pile} title=${say.stock.bonusStack} box=${box} counts=${state.bonus_stack} />
    <${Pile} title=${say.stock.setAside} box=${box} counts=${countsOf([state.set_aside])} />
    <${Pile} title=${say.stock.discarded} box=${box} counts=${countsOf(state.discarded)} />
    <${Track} view=${view} /><${HeldFeatures} play=${play} />
  </div>`;
}
