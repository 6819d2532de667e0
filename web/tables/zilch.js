// Zilch: tap the dice to keep, then roll or bank.
/** @import { Move, View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { ActionBar } from '../game/action-bar.js';
import { bare } from '../game/draft.js';
import { phasePrompt } from '../game/sentences.js';
import { Sheet } from '../game/sheet.js';
import { classes, html } from '../ui/html.js';
import { Die } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { Felt, SendButton, useTableChoice } from './felt.js';

/**
 * @typedef {{die: number, colour: string, face: number | null, kept: boolean}} DieState
 * @typedef {{dice: number[], points: number}} Offer
 * @typedef {{held: number[], start?: string}} Choice The dice to keep, or the move to start with.
 */

/** @type {Choice} */
const NOTHING = { held: [] };

/** @type {(a: number[], b: number[]) => boolean} */
const sameDice = (a, b) => a.length === b.length && a.every((die) => b.includes(die));

/** @param {{view: View, held?: number[], keepable?: number[], onToggle?: (die: number) => void}} props */
const Dice = ({ view, held = [], keepable = [], onToggle }) =>
  html`<div class="dice">
    ${view.state.dice.map(
      (/** @type {DieState} */ { die, colour, face, kept }) =>
        html`<button class=${classes('bare thing', kept && 'kept')} disabled=${!keepable.includes(die)}
          aria-pressed=${held.includes(die)} aria-label=${say.zilch.die({ colour, face, kept })}
          onClick=${() => onToggle?.(die)}>
          <${Die} key=${face} face=${face} colour=${colour} />
          <small>${kept ? say.zilch.kept : held.includes(die) && say.zilch.keep}</small>
        </button>`,
    )}
  </div>`;

/** @param {{view: View, start?: string, onChoose: (start: string) => void}} props */
function Starts({ view, start, onChoose }) {
  /** @type {{dice: DieState[], inheritance: Offer}} */
  const { dice, inheritance } = view.state;
  /** @type {(type: string, name: string, points: number, count: number) => unknown} */
  const option = (type, name, points, count) =>
    html`<button class="plate" aria-pressed=${start === type} onClick=${() => onChoose(type)}>
      <b>${name}</b> <span>${say.zilch.startWith(points, count)}</span>
    </button>`;
  return html`<div class="plates">
    ${option('roll', say.zilch.startAfresh, 0, dice.length)}
    ${option('inherit', say.zilch.inherit, inheritance.points, inheritance.dice.length)}
  </div>`;
}

/** @param {{play: Play, start?: string, onHint: () => unknown}} props */
function StartBar({ play, start, onHint }) {
  const choosing = play.moves.length > 1;
  const move = choosing ? play.moves.find(({ type }) => type === start) : play.moves[0];
  return html`<${ActionBar} play=${play} onHint=${onHint}
    prompt=${choosing ? say.zilch.chooseStart : phasePrompt(play.view)}
    detail=${choosing && say.zilch.howToInherit}>
    <${SendButton} primary off=${!move} onPress=${() => move && play.send(move)}>
      ${start === 'inherit' ? say.zilch.inheritAndRoll : say.zilch.roll}
    <//>
  <//>`;
}

/**
 * Keeping dice and what follows it go as one request, so that the choice can be changed until then.
 * @param {{play: Play, held: number[], stake: number, onHint: () => unknown}} props
 */
function DecideBar({ play, held, stake, onHint }) {
  const { view, game, moves, feed } = play;
  const keep = moves.find(({ dice }) => dice && sameDice(dice, held));
  const ready = !!keep || view.turn?.phase === 'decide';
  /** @param {string} type */
  const send = (type) => feed.send(game.version, [...(keep ? [bare(keep)] : []), { type }]);
  const notReady = held.length ? say.zilch.notAllScore : phasePrompt(view);
  return html`<${ActionBar} play=${play} onHint=${onHint}
    prompt=${ready ? say.phases.zilch.decide : notReady}
    detail=${ready ? say.zilch.risk(stake) : say.zilch.whatScores}>
    <${SendButton} primary off=${!ready} onPress=${() => send('roll')}>${say.zilch.rollAgain}<//>
    <${SendButton} off=${!ready} onPress=${() => send('bank')}>${say.zilch.bank(ready ? stake : 0)}<//>
  <//>`;
}

/** @param {{view: View}} props */
function Rounds({ view }) {
  /** @type {{round: number, points: number[]}[]} */
  const sheet = view.state.sheet;
  const rows = sheet
    .filter(({ points }) => points.length)
    .map(({ round, points }) => [say.zilch.round(round), points]);
  return html`<${Sheet} view=${view} title=${say.zilch.sheet} rows=${rows.reverse()} />`;
}

/** @type {(move: Move) => Choice} */
const choiceFor = ({ type, dice }) => (dice ? { held: dice } : { held: [], start: type });

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view, moves } = play;
  /** @type {{keeps: Offer[] | null, turn_points: number, turns_left: number | null}} */
  const { keeps, turn_points, turns_left } = view.state;
  const { chosen, choose, hint } = useTableChoice(play, NOTHING, choiceFor);
  const { held, start } = chosen;
  const stake = turn_points + (keeps?.find(({ dice }) => sameDice(dice, held))?.points ?? 0);
  /** @param {number} die */
  const toggle = (die) =>
    choose({ held: held.includes(die) ? held.filter((other) => other !== die) : [...held, die] });
  const goal =
    turns_left === null
      ? say.zilch.playingTo(view.options.target)
      : say.zilch.lastRound(turns_left);

  return html`<${Felt} play=${play} below=${html`<${Rounds} view=${view} />`}>
      ${view.turn && html`<p class="headline"><b>${number(stake)}</b> <span>${say.zilch.atStake}<br />${goal}</span></p>`}
      <${Dice} view=${view} held=${held} keepable=${moves.flatMap(({ dice }) => dice ?? [])} onToggle=${toggle} />
      ${
        moves.some(({ type }) => type === 'inherit') &&
        html`<${Starts} view=${view} start=${start}
          onChoose=${(/** @type {string} */ type) => choose(choiceFor({ type }))} />`
      }
    <//>
    ${
      view.turn?.phase === 'start'
        ? html`<${StartBar} play=${play} start=${start} onHint=${hint} />`
        : html`<${DecideBar} play=${play} held=${held} stake=${stake} onHint=${hint} />`
    }`;
}

/** @param {{view: View, seat: number}} props */
function Holdings({ view, seat }) {
  const count = view.state.zilches[seat];
  return count > 0 && html`<span class="tag">${say.zilch.zilches(count)}</span>`;
}

/** @type {Table} */
export const zilch = { Stage, Holdings, Scene: Dice, paced: true };
