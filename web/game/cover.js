// The picture that stands for a ruleset in lists.
import { piecePicture } from '../api/catalog.js';
import { highDeckFace, standardFace } from '../tables/faces.js';
import { Pie } from '../tables/pie.js';
import { html } from '../ui/html.js';
import { Die, PlayingCard } from '../ui/pieces.js';

/** @param {import('../ui/pieces.js').Face[]} faces */
const fan = (...faces) => faces.map((face) => html`<${PlayingCard} face=${face} />`);

/** @type {(name: string, seat?: number) => unknown} */
const piece = (name, seat) => html`<img src=${piecePicture(name, seat)} alt="" />`;

/** Pieces, since a tile of each game would double the weight of a first visit. */
const COVERS = new Map([
  ['zilch', () => html`<${Die} face=${1} colour="red" /><${Die} face=${5} colour="blue" />`],
  ['banoffee', () => html`<${Pie} share=${0.8} />`],
  ['paris', () => fan(standardFace('KS'), standardFace('AH'))],
  ['high_deck', () => fan(highDeckFace('V'), highDeckFace('K'))],
  ['hunters_and_gatherers', () => piece('hut', 2)],
  ['ark_of_the_covenant', () => piece('ark')],
  ['discovery', () => piece('follower', 1)],
  ['castle', () => piece('keep', 5)],
  ['city', () => piece('tower', 2)],
]);

/** @param {{ruleset: string}} props */
export const Cover = ({ ruleset }) =>
  html`<span class="cover" aria-hidden="true">${COVERS.get(ruleset)?.() ?? piece('follower', 0)}</span>`;
