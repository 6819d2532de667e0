// The action bar of a tile game. Each of its four buttons keeps its place through a turn, so a
// second tap on Next can never land on the button that ends the turn.
/** @import { GameEvent, View } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Atlas } from './atlas.js' */
/** @import { Picking } from './picking.js' */
import { useEffect, useState } from 'preact/hooks';
import { ActionBar, UndoButton } from '../game/action-bar.js';
import { passIn } from '../game/draft.js';
import { sum } from '../game/history.js';
import { moveSentence, phasePrompt } from '../game/sentences.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { announcementsFor, skippedStep } from './announcements.js';
import { TilePicture } from './land.js';
import { Toolbox } from './toolbox.js';
import { groupBy } from './tools.js';

/** How long after one confirmation the same button will not pass the next question. */
const SECOND_TAP_MS = 1500;

/** @typedef {{play: Play, draft: Draft, picking: Picking, atlas: Atlas}} Parts */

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
  return say.turn.prompts[tool.sample.type] ?? phasePrompt(view);
}

/** @param {Parts} parts What the drafted turn would score, and what it leaves out. */
function Consequences({ draft, picking: { picked }, atlas }) {
  const { view, chosen, scores, ending } = draft;
  if (draft.retry) return say.turn.previewFailed;
  if (ending && !ending.view) return say.turn.pointsHidden;
  const feature =
    picked?.place.spot &&
    chosen?.figure &&
    atlas.featureAt({ ...picked.place, figure: chosen.figure });
  const remark = skippedStep(draft) ?? (feature && !feature.complete && say.worth.points(feature));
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

/** @param {Parts} parts */
function BackButton({ play, picking: { back } }) {
  if (!back && play.game.turn?.can_undo) return html`<${UndoButton} play=${play} />`;
  return html`<${Button} class="lesser" icon="back" off=${!back} onPress=${back}>${say.turn.back}<//>`;
}

/** @param {Draft} draft */
async function showHint(draft) {
  const move = await draft.hint();
  announce(move ? say.turn.hint(moveSentence(draft.view, move)) : say.turn.hintTooLate);
}

/** @param {Parts} parts */
export function TurnBar(parts) {
  const { play, draft, picking } = parts;
  const { picked, pick, tool } = picking;
  const guard = useSecondTapGuard();
  const tile = ('rotation' in (tool?.sample ?? {}) && tool?.sample.tile) || draft.view.state.drawn;
  const rotates = !!picked && picked.moves.length > 1;
  return html`<${ActionBar} play=${play} prompt=${promptFor(parts)} onHint=${() => showHint(draft)}
    announcement=${announcementsFor(play, draft).map((text) => html`<span key=${text}>${text}</span>`)}
    picture=${tile && html`<${TilePicture} class="drawn" box=${play.box} id=${tile} rotation=${draft.chosen?.rotation} />`}
    detail=${html`<${Consequences} ...${parts} />`} tools=${html`<${Toolbox} ...${parts} />`}
    back=${html`<${BackButton} ...${parts} />`}>
    <button class="lesser" aria-disabled=${!rotates} onClick=${() => rotates && pick(picked)}>
      <${Icon} name="turn" />${say.turn.rotate}
    </button>
    <${NextButton} ...${parts} />
    <${FinalButton} guard=${guard} ...${parts} />
  <//>`;
}
