// Tokens, and the three ways to one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startService } from './support/service.js';

const service = await startService();
const { anonymous } = service;
const password = 'correct horse';
const signIn = async (fields, expect = 201, client = anonymous) =>
  (await client.post('/v1/tokens', fields, { expect })).body;

test('each scope allows its own routes and no others', async () => {
  const ada = await service.signUp();
  const play = await signIn({}, 201, ada);
  assert.equal(play.scope, 'play');
  for (const { token, scope } of [play, await signIn({ scope: 'read' }, 201, ada)]) {
    const device = ada.withToken(token);
    assert.equal((await device.get('/v1/me', { expect: 200 })).body.scope, scope);
    assert.equal((await signIn({ scope: 'read' }, 403, device)).code, 'insufficient_scope');
    await device.get('/v1/tokens', { expect: 403 });
    await device.patch('/v1/me', { password }, { expect: 403 });
    await device.post('/v1/me/recovery-code', {}, { expect: 403 });
    await device.delete('/v1/me', { expect: 403 });
  }
});

test('tokens are listed by label, and a revoked one fails at once', async () => {
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  const phone = await signIn({ label: 'phone' }, 201, ada);
  const { body, text } = await ada.get('/v1/tokens', { expect: 200 });
  assert.deepEqual(
    body.items.map(({ label, scope, current }) => [label, scope, current]),
    [
      ['sign-up', 'account', true],
      ['phone', 'play', false],
    ],
  );
  assert.doesNotMatch(text, /bst_/);

  await bob.delete(`/v1/tokens/${phone.id}`, { expect: 404 });
  for (const id of ['x', '-1', `${phone.id}x`, '9'.repeat(30)]) {
    await ada.delete(`/v1/tokens/${id}`, { expect: 404 });
  }
  await ada.withToken(phone.token).get('/v1/me', { expect: 200 });
  await ada.delete(`/v1/tokens/${phone.id}`, { expect: 204 });
  await ada.withToken(phone.token).get('/v1/me', { expect: 401 });
});

test('any token can sign itself out', async () => {
  const ada = await service.signUp();
  const reader = ada.withToken((await signIn({ scope: 'read' }, 201, ada)).token);
  await reader.delete('/v1/tokens/current', { expect: 204 });
  await reader.get('/v1/me', { expect: 401 });
  await ada.get('/v1/me', { expect: 200 });
});

test('a password signs in until it is changed or removed', async () => {
  const ada = await service.signUp(undefined, { password });
  const { name } = ada;
  assert.equal((await signIn({ name: name.toUpperCase(), password })).player, name);
  assert.deepEqual(
    await signIn({ name, password: 'wrong horse' }, 401),
    await signIn({ name: 'nobody', password }, 401),
  );
  await ada.patch('/v1/me', { password: 'another horse' }, { expect: 200 });
  await signIn({ name, password }, 401);
  await signIn({ name, password: 'another horse' });
  assert.equal((await ada.patch('/v1/me', { password: null })).body.has_password, false);
  await signIn({ name, password: 'another horse' }, 401);
  await signIn({ name, password: '' }, 401);
});

test('a recovery code works once, however it is copied, and gives the next', async () => {
  const { name, recovery_code } = await service.signUp();
  const copied = recovery_code.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O');
  const tries = Array.from({ length: 5 }, () =>
    anonymous.post('/v1/tokens', { name, recovery_code: copied, scope: 'account' }),
  );
  // Any of the answers might have been lost, so each is good until one of them is used.
  const won = [];
  for (const reply of await Promise.all(tries)) {
    if ((await anonymous.withToken(reply.body.token).get('/v1/me')).status === 200) won.push(reply);
  }
  assert.equal(won.length, 1);
  await signIn({ name, recovery_code }, 401);

  const next = await signIn({ name, recovery_code: won[0].body.recovery_code });
  const owner = anonymous.withToken(won[0].body.token);
  const renewed = await owner.post('/v1/me/recovery-code', {}, { expect: 200 });
  await signIn({ name, recovery_code: next.recovery_code }, 401);
  await signIn({ name, ...renewed.body });
});

test('at 100 tokens no more are made, but signing in replaces the oldest', async () => {
  const ada = await service.signUp();
  for (let count = 1; count < 100; count++) await signIn({}, 201, ada);
  assert.equal((await signIn({}, 409, ada)).code, 'limit_reached');
  const page = (await ada.get('/v1/tokens?limit=99')).body;
  assert.equal(page.more, true);
  assert.equal((await ada.get(`/v1/tokens?after=${page.next}`)).body.items.length, 1);
  await signIn({ name: ada.name, recovery_code: ada.recovery_code });
  await ada.get('/v1/me', { expect: 401 });
});

test('guesses at a password are limited, and do not bar a recovery', async () => {
  const { name, recovery_code } = await service.signUp();
  const limited = anonymous.on(await service.addServer({ BASTIDE_RATE_LIMIT: '1000' }));
  for (let guess = 0; guess < 10; guess++) await signIn({ name, password }, 401, limited);
  await signIn({ name: name.toUpperCase(), password }, 429, limited);
  await signIn({ name, recovery_code }, 201, limited);
});
