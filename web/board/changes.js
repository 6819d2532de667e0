// What has changed on the board: new tiles and pieces, figures sent home, and points just scored.
/** @import { Entry, GameEvent, Point } from '../api/types.js' */
/** @import { Atlas, Place } from './atlas.js' */
import { piecePicture } from '../api/catalog.js';
import { eventsIn, scoresIn } from '../game/history.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { signed } from '../words/format.js';
import { Figures, Sprite } from './figures.js';
import { boundsOf, cornerOf, moveTo, SIZE, squareKey } from './geometry.js';
import { pieceOf } from './tools.js';

const RECENT_ENTRIES = 6;

/** @typedef {GameEvent & Place} PlacedEvent */

/** @param {Entry[]} entries */
const placedIn = (entries) =>
  /** @type {PlacedEvent[]} */ (eventsIn(entries).filter(({ x }) => x !== undefined));

/** @param {{tile: PlacedEvent}} props */
const TileFrame = ({ tile }) =>
  html`<g class="fresh-tile seat-${tile.seat}" transform=${moveTo(cornerOf(tile))}>
    <rect class="halo" width=${SIZE} height=${SIZE} rx="4" />
    <rect width=${SIZE} height=${SIZE} rx="4" />
    <image href=${piecePicture('seat', tile.seat)} x="-10" y="-10" width="20" height="20" />
  </g>`;

/**
 * Frames each tile that was laid after `since` in its seat's colour and emblem, or else the last
 * one. A ring marks each place on an older tile that a piece has come to.
 * @param {{atlas: Atlas, entries: Entry[], since: number}} props
 */
export function Arrivals({ atlas, entries, since }) {
  /** @param {GameEvent} event */
  const isTile = ({ type }) => type === 'place_tile';
  const fresh = placedIn(entries.filter(({ version }) => version > since));
  const tiles = fresh.some(isTile)
    ? fresh.filter(isTile)
    : placedIn(entries).filter(isTile).slice(-1);
  const framed = new Set(tiles.map(squareKey));
  const pieces = fresh.filter(
    (event) =>
      event.type !== 'return_figure' &&
      pieceOf(event) &&
      (!event.spot || !framed.has(squareKey(event))),
  );
  return html`${tiles.map((tile) => html`<${TileFrame} key=${squareKey(tile)} tile=${tile} />`)}
    ${pieces.map(
      (piece) =>
        html`<g transform=${moveTo(atlas.pointOf(piece))}><circle class="fresh-piece" r="22" /></g>`,
    )}`;
}

/** @type {(atlas: Atlas, event: PlacedEvent) => Point} The mark keeps clear of the dragon. */
function departurePoint(atlas, event) {
  /** @param {Place} one */
  const isDragonHere = (one) => one.figure === 'dragon' && squareKey(one) === squareKey(event);
  return atlas.view.state.figures.some(isDragonHere)
    ? cornerOf({ x: event.x + 0.2, y: event.y + 0.05 })
    : atlas.pointOf(event);
}

/** @param {{atlas: Atlas, entries: Entry[]}} props Figures that went home unscored, with the cause. */
export const Departures = ({ atlas, entries }) =>
  placedIn(entries)
    .filter(({ type, cause }) => type === 'return_figure' && cause in say.board.departures)
    .map(
      (event) =>
        html`<g transform=${moveTo(departurePoint(atlas, event))}>
          <g class="departure">
            <${Sprite} name=${event.figure} seat=${event.seat} />
            <path d="M-13 -13l26 26M13 -13l-26 26" />
            <text y="32">${say.board.departures[event.cause]}</text>
          </g>
        </g>`,
    );

/** @param {{atlas: Atlas, entries: Entry[]}} props Figures that a turn placed, and scored at once. */
export function ScoredAtOnce({ atlas, entries }) {
  const events = placedIn(entries);
  /** @param {PlacedEvent} placed */
  const wentHome = (placed) =>
    events.some(
      (event) =>
        event.type === 'return_figure' &&
        squareKey(event) === squareKey(placed) &&
        event.segment === placed.segment,
    );
  const figures = events.filter((event) => event.type === 'place_figure' && wentHome(event));
  return html`<g class="lifted"><${Figures} atlas=${atlas} figures=${figures} /></g>`;
}

/** @param {{entries: Entry[]}} props Points rise from what scored them, and fade. */
export const RisingPoints = ({ entries }) =>
  entries.slice(-RECENT_ENTRIES).flatMap((entry) =>
    scoresIn([entry]).map(({ tiles, points, seat }, index) => {
      if (!tiles?.length || !points) return null;
      const { left, top, right, bottom } = boundsOf(tiles, 0);
      const middle = cornerOf({ x: (left + right) / 2, y: (top + bottom) / 2 + seat / 4 });
      return html`<g key="${entry.version}.${index}" transform=${moveTo(middle)}>
        <text class="rising seat-${seat}">${signed(points)}</text>
      </g>`;
    }),
  );

/** @param {{squares?: Place[]}} props The way that the dragon or the Ark has come. */
export const Trail = ({ squares = [] }) =>
  html`<polyline class="trail" points=${squares.map(({ x, y }) => `${(x + 0.5) * SIZE},${(y + 0.5) * SIZE}`).join(' ')} />`;

/**
 * The square on which something last happened.
 * @param {Entry[]} entries
 * @returns {Place | undefined}
 */
export const latestPlace = (entries) =>
  /** @type {any} */ (entries.findLast(({ move }) => move?.x !== undefined)?.move);
