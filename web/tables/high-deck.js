// High Deck: four hands round a trick, and what each team has taken.
/** @import { View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { Sheet } from '../game/sheet.js';
import { html } from '../ui/html.js';
import { counted } from '../ui/words.js';
import { CardBar, Hand, Trick, useCardPick } from './cards.js';
import { highDeckFace } from './faces.js';
import { Felt } from './felt.js';

/** @typedef {{seat: number, dummy: boolean, team: number, count: number, cards: string[] | null}} Holding */

const TEAMS = ['Team A', 'Team B'];

/** @param {{view: View}} props */
function Middle({ view }) {
  const { trick, last_trick, hands } = view.state;
  const taken = !trick.length && last_trick.length > 0;
  const cards = (taken ? last_trick : trick).map((/** @type {any} */ laid) => {
    const { seat, dummy } = hands[laid.hand];
    return { ...laid, seat, note: !taken && dummy && 'dummy' };
  });
  const caption = cards.length ? `${taken ? 'The last' : 'This'} trick` : 'No card has been led';
  return html`<${Trick} view=${view} caption=${caption} cards=${cards} faceOf=${highDeckFace} taken=${taken} />`;
}

/** @param {{view: View}} props */
const Takings = ({ view }) =>
  html`<div class="plates">
    ${view.state.teams.map(
      (/** @type {any} */ { tricks, prizes, total }, /** @type {number} */ team) =>
        html`<div class="plate">
          <b>${TEAMS[team]}: ${total}</b>
          <span>${counted(tricks, 'trick')}${prizes.length > 0 && `, prizes ${prizes.join(' ')}`}</span>
        </div>`,
    )}
  </div>`;

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view } = play;
  const { to_play, deal, sheet } = view.state;
  /** @type {Holding[]} */
  const hands = view.state.hands;
  const pick = useCardPick(play, hands[to_play]?.cards ?? []);
  /** @param {Holding} hand */
  const show = (hand) =>
    html`<${Hand} view=${view} hand=${hand} faceOf=${highDeckFace} pick=${play.acting && hand === hands[to_play] && pick}
      note=${hand.dummy ? `dummy, ${TEAMS[hand.team]}` : TEAMS[hand.team]} />`;
  const rows = sheet.map((/** @type {any} */ row) => [`Deal ${row.deal}`, row.points]);
  return html`<${Felt} play=${play} below=${html`<${Takings} view=${view} /><${Sheet} view=${view} title="Points by deal" rows=${rows} />`}>
      <div class="row">${hands.filter(({ cards }) => !cards).map(show)}</div>
      <${Middle} view=${view} />
      ${hands.filter(({ cards }) => cards?.length).map(show)}
    <//>
    <${CardBar} play=${play} pick=${pick}
      prompt="Deal ${deal}: pick a card${hands[to_play]?.dummy ? ' from the dummy' : ''}" />`;
}

/** @type {Table} */
export const highDeck = { Stage, paced: true };
