// Banoffee: tap the die to roll, and a plate to feed its owner.
/** @import { Play, Table } from '../game/screen.js' */
import { ActionBar } from '../game/action-bar.js';
import { Button } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { Die, Emblem } from '../ui/pieces.js';
import { counted, seatName } from '../ui/words.js';
import { Felt, MoveButtons } from './felt.js';
import { Pie } from './pie.js';

/** @param {{play: Play, seat: number}} props */
function Plate({ play, seat }) {
  const { pie, beans, dish } = play.view.state;
  const feed = play.moves.find((move) => move.seat === seat);
  const content = html`<b><${Emblem} seat=${seat} />${feed && 'Feed '}<bdi>${seatName(play.view, seat)}</bdi></b>
    <span>Pie ${pie[seat]}, beans ${beans[seat]}</span>`;
  return feed
    ? html`<${Button} class="plate" onPress=${() => play.send(feed)}>${content}<//>`
    : html`<div class=${classes('plate', dish === seat && 'served')}>${content}</div>`;
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { spoonfuls, spoonfuls_left, last_roll } = play.view.state;
  const rolls = play.moves.filter(({ type }) => type === 'roll');
  return html`<${Felt} play=${play}>
      <div class="centrepiece">
        <${Pie} share=${spoonfuls_left / spoonfuls} />
        <${Button} class="bare thing" off=${!rolls.length} onPress=${() => play.send(rolls[0])}
          aria-label="The die, showing ${last_roll?.face ?? 'nothing yet'}">
          <${Die} key=${JSON.stringify(last_roll)} face=${last_roll?.face ?? null} />
        <//>
      </div>
      <p>${counted(spoonfuls_left, 'spoonful')} left</p>
      <div class="plates">${play.view.seats.map(({ seat }) => html`<${Plate} play=${play} seat=${seat} />`)}</div>
    <//>
    <${ActionBar} play=${play} prompt=${rolls.length ? 'The dish is yours' : 'Tap the plate that gets a spoonful'}>
      <${MoveButtons} play=${play} moves=${rolls} />
    <//>`;
}

/** @type {Table} */
export const banoffee = { Stage, paced: true };
