// Zilch: tap the dice to keep, then roll or bank.
/** @import { Move, View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { ActionBar } from '../game/action-bar.js';
import { useDraft } from '../game/draft.js';
import { Sheet } from '../game/sheet.js';
import { useChoice } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Die } from '../ui/pieces.js';
import { counted, numeral } from '../ui/words.js';
import { Felt, MoveButtons } from './felt.js';

/** @typedef {{die: number, colour: string, face: number | null, kept: boolean}} Cube */

/** @type {(a: number[], b: number[]) => boolean} */
const sameDice = (a, b) => a.length === b.length && a.every((die) => b.includes(die));

/** @param {{cube: Cube, held: boolean, onToggle?: () => void}} props */
const DieButton = ({ cube: { colour, face, kept }, held, onToggle }) =>
  html`<button class=${classes('bare thing', kept && 'kept')} disabled=${!onToggle} aria-pressed=${held}
    aria-label="${colour} die, ${face ?? 'not thrown'}${kept ? ', kept' : ''}" onClick=${onToggle}>
    <${Die} key=${face} face=${face} colour=${colour} /><small>${kept ? 'kept' : held && 'keep'}</small>
  </button>`;

/** @type {(play: Play, held: number[], valid: boolean) => string} */
function promptFor({ moves }, held, valid) {
  if (moves.some(({ type }) => type === 'inherit')) return 'Start afresh, or take over these dice';
  if (!moves.some(({ dice }) => dice))
    return moves.length > 1 ? 'Roll again, or bank' : 'Roll the dice';
  if (!held.length) return 'Tap the dice that you keep';
  return valid ? 'Roll again, or bank' : 'Not all of these dice score';
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view, moves } = play;
  const { dice, keeps, turn_points, inheritance, sheet, turns_left } = view.state;
  const draft = useDraft(play);
  const [held, setHeld] = useChoice(view.version, /** @type {number[]} */ ([]));
  /** @param {number[]} chosen */
  function hold(chosen) {
    setHeld(chosen);
    draft.choose(moves.find((move) => move.dice && sameDice(move.dice, chosen)) ?? null);
  }
  /** @param {number} die */
  const toggler = (die) =>
    moves.some((move) => move.dice?.includes(die)) &&
    (() => hold(held.includes(die) ? held.filter((other) => other !== die) : [...held, die]));
  const stake =
    turn_points +
    (keeps?.find((/** @type {any} */ keep) => sameDice(keep.dice, held))?.points ?? 0);
  /** @param {Move} move */
  const nameOf = ({ type }) =>
    ({ bank: `Bank ${numeral(stake)}`, inherit: `Inherit ${numeral(inheritance?.points ?? 0)}` })[
      type
    ] ?? 'Roll';
  const rows = sheet
    .map((/** @type {any} */ { round, points }) => [`Round ${round}`, points])
    .filter((/** @type {any} */ [, points]) => points.length)
    .reverse();

  return html`<${Felt} play=${play} below=${html`<${Sheet} view=${view} title="Last rounds" rows=${rows} />`}>
      <p class="headline"><b>${numeral(stake)}</b> at stake</p>
      <p>${turns_left === null ? `Playing to ${numeral(view.options.target)}` : `Last round: ${counted(turns_left, 'turn')} left`}</p>
      <div class="dice">
        ${dice.map(
          (/** @type {Cube} */ cube) =>
            html`<${DieButton} cube=${cube} held=${held.includes(cube.die)} onToggle=${toggler(cube.die) || undefined} />`,
        )}
      </div>
    <//>
    <${ActionBar} play=${play} prompt=${promptFor(play, held, !!draft.chosen)}
      onHint=${async () => hold((await play.hint()).dice ?? [])}>
      ${
        draft.chosen
          ? html`<${MoveButtons} play=${play} moves=${draft.following} send=${draft.confirm} nameOf=${nameOf} />`
          : html`<${MoveButtons} play=${play} moves=${moves.filter((move) => !move.dice)} nameOf=${nameOf} />`
      }
    <//>`;
}

/** @param {{view: View, seat: number}} props */
function Holdings({ view, seat }) {
  const count = view.state.zilches[seat];
  return (
    count > 0 &&
    html`<span class="tag">${count === 1 ? '1 zilch' : `${count} zilches in a row`}</span>`
  );
}

/** @type {Table} */
export const zilch = { Stage, Holdings, paced: true };
