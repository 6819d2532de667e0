// What is stored of a game: its people by id, its results, and what happens when it is damaged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, createGame, logOf, move, noticesOf, pathOf, playOn } from './support/games.js';
import { refusal, shortGame, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { anonymous, database, server } = service;
const pair = async () => [await service.signUp(), await service.signUp()];
const damage = (game, column) =>
  database.sql(`UPDATE games SET ${column} = ${column} || '\\x07'::bytea WHERE id = '${game.id}'`);
const jobsOf = (game) => database.sql(`SELECT kind FROM jobs WHERE subject = '${game.id}'`);
const resultsOf = (game) =>
  database.rows(`SELECT seat, name AS player, bot, score, rank, forfeit, ended_at
    FROM seat_results LEFT JOIN players ON id = player WHERE game = '${game.id}' ORDER BY seat`);

/** A game in which the first player has laid a tile, and whose upkeep has nothing to do yet. */
async function begun(players) {
  const view = await move(players[0], await startGame(players, shortGame()), 'place_tile 1 0 0');
  const due = `SELECT 1 FROM jobs WHERE subject = '${view.id}' AND run_at < now() + '1 hour'`;
  await until(async () => !(await database.sql(due)));
  return view;
}

test('a game that has ended leaves no job behind, not even the one for its clock', async () => {
  const players = await pair();
  const game = await begun(players);
  assert.equal(await jobsOf(game), 'upkeep');
  await players[0].post(`/v1/games/${game.id}/resign`, '', { expect: 200 });
  await until(async () => !(await jobsOf(game)));
});

test('a game shows what its players are called now, also one who has left it', async () => {
  const ada = await service.signUp('ada', { display_name: 'Ada 🏰' });
  const [bob, cyd] = [await service.signUp('bob'), await service.signUp('cyd')];
  const game = await createGame(ada, { seats: ['me', 'player:cyd'], visibility: 'public' });
  assert.deepEqual([game.creator_display_name, game.seats[0].display_name], ['Ada 🏰', 'Ada 🏰']);
  await cyd.post(pathOf(game, '/leave'), '', { expect: 200 });
  const { headers } = await bob.post(pathOf(game, '/join'), '', { expect: 200 });
  const cached = { headers: { 'if-none-match': headers.etag } };
  await bob.get(pathOf(game), { ...cached, expect: 304 });

  await database.sql(`UPDATE players SET name = 'robot', is_bot = true WHERE name = 'bob';
    UPDATE players SET name = 'sidney', role = 'moderator' WHERE name = 'cyd'`);
  const { body } = await bob.get(pathOf(game), { ...cached, expect: 200 });
  const [listed] = await allItems(ada, '/v1/me/games');
  for (const { seats } of [body, listed]) {
    assert.deepEqual([seats[1].player, seats[1].bot_account], ['robot', true]);
  }
  const [created, left] = await logOf(ada, game);
  assert.deepEqual([created.seats[1].player, left.player, left.staff], ['sidney', 'sidney', true]);
});

test('the last save writes a result for each seat', async () => {
  const [ada] = await pair();
  const game = await createGame(ada, { seats: ['me', 'bot:greedy'] });
  const end = (await ada.post(pathOf(game, '/resign'), '', { expect: 200 })).body;
  const results = await resultsOf(game);
  assert.deepEqual(
    results.map(({ seat, player, bot, score, rank, forfeit }) => [
      seat,
      player,
      bot,
      score,
      rank,
      forfeit,
    ]),
    [
      [0, ada.name, null, 0, 2, 'resigned'],
      [1, null, 'greedy', 0, 1, null],
    ],
  );
  assert.equal(Math.floor(Date.parse(results[0].ended_at) / 1000), Date.parse(end.updated) / 1000);

  // Release 1's last save writes no results, and marks the players' parts like this.
  await database.sql(`DELETE FROM game_results WHERE game = '${game.id}';
    DELETE FROM seat_results WHERE game = '${game.id}';
    UPDATE game_players SET live = false WHERE game = '${game.id}'`);
  await until(async () => (await resultsOf(game)).length > 0);
  assert.deepEqual(await resultsOf(game), results);
});

for (const column of ['snapshot', 'trail', 'standing']) {
  test(`a game with a damaged ${column} is rebuilt from its log`, async () => {
    const players = await pair();
    const before = await begun(players);
    const rebuilt = await server.metric('bastide_games_rebuilt_total');
    await damage(before, column);
    const { status, stdout } = await service.bastide(['verify']);
    assert.equal(status, 1);
    assert.match(stdout, new RegExp(`${before.id}: The game's stored \\w+ is damaged`));

    const views = await Promise.all([1, 2, 3].map(() => viewOf(players[0], before)));
    for (const { version, state, turn } of views) {
      assert.deepEqual(
        [version, state, turn.moves, turn.can_undo],
        [before.version, before.state, before.turn.moves, false],
      );
    }
    assert.equal(await server.metric('bastide_games_rebuilt_total'), rebuilt + 1);
    assert.equal(
      await database.sql(`SELECT count(*) FROM damaged_games WHERE id = '${before.id}'`),
      '1',
    );
    assert.equal((await playOn(players, before.id)).end_reason, 'completed');

    const notices = await noticesOf(players[1]);
    await damage(before, column);
    assert.equal((await viewOf(anonymous, before)).status, 'finished');
    assert.deepEqual(await noticesOf(players[1]), notices);
    assert.equal((await service.bastide(['verify'])).status, 0);
  });
}

for (const [column, way] of [
  ['snapshot', '/resign'],
  ['standing', '/leave'],
  ['terms', '/leave'],
]) {
  test(`a game with a damaged ${column} and no log is set aside, and can be cancelled`, async () => {
    const [ada, bob] = await pair();
    const game = await begun([ada, bob]);
    const setAside = await server.metric('bastide_games_set_aside_total');
    await damage(game, column);
    await database.sql(`DELETE FROM game_log WHERE game = '${game.id}' AND version = 3;
      UPDATE jobs SET run_at = now() WHERE subject = '${game.id}'`);
    await until(async () => !(await jobsOf(game)), 'its jobs to end');

    assert.equal(await server.metric('bastide_games_set_aside_total'), setAside + 1);
    assert.deepEqual(await allItems(ada, '/v1/me/games?turn=mine'), []);
    for (const player of [ada, bob]) {
      assert.equal((await noticesOf(player)).at(-1), 'set_aside');
      assert.equal((await allItems(player, '/v1/me/games'))[0].set_aside, true);
      const { set_aside, state, turn } = await viewOf(player, game, '?include=features');
      assert.deepEqual([set_aside, state, turn], [true, null, null]);
    }
    for (const rest of ['/moves', '/undo', '/preview', '/fork', '/join']) {
      assert.equal(await refusal(ada, game, rest, ''), '409 game_unreadable', rest);
    }
    for (const rest of ['/board.txt', '/board.svg', '/log', '?at=2', '/export', '/hint']) {
      assert.ok((await ada.get(pathOf(game, rest))).status < 500, rest);
    }
    assert.equal((await service.bastide(['verify'])).status, 1);

    assert.match(await refusal(await service.signUp(), game, way), /^40[34]/);
    await bob.post(pathOf(game, way), '', { expect: 200 });
    assert.equal((await viewOf(ada, game)).status, 'cancelled');
    assert.equal((await noticesOf(ada)).at(-1), 'cancelled');
    await until(async () => !(await jobsOf(game)), 'its jobs to end');
    assert.equal((await service.bastide(['verify'])).status, 0);
  });
}

test('a game of a newer release is neither rebuilt nor set aside', async () => {
  const [ada, bob] = await pair();
  for (const change of [
    'terms = set_byte(terms, 1, 100)',
    'standing = set_byte(standing, 0, 100)',
  ]) {
    const game = await begun([ada, bob]);
    await database.sql(`UPDATE games SET ${change} WHERE id = '${game.id}'`);
    assert.equal(await refusal(ada, game, '/resign'), '503 server_outdated');
    assert.equal(
      await database.sql(`SELECT count(*) FROM damaged_games WHERE id = '${game.id}'`),
      '0',
    );
  }
});
