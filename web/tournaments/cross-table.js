// Who met whom in the main rounds, with what result. A round robin has a column for each opponent,
// and a Swiss one for each round.
/** @import { Pairing, Tournament } from './types.js' */
import { classes, html } from '../ui/html.js';
import { PlayerLink } from '../ui/player.js';
import { isMe, useFirstItems } from '../ui/ranking.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { outcomeFor } from './pairings.js';

/** @typedef {{heading: string, cell: (player: string) => string}} Column */

/** @type {(pairing: Pairing | undefined, player: string) => string} */
const resultText = (pairing, player) =>
  pairing ? say.tournaments.outcomes[outcomeFor(pairing, player)] : '';

/**
 * A bye is shown in the player's own column.
 * @type {(tournament: Tournament, rounds: Pairing[][]) => Column[]}
 */
function byOpponent({ standings }, rounds) {
  const met = new Map(rounds.flat().map((one) => [one.players.toSorted().join(), one]));
  return standings.map(({ player: opponent }, row) => ({
    heading: number(row + 1),
    cell: (player) => resultText(met.get([...new Set([player, opponent])].sort().join()), player),
  }));
}

/** @type {(tournament: Tournament, rounds: Pairing[][]) => Column[]} */
function byRound({ standings }, rounds) {
  const rows = new Map(standings.map(({ player }, row) => [player, row + 1]));
  return rounds.map((pairings, round) => ({
    heading: say.tournaments.roundNumber(round + 1),
    cell(player) {
      const pairing = pairings.find(({ players }) => players.includes(player));
      const row = rows.get(pairing?.players.find((other) => other !== player) ?? '');
      const result = resultText(pairing, player);
      return row ? say.tournaments.against(result, row) : result;
    },
  }));
}

/** @param {{tournament: Tournament}} props */
export function CrossTable({ tournament }) {
  const words = say.tournaments;
  const swiss = tournament.format === 'swiss';
  const rounds = tournament.rounds.filter(({ knockout }) => !knockout);
  const columns = (swiss ? byRound : byOpponent)(
    tournament,
    rounds.map(({ pairings }) => pairings),
  );
  const numbered = tournament.standings.map((standing, row) => ({ ...standing, row: row + 1 }));
  const [shown, more] = useFirstItems(numbered, isMe);
  return html`<div class="scrolling" tabindex="0" role="group" aria-label=${words.crossTable}>
      <table class="player-table cross-table">
        <thead>
          <tr>
            <th scope="col" class="player">${say.standings.player[0]}</th>
            ${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${shown.map(
            (standing) =>
              html`<tr class=${classes(isMe(standing) && 'own')}>
                <th scope="row">${number(standing.row)} <${PlayerLink} person=${standing} /></th>
                ${columns.map(({ cell }) => html`<td>${cell(standing.player)}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${more}${swiss && html`<small>${words.crossTableHelp}</small>`}`;
}
