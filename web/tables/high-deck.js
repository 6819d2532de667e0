// High Deck: what each team has taken, the trick, and the hands that may be seen.
/** @import { View } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { phasePrompt } from '../game/sentences.js';
import { Sheet } from '../game/sheet.js';
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { list } from '../words/format.js';
import { CardBar, Hand, Trick, useCardPick } from './cards.js';
import { hierarchyOf, highDeckFace } from './faces.js';
import { Felt } from './felt.js';

/**
 * @typedef {{seat: number, dummy: boolean, team: number, count: number, cards: string[] | null}} Holding
 * @typedef {{hand: number, card: string, best: boolean}} Played
 * @typedef {object} State
 * @property {number} deal
 * @property {Holding[]} hands
 * @property {number} to_play
 * @property {Played[]} trick
 * @property {Played[]} last_trick
 * @property {{tricks: number, prizes: string[], total: number}[]} teams
 * @property {{deal: number, dummy: number | null, points: number[]}[]} sheet
 */

/** @param {{view: View}} props The trick in play, or until it is led, the one before. */
function Middle({ view }) {
  /** @type {State} */
  const { trick, last_trick, hands, teams, sheet } = view.state;
  const taken = !trick.length;
  // The dummy has gone on to another seat since the last trick of the deal before.
  const dealBefore = taken && teams.every(({ tricks }) => !tricks) && sheet.at(-1);
  const cards = (taken ? last_trick : trick).map(({ hand, ...played }) => {
    const { seat, dummy } = hands[hand];
    const holder = dummy && dealBefore ? (dealBefore.dummy ?? seat) : seat;
    return { ...played, seat: holder, note: dummy && say.highDeck.dummy };
  });
  const winning = cards.find(({ best }) => best);
  const took = dealBefore ? say.highDeck.tookLastTrick : say.highDeck.tookTrick;
  const caption = winning && (taken ? took(seatName(view, winning.seat)) : say.highDeck.thisTrick);
  return html`<${Trick} view=${view} caption=${caption ?? say.cards.noLead}
    cards=${cards} faceOf=${highDeckFace} taken=${taken} />`;
}

/** @param {{view: View}} props */
function Teams({ view }) {
  /** @type {State} */
  const { teams, hands } = view.state;
  return html`<div class="teams">
    ${teams.map(({ tricks, prizes, total }, team) => {
      const seats = hands
        .filter((hand) => hand.team === team && !hand.dummy)
        .map(({ seat }) => seat);
      return html`<p class="plate">
        <b>
          <span role="img" aria-label=${list(seats.map((seat) => seatName(view, seat)))}>
            ${seats.map((seat) => html`<${Emblem} seat=${seat} />`)}
          </span>
          ${say.highDeck.total(team, total)}
        </b>
        <small>${say.highDeck.taken(tricks, prizes)}</small>
      </p>`;
    })}
  </div>`;
}

/** @param {State} state What the hand to play must do. */
function ruleFor({ trick, hands, to_play }) {
  if (!trick.length) return say.highDeck.howToLead;
  const led = hierarchyOf(trick[0].card);
  const canFollow = hands[to_play]?.cards?.some((card) => hierarchyOf(card) === led);
  return canFollow ? say.highDeck.mustFollow[led] : say.highDeck.cannotFollow;
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { view } = play;
  /** @type {State} */
  const { to_play, deal, sheet, hands } = view.state;
  const pick = useCardPick(play, hands[to_play]?.cards ?? []);
  /** @param {Holding} hand */
  const show = (hand) =>
    html`<${Hand} key=${hands.indexOf(hand)} view=${view} hand=${hand} faceOf=${highDeckFace}
      pick=${play.acting && hand === hands[to_play] && pick} note=${hand.dummy && say.highDeck.dummy} />`;
  const rows = sheet.map((row) => [say.highDeck.row(row.deal), row.points]);
  const prompt = hands[to_play]?.dummy ? say.highDeck.pickFromDummy : phasePrompt(view);
  return html`<${Felt} play=${play} below=${html`<${Sheet} view=${view} title=${say.highDeck.sheet} rows=${rows} />`}>
      <div class="high-deck">
        <${Teams} view=${view} />
        <${Middle} view=${view} />
        ${hands
          .filter(({ cards }) => cards)
          .reverse()
          .map(show)}
      </div>
      <p class="progress">${say.highDeck.deal(deal, view.options.deals)}</p>
    <//>
    <${CardBar} play=${play} pick=${pick} prompt=${prompt} detail=${ruleFor(view.state)} />`;
}

/** @type {Table} */
export const highDeck = { Stage, Scene: Middle, paced: true };
