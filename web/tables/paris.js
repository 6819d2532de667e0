// PARIS: the other hand above, the trick between, and one's own below.
/** @import { View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { phasePrompt } from '../game/sentences.js';
import { Sheet } from '../game/sheet.js';
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import * as say from '../words/en.js';
import { CardBar, Hand, Trick, useCardPick } from './cards.js';
import { standardFace } from './faces.js';
import { Felt } from './felt.js';

/**
 * What the trick in play is worth alone, and together with the next.
 * @param {View} view
 * @returns {[number, number]}
 */
const stakesOf = ({ state: { number } }) => [number, number + number + 1];

/** @type {(view: View, trick: any) => string} */
function captionOf(view, trick) {
  if (!trick) return say.cards.noLead;
  if (trick.winner !== null) return say.paris.taken(seatName(view, trick.winner), trick.points);
  return trick.kind === 'challenged'
    ? say.paris.challengedFor(...stakesOf(view))
    : say.paris.playedFor(trick.points);
}

/** @param {{view: View}} props */
function Middle({ view }) {
  const { trick, tricks } = view.state;
  const shown = trick ?? tricks.at(-1);
  /** @type {{seat: number, card: string | null, face_up: boolean}[]} */
  const laid = shown?.cards ?? [];
  const cards = laid.map((one, index) => ({
    ...one,
    best: one.seat === shown.winner && index < 2,
    note: !!one.card && !one.face_up && say.cards.faceDown,
  }));
  return html`<${Trick} view=${view} caption=${captionOf(view, shown)} cards=${cards}
    faceOf=${standardFace} taken=${!trick} />`;
}

/** @param {{play: Play}} props What each kind of move that is open would play for. */
function Stakes({ play: { view, moves } }) {
  if (view.turn?.phase === 'follow') return say.paris.howToFollow;
  return [...new Set(moves.map(({ type }) => type))].map(
    (type) => html`<span class="line">${say.paris.stakes[type](...stakesOf(view))}</span>`,
  );
}

/** @param {{view: View}} props */
function Hands({ view }) {
  /** @type {{deal: number, points: number[]}[]} */
  const sheet = view.state.sheet.length > 1 ? view.state.sheet : [];
  const rows = sheet.map(({ deal, points }) => [say.paris.hand(deal), points]);
  return html`<${Sheet} view=${view} title=${say.paris.sheet} rows=${rows} />`;
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view } = play;
  const { hands, number, pack } = view.state;
  const near = typeof play.feed.seat === 'number' ? play.feed.seat : (view.you[0] ?? 0);
  const pick = useCardPick(play, hands[near].cards ?? []);
  return html`<${Felt} play=${play} below=${html`<${Hands} view=${view} />`}>
      <${Hand} view=${view} hand=${{ ...hands[1 - near], seat: 1 - near }} faceOf=${standardFace} />
      ${number && html`<p class="progress">${say.paris.progress(number, pack)}</p>`}
      <${Middle} view=${view} />
      <${Hand} view=${view} hand=${{ ...hands[near], seat: near }} faceOf=${standardFace}
        pick=${play.acting && pick} />
    <//>
    <${CardBar} play=${play} pick=${pick} prompt=${phasePrompt(view)}
      detail=${html`<${Stakes} play=${play} />`} />`;
}

/** @type {Table} */
export const paris = { Stage, Scene: Middle, paced: true };
