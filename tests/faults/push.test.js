// Every push message arrives, though the server dies or the database crashes while it is being sent.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loopbackCertificate } from '../http/support/certificate.js';
import { createGame } from '../http/support/games.js';
import { PushBrowser } from '../http/support/push-browser.js';
import { Receiver, status } from '../http/support/receiver.js';
import { startService, until } from '../http/support/service.js';
import { crashDatabase, killAndRestart } from './support/restarts.js';

const certificate = await loopbackCertificate();
const service = await startService({
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
  BASTIDE_CA_FILE: certificate.file,
});
await service.addServer();
const host = await service.signUp();

/** Has `harm` strike while the first of two messages waits for its answer. */
async function messagesDespite(harm) {
  const player = await service.signUp();
  const receiver = await new Receiver(() => {}).start(certificate);
  const browser = new PushBrowser(receiver.url);
  const invite = () => createGame(host, { seats: ['me', `player:${player.name}`] });
  await player.post('/v1/me/push-subscriptions', browser.subscription, { expect: 201 });

  await invite();
  const [{ response }] = await receiver.received(1);
  await invite();
  receiver.answer = status(201);
  await harm(() => receiver.answer(response));

  const owed = `SELECT 1 FROM push_subscriptions WHERE player_id = ${player.id} AND sent_notice < 2`;
  await until(async () => !(await service.database.sql(owed)), 'both messages');
  return receiver.calls.map(({ bytes }) => browser.read(bytes).id);
}

test('a message that a dead server was sending is sent again, and then the next', async () => {
  assert.deepEqual(await messagesDespite(() => killAndRestart(service)), [1, 1, 2]);
});

test('a message that arrives while the database is down loses none of the later ones', async () => {
  const ids = await messagesDespite((answer) => crashDatabase(service, answer));
  assert.deepEqual([...new Set(ids)], [1, 2]);
});
