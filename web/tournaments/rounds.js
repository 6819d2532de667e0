// A tournament's pairings: a round at a time with their games, and the knockout rounds as a bracket.
/** @import { Pairing, Result, Round, Tournament } from './types.js' */
import { Card, Field, onValue } from '../ui/controls.js';
import { useChoice } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { PlayerName } from '../ui/player.js';
import { useFirstItems } from '../ui/ranking.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { ManageGame } from './acts.js';
import { entrant, entrantName, isMine } from './pairings.js';

const words = say.tournaments;

/** @param {Round} round */
const roundName = ({ round, knockout, pairings }) =>
  knockout ? words.knockoutRound(pairings.length) : words.roundNumber(round);

/** @type {(tournament: Tournament, pairing: Pairing, result: Result) => string} */
function resultText(tournament, { players }, { status, winner, margin, paused_until }) {
  if (status === 'running') return paused_until ? words.paused(paused_until) : words.running;
  if (status === 'annulled') return words.annulled;
  if (!winner) return words.drawn;
  const name = entrantName(tournament, winner);
  if (status === 'awarded') return words.awarded(name);
  return words.wonBy(name, winner === players[0] ? margin : -margin);
}

/** @param {{tournament: Tournament, pairing: Pairing}} props */
const Sides = ({ tournament, pairing: { players, wins, winner, games } }) =>
  html`${players.map(
    (player, side) =>
      html`<p class=${classes('standing', player === winner && 'winner')}>
        <${PlayerName} person=${entrant(tournament, player)} />
        ${tournament.best_of > 1 && games.length > 0 && html`<b>${number(wins[side])}</b>`}
      </p>`,
  )}
  ${players.length === 1 && html`<small>${words.hasBye}</small>`}`;

/** @param {{tournament: Tournament, round: Round, pairing: Pairing}} props */
function PairingCard({ tournament, round, pairing }) {
  const open = !round.closed || isMine(pairing);
  const managed = tournament.you.organiser && tournament.status === 'active';
  return html`<li class=${classes('pairing', isMine(pairing) && 'own')}>
    <${Sides} tournament=${tournament} pairing=${pairing} />
    ${pairing.players.length > 1 && !pairing.decided && !pairing.games.length && html`<small>${words.notStarted}</small>`}
    ${pairing.results.map((result) => {
      const text = resultText(tournament, pairing, result);
      return html`<div class="pairing-game" key=${result.game}>
        ${open ? html`<a href="/games/${result.game}">${text}</a>` : html`<span>${text}</span>`}
        ${managed && !result.replaced && html`<${ManageGame} tournament=${tournament} pairing=${pairing} result=${result} />`}
      </div>`;
    })}
  </li>`;
}

/** @param {{tournament: Tournament}} props It shows the present round until another is chosen. */
export function Rounds({ tournament }) {
  const [chosen, choose] = useChoice(tournament.round, tournament.round);
  const round = tournament.rounds.find((one) => one.round === chosen) ?? tournament.rounds[0];
  const ownFirst = round.pairings.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  const [shown, more] = useFirstItems(ownFirst, isMine);
  return html`<${Card} title=${words.games}>
    <${Field} label=${words.round} value=${round.round} onChange=${onValue((one) => choose(Number(one)))}
      choices=${tournament.rounds.map((one) => [one.round, roundName(one)])} />
    ${round.closed && html`<p class="note">${words.closed}</p>`}
    <ul class="columns">
      ${shown.map(
        (pairing) =>
          html`<${PairingCard} key=${pairing.players.join()} tournament=${tournament} round=${round} pairing=${pairing} />`,
      )}
    </ul>
    ${more}
  <//>`;
}

/** @param {{tournament: Tournament}} props */
export function Bracket({ tournament }) {
  const rounds = tournament.rounds.filter(({ knockout }) => knockout);
  const title = tournament.format === 'knockout' ? words.bracket : words.playoff;
  if (!rounds.length) return null;
  return html`<${Card} title=${title}>
    <div class="scrolling bracket" tabindex="0" role="group" aria-label=${words.bracket}>
      ${rounds.map(
        (round) =>
          html`<div>
            <h3>${roundName(round)}</h3>
            <ul>
              ${round.pairings.map(
                (pairing) =>
                  html`<li class=${classes('pairing', isMine(pairing) && 'own')}>
                    <${Sides} tournament=${tournament} pairing=${pairing} />
                  </li>`,
              )}
            </ul>
          </div>`,
      )}
    </div>
  <//>`;
}
