// What the tables for dice and cards share. A player first chooses on the table, and only then can
// a button of the bar send the move, so a second tap on one place never makes a second choice.
/** @import { Move, View } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Children } from '../ui/html.js' */
import { useRef } from 'preact/hooks';
import { News } from '../game/log.js';
import { moveSentence } from '../game/sentences.js';
import { Button } from '../ui/controls.js';
import { useChoice } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';

/** @param {{play: Play, children: Children, below?: Children}} props */
export const Felt = ({ play, children, below }) =>
  html`<section class="stage felt" aria-label=${say.felt.table} tabindex="0">
    <div class="cloth">${children}<${News} play=${play} />${below}</div>
  </section>`;

/** @param {{view: View, seat: number, note?: string | false}} props */
export const Owner = ({ view, seat, note }) =>
  html`<span class="owner">
    <${Emblem} seat=${seat} /><bdi>${seatName(view, seat)}</bdi>${note && html`<small>${note}</small>`}
  </span>`;

/**
 * A button that sends a move, and says that it is final.
 * @param {{primary?: boolean, off?: boolean, onPress: () => unknown, children: Children}} props
 */
export const SendButton = ({ primary, children, ...rest }) =>
  html`<${Button} class=${classes('send', primary && 'primary')} ...${rest}>
    <span>${children}</span>${' '}<small>${say.felt.final}</small>
  <//>`;

/**
 * What the player has chosen on the table, until the game moves on. A hint makes the choice for
 * them, unless they have chosen for themselves while it was on its way.
 * @template T
 * @param {Play} play
 * @param {T} nothing
 * @param {(move: Move) => T} choiceFor
 */
export function useTableChoice(play, nothing, choiceFor) {
  const { view } = play;
  const [chosen, setChosen] = useChoice(view.version, nothing);
  const latest = useRef({ version: 0, choices: 0 }).current;
  latest.version = view.version;

  /** @param {T} choice */
  function choose(choice) {
    latest.choices++;
    setChosen(choice);
  }
  async function hint() {
    const { choices } = latest;
    const move = await play.hint();
    if (latest.version !== view.version) return;
    announce(say.felt.hint(moveSentence(view, move)));
    if (latest.choices === choices) setChosen(choiceFor(move));
  }
  return { chosen, choose, hint };
}
