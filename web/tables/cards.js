// Hands, tricks, and picking a card before saying what to do with it.
/** @import { View } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Children } from '../ui/html.js' */
/** @import { Face } from '../ui/pieces.js' */
import { ActionBar } from '../game/action-bar.js';
import { moveName } from '../game/sentences.js';
import { reveal } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { PlayingCard } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { Owner, SendButton, useTableChoice } from './felt.js';

/**
 * @typedef {(card: string) => Face} FaceOf
 * @typedef {ReturnType<typeof useCardPick>} Pick
 */

/**
 * Cards are picked by their place, since a hand may hold several alike.
 * @param {Play} play
 * @param {string[]} [cards] The hand that is to play.
 */
export function useCardPick(play, cards = []) {
  const { chosen, choose, hint } = useTableChoice(play, -1, ({ card }) => cards.indexOf(card));
  /** @param {string} card */
  const movesWith = (card) => play.moves.filter((move) => move.card === card);
  return { index: chosen, choose, movesWith, hint, moves: movesWith(cards[chosen]) };
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {{seat: number, count: number, cards: string[] | null}} props.hand
 * @param {FaceOf} props.faceOf
 * @param {string} [props.note]
 * @param {Pick | false} [props.pick] Given if a card is to be picked from it.
 */
export function Hand({ view, hand: { seat, count, cards }, faceOf, note, pick }) {
  /** @type {(card: string, index: number) => unknown} */
  const faceUp = (card, index) => {
    const face = html`<${PlayingCard} face=${faceOf(card)} />`;
    if (!pick) return html`<span>${face}</span>`;
    return html`<button class="bare thing" disabled=${!pick.movesWith(card).length}
      aria-pressed=${pick.index === index} onClick=${() => pick.choose(index)}>${face}</button>`;
  };
  if (!count) return null;
  return html`<div class=${classes('hand', !cards && 'closed')} ref=${pick ? reveal : undefined}>
    <${Owner} view=${view} seat=${seat} note=${note} />
    ${
      cards
        ? html`<div class="fan">${cards.map(faceUp)}</div>`
        : html`<div class="fan" role="img" aria-label=${say.cards.count(count)}>
          ${Array.from({ length: count }, () => html`<span><${PlayingCard} /></span>`)}
        </div>`
    }
  </div>`;
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {string} props.caption
 * @param {{seat: number, card: string | null, best?: boolean, note?: string | false}[]} props.cards
 * @param {FaceOf} props.faceOf
 * @param {boolean} [props.taken] Whether it is the trick before, shown until the next is led.
 */
export const Trick = ({ view, caption, cards, faceOf, taken }) =>
  html`<figure class=${classes('trick', taken && 'taken')}>
    <figcaption>${caption}</figcaption>
    <div>
      ${cards.map(
        ({ seat, card, best, note }, index) =>
          html`<div key="${index} ${card}" class=${classes('played', best && 'best')}>
            <${PlayingCard} face=${card && faceOf(card)} />${note && html`<small>${note}</small>`}
            <${Owner} view=${view} seat=${seat} />
          </div>`,
      )}
    </div>
  </figure>`;

/** @param {{play: Play, pick: Pick, prompt: string, detail?: Children}} props */
export function CardBar({ play, pick, prompt, detail }) {
  const types = [...new Set(play.moves.map(({ type }) => type))];
  return html`<${ActionBar} play=${play} prompt=${prompt} detail=${detail} onHint=${pick.hint}>
    ${types.map((type, index) => {
      const move = pick.moves.find((one) => one.type === type);
      return html`<${SendButton} key=${type} primary=${!index} off=${!move}
        onPress=${() => move && play.send(move)}>${moveName(play.view, { type })}<//>`;
    })}
  <//>`;
}
