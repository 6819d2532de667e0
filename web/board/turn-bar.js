// The action bar of a tile game. Each of its four buttons keeps its place through a turn, so a
// second tap on Next can never land on the button that ends the turn.
/** @import { GameEvent, View } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Picking } from './picking.js' */
/** @import { Planning } from './planning.js' */
import { useEffect, useState } from 'preact/hooks';
import { ActionBar, UndoButton } from '../game/action-bar.js';
import { passIn } from '../game/draft.js';
import { sum } from '../game/history.js';
import { moveSentence, phasePrompt } from '../game/sentences.js';
import { TakebackButton } from '../game/takeback.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { announcementsFor, skippedStep } from './announcements.js';
import { Atlas } from './atlas.js';
import { TilePicture } from './land.js';
import { handAhead, planOffer } from './planning.js';
import { Toolbox } from './toolbox.js';
import { climbsTower, groupBy } from './tools.js';

/** How long after one confirmation the same button will not pass the next question. */
const SECOND_TAP_MS = 1500;

/** @typedef {{play: Play, draft: Draft, picking: Picking, planning: Planning, atlas: Atlas}} Parts */

/** @param {{view: View, scores: GameEvent[]}} props */
const Gains = ({ view, scores }) =>
  groupBy(scores, ({ seat }) => seat).map(([, paid]) => {
    const sources = new Set(paid.map(({ source }) => source));
    return html`<span class="gain">
      <${Emblem} seat=${paid[0].seat} /><span class="unseen">${seatName(view, paid[0].seat)} </span>
      ${say.turn.gain(sum(paid.map(({ points }) => points)), [...sources])}
    </span>`;
  });

/** @param {Parts} parts */
function promptFor({
  draft: { view, chosen },
  picking: { tools, tool, picked, loose, crowded, opened },
}) {
  if (picked && 'rotation' in picked.moves[0])
    return picked.moves.length > 1 ? say.turn.tapToRotate : say.turn.fitsOneWay;
  if (chosen) return moveSentence(view, chosen);
  if (!tool) return loose.length ? phasePrompt(view) : say.turn.onlyPass;
  if (crowded && !opened) return say.turn.pickSquare;
  if ('rotation' in tool.sample) return tools.length > 1 ? say.turn.pickTile : phasePrompt(view);
  const { type, figure } = tool.sample;
  if (climbsTower(tool.sample)) return say.turn.placeOnTower(figure);
  if (type === 'place_figure' && figure !== 'follower') return say.turn.place(figure);
  return (view.turn?.phase === 'figure' && say.turn.prompts[type]) || phasePrompt(view);
}

/**
 * What the chosen figure's feature would be worth to its owner, with a pig or a prophet counted.
 * @param {Parts} parts
 */
function worthToOwner({ play, draft: { view, chosen, outcome }, picking: { picked } }) {
  if (!picked?.place.spot || !chosen?.figure || !outcome?.view) return undefined;
  const place = { ...picked.place, figure: chosen.figure };
  const feature = new Atlas(outcome.view, play.box.tiles).featureAt(place);
  const own = feature?.holders.find(({ seat }) => seat === view.turn?.seat);
  if (!feature || !own || !outcome.view.turn) return undefined;
  return say.worth.points({ ...feature, worth: own.points, worth_complete: own.points_complete });
}

/** @param {Parts} parts What the drafted turn would score, and what it leaves out. */
function Consequences(parts) {
  const { draft } = parts;
  const { view, scores, ending } = draft;
  if (draft.retry) return say.turn.previewFailed;
  if (ending && !ending.view) return say.turn.pointsHidden;
  const remark = skippedStep(draft) ?? worthToOwner(parts);
  if (!scores.length) return remark || (ending && say.turn.noPoints);
  return html`<${Gains} view=${view} scores=${scores} />${remark}`;
}

/** @param {Parts} parts */
function NextButton({ draft: { chosen, moves, following, advance, retry } }) {
  if (retry) return html`<${Button} class="next" onPress=${retry}>${say.turn.retry}<//>`;
  const leadsOn = following.length > 0;
  const skips = leadsOn && !chosen && passIn(moves);
  return html`<${Button} class=${leadsOn ? 'next primary' : 'next'} off=${!leadsOn} onPress=${advance}>
    ${skips ? say.turn.skip : say.turn.next}<${Icon} name="next" />
  <//>`;
}

