// Signing up, and the account that it makes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { anonymous, database } = service;
const DAY = 86_400;
const inDays = (days) => new Date(Date.now() + days * DAY * 1000).toISOString();
const change = async (player, fields, expect = 200) =>
  (await player.patch('/v1/me', fields, { expect })).body;

test('a name has 2 to 32 plain characters', async () => {
  for (const name of ['ab', 'A-_9'.repeat(8)]) await service.signUp(name);
  for (const name of ['a', 'a'.repeat(33), 'ada l', 'adá', "x'; --", 7, undefined]) {
    const { body } = await anonymous.post('/v1/players', { name }, { expect: 422 });
    assert.equal(body.pointer, '/name');
  }
});

test('of those who want one name at once, in any letter case, one gets it', async () => {
  const names = ['grace', 'Grace', 'GRACE', 'gRace', 'grace'];
  const replies = await Promise.all(names.map((name) => anonymous.post('/v1/players', { name })));
  const codes = replies.map(({ body }) => body.code ?? 'made').sort();
  assert.deepEqual(codes, ['made', ...Array(4).fill('name_taken')]);
});

test('no token, code or password is stored or logged as it was sent', async () => {
  const ada = await service.signUp(undefined, { password: 'correct horse' });
  const stored = await database.sql('SELECT * FROM players; SELECT * FROM tokens');
  assert.match(stored, /\$argon2id\$/);
  for (const secret of [ada.token, ada.recovery_code, 'correct horse']) {
    for (const form of [secret, Buffer.from(secret).toString('hex')]) {
      assert.ok(!stored.includes(form) && !service.server.log.includes(form));
    }
  }
});

test('a change touches only the fields that it names, and null clears one', async () => {
  const ada = await service.signUp(undefined, { display_name: 'Ada <b>"Ł"</b> 🏰' });
  const before = (await ada.get('/v1/me', { expect: 200 })).body;
  assert.equal(before.display_name, 'Ada <b>"Ł"</b> 🏰');
  assert.deepEqual(await change(ada, {}), before);
  assert.deepEqual(await change(ada, { email: 'ada+go@example.org' }), {
    ...before,
    email: 'ada+go@example.org',
  });
  assert.deepEqual(await change(ada, { email: null, display_name: null }), {
    ...before,
    display_name: null,
  });
});

test('a refused change saves none of its fields', async () => {
  const ada = await service.signUp();
  const before = (await ada.get('/v1/me')).body;
  const faults = [
    { name: 'other' },
    { password: 'seven77' },
    { password: 'x'.repeat(257) },
    { display_name: 'x'.repeat(65) },
    { email: 'a@example.org'.padStart(255, 'a') },
    { preferences: [] },
    { vacation_until: inDays(-1) },
    ...['ada', 'a@b@c', 'a..b@c', 'a@b.', 'A <a@b>', 'a@b, c@d', 'a@b\r\nBcc: c@d'].map(
      (email) => ({ email }),
    ),
  ];
  for (const fault of faults) {
    const { pointer } = await change(ada, { display_name: 'Changed', ...fault }, 422);
    assert.equal(pointer, `/${Object.keys(fault)[0]}`);
  }
  assert.deepEqual((await ada.get('/v1/me')).body, before);
});

test('each field may be as long as its limit', async () => {
  const ada = await service.signUp(undefined, { password: 'eight888' });
  const email = 'a@example.org'.padStart(254, 'a');
  await change(ada, { display_name: '🏰'.repeat(64), password: 'é'.repeat(256), email });
  await ada.post('/v1/tokens', { label: 'x'.repeat(100) }, { expect: 201 });
  await ada.post('/v1/tokens', { label: 'x'.repeat(101) }, { expect: 422 });
});

test('changes of password and of address are limited', async () => {
  const limited = await service.addServer({ BASTIDE_RATE_LIMIT: '1000' });
  for (const [most, fields] of [
    [10, () => ({ password: 'correct horse' })],
    [10, (n) => ({ email: `ada${n}@example.org` })],
    [5, () => ({ email: 'pestered@example.org' })],
  ]) {
    const ada = (await service.signUp()).on(limited);
    for (let n = 0; n <= most; n++) await change(ada, fields(n), n < most ? 200 : 429);
  }
  await limited.stop();
});

