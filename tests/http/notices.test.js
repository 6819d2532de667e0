// Who is told what, and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as games from './support/games.js';
import { quietNow } from './support/quiet-hours.js';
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

test('a notice says what happened, and leads to its game', async () => {
  const [ada, bob] = await twoPlayers();
  const seats = ['me', `player:${bob.name}`, 'open'];
  const game = await games.createGame(ada, { seats, name: '{actor} %s' });
  const act = (what, body) => bob.post(games.pathOf(game, what), body, { expect: 200 });
  await act('/leave');
  await act('/join', { join_code: game.join_code });
  await act('/leave');

  const told = ({ type, actor, reason, text }) => [type, actor, reason, text];
  const title = 'Carcassonne, "{actor} %s"';
  const [invited] = await noticesOf(bob);
  assert.deepEqual(told(invited), [
    'invited',
    ada.name,
    null,
    `${ada.name} invites you to ${title}.`,
  ]);
  assert.equal(invited.url, `${service.server.url}/games/${game.id}`);
  assert.deepEqual((await noticesOf(ada)).map(told), [
    ['declined', bob.name, null, `${bob.name} declined your invitation to ${title}.`],
    ['declined', bob.name, 'left', `${bob.name} has given up their seat in ${title}.`],
  ]);

  await bob.delete('/v1/me', { expect: 204 });
  assert.equal((await noticesOf(ada))[0].text, `A player declined your invitation to ${title}.`);
});

test('notice settings change only what is sent, and bad ones change nothing', async () => {
  const ada = await service.signUp();
  const path = '/v1/me/notice-settings';
  const change = async (body, expect = 200) => (await ada.patch(path, body, { expect })).body;
  const expected = (await ada.get(path, { expect: 200 })).body;
  const hours = quietNow();
  await change({ channels: { push: { message: false } } });
  await change({ quiet_hours: hours });
  const settings = await change({ channels: { mail: { message: true } } });
  expected.channels.push.message = false;
  expected.channels.mail.message = true;
  assert.deepEqual([settings.channels, settings.quiet_hours], [expected.channels, hours]);
  assert.equal(Math.round((Date.parse(settings.quiet_until) - Date.now()) / 3_600_000), 2);

  const channels = { push: { message: true } };
  const badHours = (field, values) =>
    values.map((value) => [
      { channels, quiet_hours: { ...hours, [field]: value } },
      `/quiet_hours/${field}`,
    ]);
  for (const [body, pointer] of [
    [{ channels: { pigeon: {} } }, '/channels/pigeon'],
    [{ channels: { push: { your_trun: true } } }, '/channels/push/your_trun'],
    ...badHours('until', ['24:00', '7:00', '07:60', '-1:00', '', hours.from]),
    ...badHours('time_zone', ['Europe/Atlantis', 'UTC+3', 'CEST', '../etc', "'"]),
  ]) {
    assert.equal((await change(body, 422)).pointer, pointer, JSON.stringify(body));
  }
  assert.deepEqual((await ada.get(path)).body, settings);
});

test('quiet hours follow the player’s clock over midnight and into summer time', async () => {
  const end = (moment, from, until) =>
    database.sql(`SELECT quiet_hours_end('${moment}', '${from}', '${until}', 'Europe/Berlin')
                         AT TIME ZONE 'UTC'`);
  assert.equal(await end('2027-01-10 20:59Z', '22:00', '07:00'), '');
  assert.equal(await end('2027-01-10 21:00Z', '22:00', '07:00'), '2027-01-11 06:00:00');
  assert.equal(await end('2027-01-11 05:59Z', '22:00', '07:00'), '2027-01-11 06:00:00');
  assert.equal(await end('2027-01-11 06:00Z', '22:00', '07:00'), '');
  assert.equal(await end('2027-03-27 22:00Z', '22:00', '07:00'), '2027-03-28 05:00:00');
  assert.equal(await end('2027-01-10 12:00Z', '09:00', '17:00'), '2027-01-10 16:00:00');
  assert.equal(await end('2027-01-10 17:00Z', '09:00', '17:00'), '');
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