/** @returns {[boolean, () => void]} Whether a second tap is to be feared, and what starts that. */
function useSecondTapGuard() {
  const [guarding, setGuarding] = useState(false);
  useEffect(() => {
    const timer = guarding ? setTimeout(() => setGuarding(false), SECOND_TAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [guarding]);
  return [guarding, () => setGuarding(true)];
}

/** @param {Parts & {guard: ReturnType<typeof useSecondTapGuard>}} props */
function FinalButton({ draft, guard: [guarding, startGuard] }) {
  const passing = passIn(draft.chosen ? [draft.chosen] : draft.moves) && !draft.following.length;
  const ends = draft.ready && !draft.following.length;
  const off = !ends || (guarding && !draft.chosen && !draft.depth);
  return html`<${Button} class=${off ? 'final' : 'final primary'} off=${off} onPress=${() => draft.confirm().then(startGuard)}>
    ${passing ? say.turn.pass : say.turn.confirm}<small>${say.turn.final}</small>
  <//>`;
}

/** @param {Parts} parts It stands in the final button's place while the player plans. */
function QueueButton({ play, draft: { outcome, following, clear }, planning }) {
  const off = !outcome || following.length > 0;
  async function queue() {
    await play.plan.add(outcome?.moves ?? []);
    clear();
    planning.stop();
  }
  return html`<${Button} class=${off ? 'final' : 'final primary'} off=${off} onPress=${queue}>
    ${say.plans.queue}<small>${say.plans.notFinal}</small>
  <//>`;
}

/** @param {Parts} parts The nearest thing that can be undone, from a tap up to a whole turn. */
function BackButton({ play, picking: { back }, planning }) {
  const { turn, can_take_back } = play.game;
  if (!back && planning.active)
    return html`<${Button} class="lesser" icon="close" onPress=${planning.stop}>${say.plans.stop}<//>`;
  if (!back && turn?.can_undo) return html`<${UndoButton} play=${play} />`;
  if (!back && can_take_back) return html`<${TakebackButton} class="lesser" play=${play} />`;
  return html`<${Button} class="lesser" icon="back" off=${!back} onPress=${back}>${say.turn.back}<//>`;
}

/**
 * The tile beside the prompt: the one that the player is laying or waits with, or else the mover's.
 * @param {Parts} parts
 * @returns {string | undefined}
 */
function tileInSight({ play, draft, picking: { tool, tools } }) {
  if (!play.acting) return (!play.replay.past && handAhead(play.game)[0]) || play.view.state.drawn;
  // The tools show a hand of several tiles.
  if (tool?.sample.tile && 'rotation' in tool.sample)
    return tools.length > 1 ? undefined : tool.sample.tile;
  return draft.view.state.drawn;
}

/** @param {Draft} draft */
async function showHint(draft) {
  const move = await draft.hint();
  announce(move ? say.turn.hint(moveSentence(draft.view, move)) : say.turn.hintTooLate);
}

/** @param {Parts} parts */
export function TurnBar(parts) {
  const { play, draft, picking, planning } = parts;
  const { picked, pick } = picking;
  const guard = useSecondTapGuard();
  const tile = tileInSight(parts);
  const announcements = planning.active
    ? [say.plans.planning(play.plan.holds.filter(Boolean).length)]
    : announcementsFor(play, draft);
  const rotates = !!picked && picked.moves.length > 1;
  return html`<${ActionBar} play=${play} prompt=${promptFor(parts)} onHint=${!planning.active && (() => showHint(draft))}
    waiting=${planOffer(play, planning)}
    announcement=${announcements.map((text) => html`<span key=${text}>${text}</span>`)}
    picture=${tile && html`<${TilePicture} class="drawn" box=${play.box} id=${tile} rotation=${draft.chosen?.rotation} />`}
    detail=${html`<${Consequences} ...${parts} />`} tools=${html`<${Toolbox} ...${parts} />`}
    back=${html`<${BackButton} ...${parts} />`}>
    <button class="lesser" aria-disabled=${!rotates} onClick=${() => rotates && pick(picked)}>
      <${Icon} name="turn" />${say.turn.rotate}
    </button>
    <${NextButton} ...${parts} />
    <${planning.active ? QueueButton : FinalButton} guard=${guard} ...${parts} />
  <//>`;
}