test('preferences merge by key, up to 8,192 bytes', async () => {
  const ada = await service.signUp();
  await change(ada, { preferences: { theme: 'dark', zoom: 0.1, bot: { level: 1 } } });
  const { preferences } = await change(ada, { preferences: { theme: null, bot: { on: true } } });
  assert.deepEqual(preferences, { zoom: 0.1, bot: { on: true } });
  assert.deepEqual((await change(ada, { preferences: null })).preferences, {});

  const filling = 'x'.repeat(8192 - '{"a":""}'.length);
  await change(ada, { preferences: { a: `${filling}x` } }, 422);
  await change(ada, { preferences: { a: filling } });
  await change(ada, { preferences: { b: 1 } }, 422);
});

test('vacation is 30 days in any year, and what is not taken comes back', async () => {
  const ada = await service.signUp();
  const daysLeft = async (fields) => Math.round((await change(ada, fields)).vacation_left / DAY);
  const passDays = (days) =>
    database.sql(`UPDATE vacations SET began_at = began_at - interval '${days} days',
                  ends_at = ends_at - interval '${days} days' WHERE player_id = ${ada.id}`);

  await change(ada, { vacation_until: inDays(30.01) }, 422);
  assert.equal(await daysLeft({ vacation_until: inDays(30) }), 0);
  assert.equal(await daysLeft({ vacation_until: inDays(25) }), 5);
  await passDays(20);
  assert.equal(await daysLeft({ vacation_until: null }), 10);
  assert.equal((await ada.get('/v1/me')).body.vacation_until, null);
  await change(ada, { vacation_until: inDays(11) }, 422);
  await passDays(355);
  assert.equal(await daysLeft({}), 20);
});

test('blocks are listed and lifted, and setting one twice is setting it once', async () => {
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  const blocked = async () => (await ada.get('/v1/me/blocks', { expect: 200 })).body.items;
  await ada.put(`/v1/me/blocks/${bob.name}`, undefined, { expect: 204 });
  await ada.put(`/v1/me/blocks/${bob.name.toUpperCase()}`, undefined, { expect: 204 });
  await ada.put(`/v1/me/blocks/${ada.name}`, undefined, { expect: 422 });
  await ada.put('/v1/me/blocks/nobody', undefined, { expect: 404 });
  assert.deepEqual(await blocked(), [{ name: bob.name }]);
  await ada.delete(`/v1/me/blocks/${bob.name}`, { expect: 204 });
  assert.deepEqual(await blocked(), []);
});

test('a player may block 1,000 others', async () => {
  const ada = await service.signUp();
  await database.sql(`
    INSERT INTO players (name) SELECT 'pest' || n FROM generate_series(1, 1001) n;
    INSERT INTO blocks SELECT ${ada.id}, player_named('pest' || n) FROM generate_series(1, 999) n`);
  await ada.put('/v1/me/blocks/pest1000', undefined, { expect: 204 });
  await ada.put('/v1/me/blocks/pest1000', undefined, { expect: 204 });
  await ada.put('/v1/me/blocks/pest1001', undefined, { expect: 409 });
});

test('a deleted account leaves only its name, which is never reused', async () => {
  const fields = { password: 'correct horse', display_name: 'Erasable' };
  const { name, recovery_code, ...ada } = await service.signUp('leaver', fields);
  const leaver = anonymous.withToken(ada.token);
  await change(leaver, { email: 'erasable@example.org', preferences: { note: 'erasable' } });
  await leaver.delete('/v1/me', { expect: 204 });

  await leaver.get('/v1/me', { expect: 401 });
  await anonymous.post('/v1/tokens', { name, password: fields.password }, { expect: 401 });
  await anonymous.post('/v1/tokens', { name, recovery_code }, { expect: 401 });
  await anonymous.post('/v1/players', { name: 'Leaver' }, { expect: 409 });
  assert.doesNotMatch(await database.sql('TABLE players; TABLE mail_addresses'), /erasable/i);
});

test('a deletion reaches the games even if its server died after the commit', async () => {
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  const running = await startGame([ada, bob]);
  const open = await createGame(ada, { seats: ['me', `player:${bob.name}`] });
  await database.sql(`UPDATE players SET deleted_at = now() WHERE id = ${ada.id};
                      SELECT schedule_job('absence', '${ada.id}', now(), ${ada.id})`);
  await until(async () => (await viewOf(bob, running)).status === 'finished');
  await until(async () => (await viewOf(bob, open)).status === 'cancelled');
});
