// Whole games of every ruleset, and what can be done with their logs afterwards.
import assert from 'node:assert/strict';
import { createCipheriv, createHash } from 'node:crypto';
import { test } from 'node:test';
import { allItems, createGame, logOf, move, pathOf, playOn } from './support/games.js';
import { refusal, shortGame, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { anonymous, database } = service;
const [ada, bob] = [await service.signUp(), await service.signUp()];
const rulesets = await allItems(anonymous, '/v1/rulesets');
const verify = (input) => service.bastide(['verify', '-'], { input });
const exportOf = (game) => viewOf(anonymous, game, '/export');
const fork = async (game, body) =>
  (await ada.post(pathOf(game, '/fork'), body, { expect: 201 })).body;

// Random play takes thousands of moves to reach Zilch's usual target.
const shorter = { zilch: { target: 500 } };

for (const { name, min_seats, max_seats } of rulesets) {
  test(`a client that knows no rules finishes ${name}, and its export replays`, async () => {
    for (const count of new Set([min_seats, max_seats])) {
      const seats = Array(count).fill('me');
      const game = await createGame(ada, { ruleset: name, seats, options: shorter[name] });
      const end = await playOn(ada, game, { headers: { prefer: 'return=minimal' } });
      assert.equal(end.end_reason, 'completed');
      assert.ok(end.seats.some(({ rank }) => rank === 1));
      const { status, stderr } = await verify(JSON.stringify(await exportOf(game)));
      assert.equal(status, 0, stderr);
    }
  });
}

test('the secret fits its commitment, and gives every roll', async () => {
  const game = await createGame(ada, { ruleset: 'banoffee', seats: ['me', 'me', 'me'] });
  assert.equal((await anonymous.get(pathOf(game, '/export'))).body.code, 'game_not_finished');
  const secret = Buffer.from((await playOn(ada, game)).fairness.secret, 'hex');
  assert.equal(createHash('sha256').update(secret).digest('hex'), game.fairness.commitment);

  const events = (await logOf(ada, game)).flatMap((entry) => entry.events);
  const rolls = events.filter(({ type }) => type === 'throw').map(({ face }) => face);
  const stream = createCipheriv('chacha20', secret, Buffer.alloc(16)).update(Buffer.alloc(4096));
  const roll = (_, i) => 1 + Math.floor((stream.readUInt32LE(4 * i) * 6) / 2 ** 32);
  assert.ok(rolls.length >= 15);
  assert.deepEqual(rolls, rolls.map(roll));
});

test('?at= shows each version as it was, through undo and after the log is packed', async () => {
  const views = [await startGame([ada, bob], { ...shortGame(3), clock: null })];
  const [game] = views;
  views.push(await move(ada, game, 'place_tile -1 0 0'));
  views.push((await ada.post(pathOf(game, '/undo'), '', { expect: 200 })).body);
  views.push(await move(ada, game, 'place_tile 1 0 0'));
  views.push(await move(ada, game, 'place_figure follower 1 0 E'));
  const early = await logOf(ada, game);
  const end = await playOn([ada, bob], game.id);
  const rows = `SELECT count(*) FROM game_log WHERE game = '${game.id}'`;
  await until(async () => (await database.sql(rows)) === '1');

  for (const { version, state, seats, turn } of views) {
    const past = await viewOf(ada, game, `?at=${version}`);
    assert.deepEqual(
      [past.version, past.state, past.seats, past.turn],
      [version, state, seats, { ...turn, can_undo: false }],
    );
  }
  assert.equal((await viewOf(ada, game, '?at=1')).seats[1].status, 'invited');
  const unborn = await viewOf(ada, game, '?at=0');
  assert.deepEqual([unborn.version, unborn.status, unborn.state], [0, 'open', null]);
  assert.match((await ada.get(pathOf(game, '/board.txt?at=3'))).text, /version 3/);
  await ada.get(pathOf(game, `?at=${end.version + 1}`), { expect: 422 });
  const log = await allItems(ada, pathOf(game, '/log?limit=2'));
  assert.deepEqual(log.slice(0, early.length), early);
  assert.deepEqual(
    log.map(({ version }) => version - 1),
    [...Array(end.version).keys()],
  );
});

test('verify says where an export has been changed', async () => {
  const genuine = JSON.stringify(
    await exportOf(await playOn(ada, await createGame(ada, shortGame()))),
  );
  assert.equal((await verify(Buffer.from(`\ufeff${genuine}`, 'utf16le'))).status, 0);
  assert.match((await verify(genuine.slice(0, -9))).stderr, /not valid JSON/);
  for (const [change, cause] of [
    [(file) => file.seats[1].score++, /\/seats\/1\/score/],
    [(file) => (file.fairness.secret = 'ab'.repeat(32)), /\/fairness\/commitment/],
    [(file) => (file.log[2].move.x = 9), /Version 3 does not replay/],
    [(file) => (file.log[2].seat = 1), /Version 3 does not replay/],
    [(file) => (file.log[1].events[0].tile = 'X'), /\/log\/1\/events\/0\/tile/],
    [(file) => file.log.splice(4, 1), /lacks this version/],
    [(file) => file.log.pop(), /\/version/],
    [(file) => (file.log[3].kind = 'undo'), /Version 4 does not replay/],
    [(file) => delete file.log[0].seats, /log\/0\/seats\/0\/status/],
    [(file) => (file.log = []), /no entry/],
    [(file) => (file.rules_version = 99), /newer release/],
    [(file) => delete file.state, /\/state is missing/],
  ]) {
    const file = JSON.parse(genuine);
    change(file);
    const { status, stderr } = await verify(JSON.stringify(file));
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test('a log of many batches and parts is exported, verified and replayed', async () => {
  const game = await createGame(ada, shortGame());
  for (let round = 0; round < 8; round++) {
    await move(ada, game, `place_tile ${round % 2 ? 1 : -1} 0 0`);
    await ada.post(pathOf(game, '/undo'), '', { expect: 200 });
  }
  await playOn(ada, game.id);
  const seats = Array(4).fill('bot:random');
  const long = await createGame(ada, { ruleset: 'zilch', seats, options: { target: 30000 } });
  const { version } = await playOn(ada, long);
  assert.ok(version > 1024, `${version} entries are more than a batch`);
  assert.equal((await viewOf(ada, long, `?at=${version - 1}`)).status, 'active');

  for (const file of [await exportOf(game), await exportOf(long)]) {
    assert.deepEqual(file.log, await logOf(ada, file));
    const { log, ...rest } = file;
    const reordered = JSON.stringify({ log, ...rest, name: '"log": [{' }, null, 2);
    for (const text of [JSON.stringify(file), Buffer.from(reordered, 'utf16le').swap16()]) {
      const { status, stderr } = await verify(text);
      assert.equal(status, 0, stderr);
    }
  }
});

test('a fork keeps its seats in order, opens a deleted one, and hides an unlisted source', async () => {
  const [cyd, dee] = [await service.signUp(), await service.signUp()];
  const players = [ada, cyd, dee];
  const game = await playOn(
    players,
    await startGame(players, { ...shortGame(), shuffle_seats: true }),
  );
  await dee.delete('/v1/me', { expect: 204 });
  const holders = ({ seats }) => seats.map(({ player, status }) => player ?? status);
  const expected = holders(game).map((name) => (name === dee.name ? 'open' : name));
  assert.deepEqual(holders(await fork(game, {})), expected);

  const middle = await fork(game, { at: 6, visibility: 'public' });
  assert.deepEqual([holders(middle), middle.shuffle_seats], [expected, false]);
  assert.equal((await fork(game, { at: 6, shuffle_seats: true })).shuffle_seats, true);

  assert.equal(middle.forked_from.game, game.id);
  for (const target of [pathOf(middle), '/v1/games']) {
    assert.ok(!(await bob.get(target, { expect: 200 })).text.includes(game.id), target);
  }
  const onward = await fork(middle, { seats: ['me', 'me'] });
  assert.equal((await viewOf(bob, onward)).forked_from.game, middle.id);
});

test('a fork goes on from a version with new luck, and a rematch starts afresh', async () => {
  const game = await startGame([ada, bob], { name: 'Cup', options: { followers: 3 } });
  const middle = await playOn([ada, bob], game, { stop: ({ version }) => version === 9 });
  assert.equal(await refusal(ada, game, '/fork', { at: 9 }), '409 game_not_finished');
  const rematch = await fork(game);
  assert.deepEqual([rematch.name, rematch.options], [game.name, game.options]);
  assert.deepEqual([rematch.seats[1].player, rematch.seats[1].status], [bob.name, 'invited']);

  const { version } = (await bob.post(pathOf(game, '/resign'), '', { expect: 200 })).body;
  assert.equal(await refusal(ada, game, '/fork', { at: version }), '422 invalid_field');
  const three = { at: 9, seats: ['me', 'me', 'me'] };
  assert.equal(await refusal(ada, game, '/fork', three), '422 invalid_field');
  const branch = await fork(game, { at: 9, seats: ['me', 'me'], clock: null });
  assert.deepEqual([branch.state, branch.turn.moves], [middle.state, middle.turn.moves]);
  assert.deepEqual(branch.forked_from, { game: game.id, version: 9 });
  assert.notEqual(branch.fairness.commitment, game.fairness.commitment);

  await playOn(ada, branch, { stop: (view) => view.version === 8 });
  assert.deepEqual((await viewOf(ada, branch, '?at=2')).state, middle.state);
  await ada.post(pathOf(branch, '/resign'), '', { expect: 200 });
  assert.equal((await verify(JSON.stringify(await exportOf(branch)))).status, 0);
});

test('verify finds a damaged game, and no wrong board is shown for it', async () => {
  const play = async (text) => move(ada, await createGame(ada, shortGame()), text);
  const [east, west] = [await play('place_tile 1 0 0'), await play('place_tile -1 0 0')];
  assert.equal((await service.bastide(['verify'])).status, 0);
  await database.sql(`UPDATE games SET snapshot = (SELECT snapshot FROM games
    WHERE id = '${west.id}') WHERE id = '${east.id}'`);
  const { status, stdout } = await service.bastide(['verify']);
  assert.equal(status, 1);
  assert.match(
    stdout,
    new RegExp(`^${east.id}: /state/tiles/1/x.*\n\\d+ games checked, 1 differing`),
  );

  await database.sql(
    `UPDATE games SET standing = set_byte(standing, 0, 100) WHERE id = '${west.id}'`,
  );
  assert.equal(await refusal(ada, west, '/moves', 'pass'), '503 server_outdated');
});
