// Trying the next tile while others move. The board and its draft are given a game in which the
// player's turn has come, and the finished draft is queued instead of sent.
/** @import { Move, View } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { MAX_PLANNED_TURNS, outcomeSentence } from '../game/plan.js';
import { moveName } from '../game/sentences.js';
import { Button, Field, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { complain } from '../ui/toast.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { middleOf, squareKey, unturnedSpot } from './geometry.js';
import { TileImage, TilePicture } from './land.js';
import { climbsTower, groupBy } from './tools.js';

/** @typedef {ReturnType<typeof usePlanning>} Planning */

/** @param {View} game */
const seatAhead = ({ ahead, you }) => ahead?.seat ?? you[0];

/** @type {(game: View) => string[]} The tiles that the player waits with. */
export const handAhead = (game) => (game.ahead && game.state.hands?.[seatAhead(game)]) || [];

/**
 * The game as it would be if the player's turn began now.
 * @param {View} game
 * @returns {View}
 */
function asIfMyTurn(game) {
  const moves = game.ahead?.moves ?? [];
  const drawn = moves.some(({ tile }) => tile) ? null : handAhead(game)[0];
  const turn = {
    seat: seatAhead(game),
    phase: 'tile',
    mine: true,
    deadline: null,
    can_undo: false,
  };
  return { ...game, turn: { ...turn, moves }, state: { ...game.state, drawn } };
}

/** @param {Play} actual */
export function usePlanning(actual) {
  const { game, acting, replay } = actual;
  const [wanted, want] = useState(false);
  const possible = !!game.ahead?.moves.length && !acting;
  useEffect(() => void (possible || want(false)), [possible]);
  const active = wanted && possible && !replay.past;
  const supposed = useMemo(() => (active ? asIfMyTurn(game) : game), [active, game]);
  return {
    possible,
    active,
    /** What the board is to be given. @type {Play} */
    play: active ? { ...actual, game: supposed, view: supposed, acting: true } : actual,
    start: () => want(true),
    stop: () => want(false),
  };
}

/**
 * What the bar offers a player who waits with a tile.
 * @param {Play} play
 * @param {Planning} planning
 */
export function planOffer({ game, plan }, { possible, start }) {
  if (!possible) return undefined;
  const holding = plan.holds.filter(Boolean).length;
  const invitation =
    handAhead(game).length > 1 ? say.plans.invitationForHand : say.plans.invitation;
  return {
    detail: plan.turns.length ? say.plans.queued(plan.turns.length, holding) : invitation,
    buttons:
      holding < MAX_PLANNED_TURNS &&
      html`<button onClick=${start}>${holding ? say.plans.add : say.plans.start}</button>`,
  };
}

/** @type {(game: View, turn: Move[]) => any} The tile that a queued turn lays, and where. */
const laidBy = (game, turn) => ({
  tile: handAhead(game)[0],
  ...turn.find((move) => 'rotation' in move),
});

/** @param {{play: Play}} props The queued tiles, faint, each with its place in the order of liking. */
export function QueuedTiles({ play: { game, plan, replay } }) {
  if (!game.ahead || replay.past) return null;
  const queued = plan.turns.map((turn, index) => ({ ...laidBy(game, turn), index }));
  const holding = queued.filter(({ index, x }) => plan.holds[index] && x !== undefined);
  return groupBy(holding, (laid) => squareKey(laid)).map(
    ([key, alike]) =>
      html`<g key=${key} class="queued">
        <${TileImage} ruleset=${game.ruleset} laid=${alike[0]} />
        <text ...${middleOf(alike[0])}>${alike.map(({ index }) => number(index + 1)).join(' ')}</text>
      </g>`,
  );
}

/** @type {(play: Play, turn: Move[]) => string} What a queued turn does besides laying its tile. */
function restOf({ game, box }, turn) {
  const laid = laidBy(game, turn);
  const move = turn.find((one) => one.type !== 'pass' && !('rotation' in one));
  if (!move) return say.plans.tileOnly;
  if (move.type !== 'place_figure') return moveName(game, move);
  if (climbsTower(move)) return say.plans.onTower(move.figure);
  const spot = unturnedSpot(move.spot, laid.rotation);
  const onTile = squareKey(laid) === squareKey({ x: move.x, y: move.y });
  const segment = box.tiles.get(laid.tile)?.segments.find(({ at }) => at.includes(spot));
  return say.plans.withFigure(move.figure, (onTile && segment?.type) || '');
}

/** @param {{play: Play, index: number}} props */
function QueuedTurn({ play, index }) {
  const { game, box, plan } = play;
  const { tile, rotation } = laidBy(game, plan.turns[index]);
  const others = [...plan.turns.keys()].filter((other) => other !== index);
  return html`<li>
    ${tile && html`<${TilePicture} box=${box} id=${tile} rotation=${rotation} />`}
    <span>
      <b>${say.plans.choice(index)}</b>
      <small>${plan.holds[index] ? restOf(play, plan.turns[index]) : say.plans.stale}</small>
    </span>
    ${
      index > 0 &&
      html`<${Button} class="square prefer" icon="back" aria-label=${say.plans.prefer(index)}
        onPress=${() => plan.arrange(others.toSpliced(index - 1, 0, index))} />`
    }
    <${Button} class="square" icon="minus" aria-label=${say.plans.remove(index)} onPress=${() => plan.arrange(others)} />
  </li>`;
}

/** @param {{play: Play}} props What became of the last plan. */
function LastPlan({
  play: {
    plan: { last },
    entries,
    replay,
  },
}) {
  if (!last) return null;
  const after = entries.find(({ version, via }) => version > last.version && via !== 'plan');
  return html`<p>${outcomeSentence(last)}</p>
    ${
      last.outcome === 'played' &&
      html`<div><button onClick=${() => replay.seek((after?.version ?? Infinity) - 1)}>${say.plans.show}</button></div>`
    }`;
}

/** @param {{play: Play}} props The plan's part of its panel. */
export function Queue({ play }) {
  const { plan } = play;
  const heading = html`<h3>${say.plans.title}</h3>`;
  if (!plan.possible) return html`${heading}<p class="muted">${say.plans.noHands}</p>`;
  if (!plan.turns.length)
    return html`${heading}<p class="muted">${say.plans.none}</p><${LastPlan} play=${play} />`;
  return html`${heading}
    <ol class="queue">${plan.turns.map((_, index) => html`<${QueuedTurn} play=${play} index=${index} />`)}</ol>
    <${Field} label=${say.plans.when} choices=${Object.entries(say.plans.conditions)} value=${plan.when}
      onChange=${onValue((when) => plan.setCondition(when).catch(complain))} />`;
}
