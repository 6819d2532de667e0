// Sets of expansions that one tap chooses, as the game is sold.
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

const TODAYS_BOX = ['river', 'abbot'];

/**
 * @param {object} props
 * @param {string[]} props.offered All the expansions of the ruleset.
 * @param {string[]} props.chosen
 * @param {(expansions: string[]) => void} props.onChoose
 */
export function Boxes({ offered, chosen, onChoose }) {
  if (!TODAYS_BOX.every((name) => offered.includes(name))) return null;
  const boxes = { classic: [], today: TODAYS_BOX, everything: offered };
  /** @param {string[]} box */
  const isChosen = (box) =>
    box.length === chosen.length && box.every((name) => chosen.includes(name));
  return html`<div class="boxes" role="group" aria-label=${say.boxes.label}>
    ${Object.entries(boxes).map(
      ([name, box]) =>
        html`<button type="button" aria-pressed=${isChosen(box)} onClick=${() => onChoose(box)}>
          ${say.boxes.names[name]}
        </button>`,
    )}
  </div>`;
}
