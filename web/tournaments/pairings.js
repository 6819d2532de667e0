// Reading a tournament's pairings, which name players by username.
/** @import { Pairing, Standing, Tournament } from './types.js' */
import { session } from '../api/session.js';
import { playerName } from '../ui/names.js';
import * as say from '../words/en.js';

/** @type {WeakMap<Tournament, Map<string | undefined, Partial<Standing>>>} */
const entrants = new WeakMap();

/** @type {(tournament: Tournament, player: string | null) => Partial<Standing>} */
export function entrant(tournament, player) {
  if (!entrants.has(tournament)) {
    const people = [...tournament.organisers, ...tournament.standings];
    entrants.set(tournament, new Map(people.map((row) => [row.player, row])));
  }
  return player ? (entrants.get(tournament)?.get(player) ?? { player }) : {};
}

/** @type {(tournament: Tournament, player: string | null) => string} */
export const entrantName = (tournament, player) => playerName(entrant(tournament, player));

/** @type {(tournament: Tournament, pairing: Pairing) => string} */
export const pairingName = (tournament, { players: [one, other] }) =>
  say.organising.pairing(entrantName(tournament, one), entrantName(tournament, other));

/** @param {Pairing} pairing */
export const isMine = ({ players }) => players.some((player) => player === session.value?.name);

/** @type {(tournament: Tournament, game: string) => Pairing | undefined} */
export const pairingOfGame = ({ rounds }, game) =>
  rounds.flatMap(({ pairings }) => pairings).find(({ games }) => games.includes(game));

/** @type {(pairing: Pairing, player: string) => keyof typeof say.tournaments.outcomes} */
export function outcomeFor({ players, results, decided, winner }, player) {
  if (players.length === 1) return 'bye';
  if (!decided) return 'open';
  if (winner) return winner === player ? 'won' : 'lost';
  return results.some(({ status }) => status === 'played') ? 'drawn' : 'void';
}

/** @param {Tournament} tournament A Swiss takes late entries until its last round is paired. */
export const takesEntries = ({ status, format, round, round_count }) =>
  status === 'open' || (format === 'swiss' && round < (round_count ?? 0));
