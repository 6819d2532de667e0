// Hands, tricks, and picking a card before saying what to do with it.
/** @import { View } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Face } from '../ui/pieces.js' */
import { aboutMove } from '../api/catalog.js';
import { ActionBar } from '../game/action-bar.js';
import { reveal } from '../ui/controls.js';
import { useChoice } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Emblem, PlayingCard } from '../ui/pieces.js';
import { counted, seatName, titled } from '../ui/words.js';
import { MoveButtons } from './felt.js';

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
  const [index, setIndex] = useChoice(play.view.version, -1);
  /** @param {string} card */
  const movesWith = (card) => play.moves.filter((move) => move.card === card);
  const hint = async () => setIndex(cards.indexOf((await play.hint()).card));
  return { index, setIndex, movesWith, hint, moves: movesWith(cards[index]) };
}

/** @param {{view: View, seat: number, note?: string}} props */
export const Owner = ({ view, seat, note }) =>
  html`<span class="owner"><${Emblem} seat=${seat} /><bdi>${seatName(view, seat)}</bdi>${note && `, ${note}`}</span>`;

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
    return html`<button class="bare thing" disabled=${!pick.movesWith(card).length} aria-pressed=${pick.index === index}
      onClick=${() => pick.setIndex(pick.index === index ? -1 : index)}>${face}</button>`;
  };
  return html`<div class=${classes('hand', !cards && 'closed')} ref=${pick ? reveal : undefined}>
    <${Owner} view=${view} seat=${seat} note=${note} />
    ${
      cards
        ? html`<div class="fan">${cards.map(faceUp)}</div>`
        : html`<div class="fan" role="img" aria-label=${counted(count, 'card')}>
          ${Array.from({ length: count }, () => html`<span><${PlayingCard} /></span>`)}
        </div>`
    }
  </div>`;
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {string} props.caption
 * @param {{seat: number, card: string | null, best?: boolean, note?: string}[]} props.cards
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
            <${PlayingCard} face=${card && faceOf(card)} /><${Owner} view=${view} seat=${seat} />
            ${note && html`<small>${note}</small>`}
          </div>`,
      )}
    </div>
  </figure>`;

/** @param {{play: Play, pick: Pick, prompt: string}} props */
export function CardBar({ play, pick, prompt }) {
  const types = [...new Set(play.moves.map(({ type }) => type))];
  const detail =
    types.length > 1 &&
    types.map(
      (type) => html`<span class="line">${titled(type)}: ${aboutMove(play.box, type)}</span>`,
    );
  return html`<${ActionBar} play=${play} prompt=${prompt} detail=${detail} onHint=${pick.hint}>
    ${
      pick.moves.length
        ? html`<${MoveButtons} play=${play} moves=${pick.moves} />`
        : types.map((type) => html`<button aria-disabled="true">${titled(type)}</button>`)
    }
  <//>`;
}
