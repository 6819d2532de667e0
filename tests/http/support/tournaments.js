// Setting tournaments up, and deciding their games.
import { pathOf } from './games.js';

export const tournamentPath = ({ id }, rest = '') => `/v1/tournaments/${id}${rest}`;

export const tournamentOf = async (player, tournament, query) =>
  (await player.get(tournamentPath(tournament, query), { expect: 200 })).body;

/** Resolves to the organiser's view of a Swiss that the players have joined, in their order. */
export async function createTournament(organiser, players, fields = {}) {
  const body = { name: 'Cup', format: 'swiss', game: { ruleset: 'carcassonne' }, ...fields };
  const made = (await organiser.post('/v1/tournaments', body, { expect: 201 })).body;
  for (const player of players) {
    await player.post(
      tournamentPath(made, '/join'),
      { join_code: made.join_code },
      { expect: 200 },
    );
  }
  return tournamentOf(organiser, made);
}

export async function startTournament(organiser, players, fields) {
  const made = await createTournament(organiser, players, fields);
  return (await organiser.post(tournamentPath(made, '/start'), {}, { expect: 200 })).body;
}

/** Resolves to the first view of which `holds` is true. */
export async function tournamentWhen(player, tournament, holds) {
  let view = await tournamentOf(player, tournament);
  while (!holds(view)) {
    const next = await tournamentOf(player, view, `?after=${view.version}&wait=25`);
    if (next.version === view.version) throw new Error(`It has stalled: ${JSON.stringify(next)}`);
    view = next;
  }
  return view;
}

/** The games that are being played, as `{game, players, round}`. */
export const runningGames = ({ rounds }) =>
  rounds.flatMap(({ round, pairings }) =>
    pairings.flatMap(({ players, results }) =>
      results
        .filter(({ status }) => status === 'running')
        .map(({ game }) => ({ game, players, round })),
    ),
  );

/** Plays to the end. In each game, whoever comes later in `players` resigns. */
export async function resignToTheEnd(players, tournament) {
  const resigned = new Set();
  const due = (view) => runningGames(view).filter(({ game }) => !resigned.has(game));
  for (;;) {
    const view = await tournamentWhen(
      players[0],
      tournament,
      (now) => now.status !== 'active' || due(now).length > 0,
    );
    if (view.status !== 'active') return view;
    for (const { game, players: names } of due(view)) {
      resigned.add(game);
      await players
        .findLast(({ name }) => names.includes(name))
        .post(pathOf(game, '/resign'), {}, { expect: 200 });
    }
  }
}
