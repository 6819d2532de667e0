// Small pictures of what is on the table.
import { piecePicture } from '../api/catalog.js';
import * as say from '../words/en.js';
import { classes, html } from './html.js';

/**
 * A seat's colour with its emblem, so that neither has to be told apart alone.
 * @param {{seat: number}} props
 */
export const Emblem = ({ seat }) =>
  html`<img class="emblem" src=${piecePicture('seat', seat)} alt="" />`;

/** @param {{name: string, seat?: number}} props */
export const Piece = ({ name, seat }) =>
  html`<span class="piece"><img src=${piecePicture(name, seat)} alt="" /></span>`;

/** For each face, the cells of a three-by-three grid that have a pip. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** @param {{face: number | null, colour?: string}} props */
export const Die = ({ face, colour = 'white' }) =>
  html`<svg class="die ${colour}" viewBox="0 0 60 60" aria-hidden="true">
    <rect x="1" y="1" width="58" height="58" rx="12" />
    ${[...PIPS[face ?? 0]]
      .map(Number)
      .map(
        (cell) =>
          html`<circle cx=${15 + (cell % 3) * 15} cy=${15 + Math.floor(cell / 3) * 15} r="5.5" />`,
      )}
  </svg>`;

/** @typedef {{rank: string, sign: string, name: string, red: boolean, note?: string}} Face */

/** @param {{face?: Face | null}} props A card without a face lies face down. */
export const PlayingCard = ({ face }) =>
  html`<span class=${classes('playing-card', !face && 'down', face?.red && 'red')} role="img"
    aria-label=${face?.name ?? say.controls.faceDown}>
    ${face && html`<b>${face.rank}<br />${face.sign}</b><i>${face.sign}</i><small>${face.note}</small>`}
  </span>`;
