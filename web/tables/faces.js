// What is printed on each card.
/** @import { Face } from '../ui/pieces.js' */
import * as say from '../words/en.js';

/** The selector after each sign keeps phones from drawing it as an emoji. @type {Record<string, string>} */
const SIGNS = { S: '♠\ufe0e', H: '♥\ufe0e', D: '♦\ufe0e', C: '♣\ufe0e' };

/** @type {(card: string) => Face} */
export function standardFace(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  return { rank, sign: SIGNS[suit], name: say.cards.name(card), red: 'HD'.includes(suit) };
}

/** Each hierarchy of High Deck, from its lowest card up. */
const HIERARCHIES = { major: 'LFPK', minor: 'MCSV' };

/** @param {string} card */
export const hierarchyOf = (card) => (HIERARCHIES.major.includes(card) ? 'major' : 'minor');

/** @type {(card: string) => Face} */
export function highDeckFace(card) {
  const hierarchy = hierarchyOf(card);
  const major = hierarchy === 'major';
  const worth = 10 * (HIERARCHIES[hierarchy].indexOf(card) + 1);
  const name = say.highDeck.card(card, hierarchy, worth);
  return { rank: card, sign: major ? '♛' : '❖', name, red: major, note: String(worth) };
}
