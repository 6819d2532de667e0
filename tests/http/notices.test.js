// Who is told what, and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as games from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { database } = service;
const twoPlayers = async () => [await service.signUp(), await service.signUp()];
const noticesOf = (player) => games.allItems(player, '/v1/me/notices?limit=3');
const typesOf = async (player) => (await noticesOf(player)).map(({ type }) => type);

test('each turn is told once, to its player, and the end to all', async () => {
  const players = await twoPlayers();
  const game = await games.startGame(players, games.shortGame(5));
  const { version } = await games.playOn(players, game);
  const [ada, bob] = await Promise.all(players.map(noticesOf));
  const told = (notices) => notices.map(({ type }) => type).filter((type) => type !== 'started');

  assert.deepEqual(told(ada), ['your_turn', 'your_turn', 'your_turn', 'finished']);
  assert.deepEqual(told(bob), ['invited', 'your_turn', 'your_turn', 'finished']);
  assert.equal(ada[0].type, 'started');
  assert.equal(bob.at(-1).version, version);
  bob.forEach((notice, index) => assert.deepEqual([notice.id, notice.game], [index + 1, game.id]));
  assert.equal((await players[1].get('/v1/me')).body.last_notice, bob.length);
});

test('a preview, a refusal, an undo and a repeated request leave no notice', async () => {
  const [ada, bob] = await twoPlayers();
  const game = await games.startGame([ada, bob], games.shortGame());
  const before = [await typesOf(ada), await typesOf(bob)];
  const [tile] = game.turn.moves;
  const turn = [tile, { type: 'pass' }];

  await ada.post(games.pathOf(game, '/preview'), turn, { expect: 200 });
  await ada.post(games.pathOf(game, '/moves'), [tile, tile], { expect: 422 });
  await games.move(ada, game, tile);
  await ada.post(games.pathOf(game, '/undo'), undefined, { expect: 200 });
  assert.deepEqual([await typesOf(ada), await typesOf(bob)], before);

  const headers = { 'idempotency-key': 'turn' };
  await Promise.all([1, 2, 3].map(() => games.move(ada, game, turn, { headers })));
  assert.deepEqual(await typesOf(bob), [...before[1], 'your_turn']);
});

test('a reader of notices that commit at once skips none', async () => {
  const [ada, bob] = await twoPlayers();
  const stream = await bob.stream('/v1/me/notices');
  const invite = () => games.createGame(ada, { seats: ['me', `player:${bob.name}`] });
  const made = await Promise.all(Array.from({ length: 20 }, invite));
  await until(() => stream.events.length >= made.length);
  stream.close();
  assert.deepEqual(
    stream.events.map(({ data }) => data.game).sort(),
    made.map(({ id }) => id).sort(),
  );
});

test('a revoked token’s stream ends without the next notice', async () => {
  const [ada, bob] = await twoPlayers();
  const reader = bob.withToken((await bob.post('/v1/tokens', { scope: 'read' })).body.token);
  const stream = await service.anonymous.stream(`/v1/me/notices?access_token=${reader.token}`);
  await reader.delete('/v1/tokens/current', { expect: 204 });
  await games.startGame([ada, bob]);
  assert.equal(await stream.next(), undefined);
});

test('the sweep takes expired notices, keys and vacations, and nothing else', async () => {
  const [ada, bob] = await twoPlayers();
  await database.sql(`
    WITH crowd AS (INSERT INTO players (name) SELECT 'idle' || n FROM generate_series(1, 250) n
                   RETURNING id)
    INSERT INTO mailboxes SELECT id FROM crowd;
    INSERT INTO notices (player_id, id, created_at, version, type, game_id)
    SELECT player, n, now() - interval '1 day' * CASE WHEN n <= 450 THEN 31 ELSE 29 END, 0, 'x', 'g'
    FROM generate_series(1, 452) n, unnest(ARRAY[${ada.id}, player_named('idle250')]) player;
    INSERT INTO request_keys
    SELECT ${bob.id}, int4send(n), '', '', 0, 0, now() - n * interval '1 hour'
    FROM generate_series(23, 6000) n WHERE n <> 24;
    INSERT INTO vacations SELECT ${bob.id}, now() - age - interval '1 day', now() - age
    FROM unnest(ARRAY[interval '364 days', '400 days']) age;
    SELECT schedule_job('sweep', '', now())`);

  const left = `SELECT (SELECT count(*) FROM notices WHERE game_id = 'g'),
    (SELECT count(*) FROM request_keys WHERE player = ${bob.id}), (SELECT count(*) FROM vacations)
    FROM jobs WHERE kind = 'sweep' AND run_at > now() + '30 minutes'`;
  assert.equal(await until(() => database.sql(left)), '4|1|1');
  assert.deepEqual(
    (await noticesOf(ada)).map(({ id }) => id),
    [451, 452],
  );
});
