// What is printed on each card.
/** @import { Face } from '../ui/pieces.js' */

/** The selector after each sign keeps phones from drawing it as an emoji. @type {Record<string, string[]>} */
const SUITS = {
  S: ['♠\ufe0e', 'spades'],
  H: ['♥\ufe0e', 'hearts'],
  D: ['♦\ufe0e', 'diamonds'],
  C: ['♣\ufe0e', 'clubs'],
};

/** @type {Record<string, string>} */
const COURT = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** @type {(card: string) => Face} */
export function standardFace(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const [sign, suitName] = SUITS[suit];
  return { rank, sign, name: `${COURT[rank] ?? rank} of ${suitName}`, red: 'HD'.includes(suit) };
}

/** Each hierarchy from its lowest card up. */
const HIERARCHIES = { major: 'LFPK', minor: 'MCSV' };

/** @type {(card: string) => Face} */
export function highDeckFace(card) {
  const major = HIERARCHIES.major.includes(card);
  const hierarchy = major ? 'major' : 'minor';
  const worth = 10 * (HIERARCHIES[hierarchy].indexOf(card) + 1);
  const name = `${card}, ${hierarchy}, worth ${worth}`;
  return { rank: card, sign: major ? '♛' : '❖', name, red: major, note: String(worth) };
}
