// PARIS: the other hand above, the trick between, and one's own below.
/** @import { View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { Sheet } from '../game/sheet.js';
import { html } from '../ui/html.js';
import { counted, seatName } from '../ui/words.js';
import { CardBar, Hand, Trick, useCardPick } from './cards.js';
import { standardFace } from './faces.js';
import { Felt } from './felt.js';

/** @type {Record<string, string>} */
const PROMPTS = {
  lead: 'Pick a card to lead',
  follow: 'Pick a card to follow with',
  answer: 'You are challenged: pick a card',
  discard: 'Pick a card to throw in',
};

/** @param {{view: View}} props */
function Middle({ view }) {
  const { trick, tricks } = view.state;
  const shown = trick ?? tricks.at(-1);
  if (!shown) return html`<${Trick} view=${view} caption="No card has been led" cards=${[]} />`;
  const points = counted(shown.points, 'point');
  const caption =
    shown.winner === null ? `For ${points}` : `${seatName(view, shown.winner)} took ${points}`;
  const cards = shown.cards.map((/** @type {any} */ laid, /** @type {number} */ index) => ({
    ...laid,
    best: laid.seat === shown.winner && index < 2,
    note: !laid.face_up && 'face down',
  }));
  return html`<${Trick} view=${view} caption=${caption} cards=${cards} faceOf=${standardFace} taken=${!trick} />`;
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view } = play;
  const { hands, number, pack, sheet } = view.state;
  const near = view.turn?.mine ? view.turn.seat : (view.you[0] ?? 0);
  const pick = useCardPick(play, hands[near].cards ?? []);
  const far = { ...hands[1 - near], seat: 1 - near, ...(view.turn && { cards: null }) };
  const rows =
    sheet.length > 1
      ? sheet.map((/** @type {any} */ { deal, points }) => [`Hand ${deal}`, points])
      : [];
  return html`<${Felt} play=${play} below=${html`<${Sheet} view=${view} title="Points by hand" rows=${rows} />`}>
      <${Hand} view=${view} hand=${far} faceOf=${standardFace} />
      ${number && html`<p><b>Trick ${number} of 13</b>${pack > 0 && `, ${counted(pack, 'card')} in the pack`}</p>`}
      <${Middle} view=${view} />
      <${Hand} view=${view} hand=${{ ...hands[near], seat: near }} faceOf=${standardFace} pick=${play.acting && pick} />
    <//>
    <${CardBar} play=${play} pick=${pick} prompt=${PROMPTS[view.turn?.phase ?? '']} />`;
}

/** @type {Table} */
export const paris = { Stage, paced: true };
