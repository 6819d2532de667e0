// Banoffee: roll the die, and after a 1 tap the plate whose owner is fed.
/** @import { View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { ActionBar } from '../game/action-bar.js';
import { moveName, moveSentence, phasePrompt } from '../game/sentences.js';
import { classes, html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Die } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { Felt, Owner, SendButton, useTableChoice } from './felt.js';
import { Pie } from './pie.js';

/** @param {{view: View}} props */
function Dish({ view }) {
  const { spoonfuls, spoonfuls_left, last_roll } = view.state;
  return html`<div class="centrepiece">
    <${Pie} share=${spoonfuls_left / spoonfuls} />
    <p>${say.banoffee.left(spoonfuls_left)}</p>
    <span role="img" aria-label=${say.banoffee.die(last_roll?.face)}>
      <${Die} key=${JSON.stringify(last_roll)} face=${last_roll?.face ?? null} />
    </span>
  </div>`;
}

/** @param {{view: View, seat: number, chosen: boolean, onChoose: (() => void) | false}} props */
function Plate({ view, seat, chosen, onChoose }) {
  const { pie, beans, dish } = view.state;
  const content = html`<b><${Owner} view=${view} seat=${seat} /></b>${' '}
    <span>${say.banoffee.eaten(pie[seat], beans[seat])}</span>`;
  return onChoose
    ? html`<button class="plate" aria-pressed=${chosen} onClick=${onChoose}>${content}</button>`
    : html`<div class=${classes('plate', !!view.turn && dish === seat && 'served')}>${content}</div>`;
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view, moves } = play;
  const { chosen, choose, hint } = useTableChoice(play, -1, ({ seat }) => seat ?? -1);
  const move = moves.find(({ type, seat }) => type === 'roll' || seat === chosen);
  return html`<${Felt} play=${play}>
      <${Dish} view=${view} />
      <div class="plates">
        ${view.seats.map(
          ({ seat }) =>
            html`<${Plate} view=${view} seat=${seat} chosen=${seat === chosen}
              onChoose=${moves.some((feed) => feed.seat === seat) && (() => choose(seat))} />`,
        )}
      </div>
    <//>
    <${ActionBar} play=${play} prompt=${phasePrompt(view)} detail=${say.banoffee.aim} onHint=${hint}>
      <${SendButton} primary off=${!move} onPress=${() => move && play.send(move)}>
        ${move ? moveSentence(view, move) : moveName(view, { type: 'feed' })}
      <//>
    <//>`;
}

/**
 * Tells of each group of players who ate as much pie, and whom their beans have put in order.
 * @param {View} game
 */
function rankNote(game) {
  const { pie, beans } = game.state;
  const playing = game.seats.filter(({ status }) => status !== 'forfeited');
  const notes = [...new Set(playing.map(({ seat }) => pie[seat]))]
    .sort((a, b) => b - a)
    .flatMap((spoonfuls) => {
      const level = playing
        .filter(({ seat }) => pie[seat] === spoonfuls)
        .map(({ seat }) => ({ name: seatName(game, seat), beans: beans[seat] }))
        .sort((a, b) => a.beans - b.beans);
      return level[0].beans === level.at(-1)?.beans ? [] : say.banoffee.tieBreak(spoonfuls, level);
    });
  return notes.join(' ');
}

/** @type {Table} */
export const banoffee = { Stage, Scene: Dish, rankNote, paced: true };
