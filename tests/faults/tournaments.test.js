// A rated tournament comes to the right end, though its servers are killed at every stage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import {
  createTournament,
  runningGames,
  tournamentPath,
  tournamentWhen,
} from '../http/support/tournaments.js';
import { killAndRestart } from './support/restarts.js';

const PLAYERS = 16;
const ROUNDS = 3;

const service = await startService();
await service.addServer();
const { database } = service;

const count = async (from) =>
  Number((await database.rows(`SELECT count(*) FROM ${from}`))[0].count);

test('each game is made once and rated once', async () => {
  const players = [];
  while (players.length < PLAYERS) players.push(await service.signUp());
  const game = { ruleset: 'zilch', rated: true };
  const cup = await createTournament(players[0], players, { rounds: ROUNDS, game });

  // The round is paired, and none of its games can be stored yet.
  await database.whileLocked('game_log', 'SHARE', async () => {
    players[0].post(tournamentPath(cup, '/start'), {}).catch(() => {});
    await until(async () => (await count('tournament_games')) > 0, 'the pairing');
    await Promise.all(service.servers.map((server) => server.kill()));
  });
  await Promise.all(service.servers.map((server) => server.start()));
  await killAndRestart(service);

  for (let round = 1; round <= ROUNDS; round++) {
    const isFull = (view) => view.round === round && runningGames(view).length === PLAYERS / 2;
    const running = runningGames(await tournamentWhen(players[0], cup, isFull));
    const resign = ({ game: id, players: names }) =>
      players
        .findLast(({ name }) => names.includes(name))
        .post(pathOf(id, '/resign'), {}, { expect: 200 });
    await Promise.all(running.map(resign));
    await killAndRestart(service);
  }

  const { standings } = await tournamentWhen(
    players[0],
    cup,
    ({ status }) => status === 'finished',
  );
  const games = (ROUNDS * PLAYERS) / 2;
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    games,
  );
  assert.deepEqual([await count('games'), await count('tournament_games')], [games, games]);
  await until(
    async () => (await count(`ratings WHERE games = ${ROUNDS}`)) === PLAYERS,
    'the ratings',
  );
  assert.equal(await count('rating_changes'), 2 * games);
});
