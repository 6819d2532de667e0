// Webhooks, delivered only to receivers that these tests run on loopback.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { loopbackCertificate } from './support/certificate.js';
import { allItems, createGame, pathOf, playOn, shortGame, startGame } from './support/games.js';
import { quietNow } from './support/quiet-hours.js';
import { Receiver, status } from './support/receiver.js';
import { startService, until } from './support/service.js';

const certificate = await loopbackCertificate();
const service = await startService({
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
  BASTIDE_CA_FILE: certificate.file,
});
const host = await service.signUp();
const HOOKS = '/v1/me/webhooks';
const invite = ({ name }, fields) =>
  createGame(host, { seats: ['me', `player:${name}`], ...fields });

/** A new player with one webhook. Each `notify()` gives them one notice. */
async function hooked(answer, { format, tls } = {}) {
  const [player, receiver] = [await service.signUp(), await new Receiver(answer).start(tls)];
  const { body: hook } = await player.post(HOOKS, { url: receiver.url, format }, { expect: 201 });
  const change = async (body, headers) =>
    (await player.patch(`${HOOKS}/${hook.id}`, body, { headers, expect: 200 })).body;
  const look = async () => (await player.get(`${HOOKS}/${hook.id}`, { expect: 200 })).body;
  const when = (holds) => until(() => look().then((seen) => holds(seen) && seen), String(holds));
  return { player, receiver, hook, when, change, notify: (fields) => invite(player, fields) };
}

test('every notice arrives in order, and passes the Standard Webhooks verifier', async () => {
  const { player, receiver, hook, when } = await hooked();
  await playOn([host, player], await startGame([host, player], shortGame(44)));
  const notices = await allItems(player, '/v1/me/notices');
  assert.deepEqual(await receiver.notices(notices.length), notices);

  const verifier = new Webhook(hook.secret);
  receiver.calls.forEach(({ text, headers }, index) => {
    assert.deepEqual(verifier.verify(text, headers), notices[index]);
    assert.throws(() => verifier.verify(text.replace('"id":', '"id":9'), headers));
  });
  const ids = new Set(receiver.calls.map(({ headers }) => headers['webhook-id']));
  assert.equal(ids.size, notices.length);

  const shown = await when(({ deliveries }) => deliveries[0].notice.type === 'finished');
  assert.equal(shown.secret, undefined);
  assert.deepEqual(
    shown.deliveries.map(({ notice, status, attempts }) => [notice, status, attempts]),
    notices
      .slice(-20)
      .map((notice) => [notice, 'delivered', 1])
      .reverse(),
  );
  assert.equal(await service.database.sql('SELECT count(*) FROM deliveries'), '20');
});

test('the white space round a pasted URL is dropped', async () => {
  const { player, receiver } = await hooked();
  const pasted = { url: ` ${receiver.url}\n` };
  const { body } = await player.post('/v1/me/webhooks', pasted, { expect: 201 });
  assert.equal(body.url, receiver.url);
});

test('a failure is tried again under its id, and later notices wait behind it', async () => {
  const { receiver, when, notify } = await hooked((response, call) =>
    status(call === 1 ? 500 : 204)(response),
  );
  await notify();
  await notify();
  assert.deepEqual(
    (await receiver.notices(3)).map(({ id }) => id),
    [1, 1, 2],
  );
  assert.equal(receiver.calls[0].headers['webhook-id'], receiver.calls[1].headers['webhook-id']);
  const { deliveries } = await when((shown) => shown.deliveries.length === 2);
  assert.deepEqual(
    deliveries.map(({ attempts }) => attempts),
    [1, 2],
  );
});

test('lasting failure switches a webhook off, saying why', async () => {
  const { hook, receiver, when, notify } = await hooked(status(503, { 'retry-after': '600' }));
  await notify();
  const [first] = (await when(({ deliveries }) => deliveries.length)).deliveries;
  assert.equal(Date.parse(first.next_attempt) - Date.parse(first.last_attempt), 600_000);
  await notify();
  const idle = `SELECT 1 FROM jobs WHERE subject = '${hook.id}' AND run_at > now() + '1 minute'`;
  await until(() => service.database.sql(idle));
  assert.equal(receiver.calls.length, 1, 'a new notice does not end the pause');

  await service.database.sql(`
    UPDATE deliveries SET attempts = 35, retry_at = now()
    WHERE webhook_id = ${hook.id} AND notice_id = 1;
    SELECT schedule_job('webhook', '${hook.id}', now())`);
  const shown = await when(({ active }) => !active);
  assert.match(shown.disabled_reason, /for a day.*503/);
  await notify();
  const kept = `SELECT status FROM deliveries WHERE webhook_id = ${hook.id}`;
  assert.equal(await service.database.sql(kept), 'failed');
});

test('410 switches a webhook off at once', async () => {
  const { when, notify } = await hooked(status(410));
  await notify();
  assert.match((await when(({ active }) => !active)).disabled_reason, /410/);
});

test('a webhook can be switched on again, switched off, and given a new secret', async () => {
  const { hook, receiver, when, change, notify } = await hooked(status(410));
  await notify();
  await when(({ active }) => !active);
  await notify();
  receiver.answer = status(503, { 'retry-after': '600' });
  const revived = await change({ active: true });
  assert.deepEqual([revived.active, revived.secret], [true, undefined]);
  await notify();
  await when(({ deliveries }) => deliveries[0].http_status === 503);

  const renew = () => change({ new_secret: true }, { 'idempotency-key': 'secret' });
  const { secret } = await renew();
  assert.equal((await renew()).secret, secret);
  receiver.answer = status(200);
  await change({ active: true });
  const { text, headers } = (await receiver.received(3))[2];
  assert.equal(new Webhook(secret).verify(text, headers).id, 3);
  assert.throws(() => new Webhook(hook.secret).verify(text, headers));
  assert.match((await change({ active: false })).disabled_reason, /owner/);
});

test('https goes to a certificate that is trusted and names the host, and to no other', async () => {
  const trusted = await hooked(undefined, { tls: certificate });
  await trusted.notify();
  await trusted.receiver.notices(1);

  const unknown = await hooked(undefined, { tls: await loopbackCertificate() });
  const misnamed = await hooked(undefined, { tls: certificate });
  await service.database.sql(`UPDATE webhooks SET url = replace(url, '127.0.0.1', 'localhost')
                              WHERE id = ${misnamed.hook.id}`);
  for (const { player, receiver, when, notify } of [unknown, misnamed]) {
    await notify();
    const [{ error }] = (await when(({ deliveries }) => deliveries.length)).deliveries;
    assert.match(error, /certificate/);
    assert.deepEqual(receiver.calls, []);
    await player.delete('/v1/me', { expect: 204 });
  }
});

test('Discord, Slack and ntfy get a sentence and a link, and a title stays text', async () => {
  const name = '@everyone <!channel> <@1> **[a](http://b)** & é';
  const sent = async (format) => {
    const { receiver, notify } = await hooked(undefined, { format });
    const link = `${service.server.url}/games/${(await notify({ name })).id}`;
    return { link, ...(await receiver.received(1))[0] };
  };
  const sentence = (title) => `${host.name} invites you to Carcassonne, "${title}".`;

  const discord = await sent('discord');
  const escaped = String.raw`\@everyone \<!channel\> \<\@1\> \*\*\[a\]\(http\:\/\/b\)\*\* & é`;
  assert.deepEqual(JSON.parse(discord.text), {
    content: `${sentence(escaped)}\n${discord.link}`,
    allowed_mentions: { parse: [] },
    flags: 4,
  });

  const slack = await sent('slack');
  const line = sentence('@everyone &lt;!channel&gt; &lt;@1&gt; **[a](http://b)** &amp; é');
  const { text, mrkdwn, blocks } = JSON.parse(slack.text);
  assert.deepEqual([text, mrkdwn], [`${line}\n<${slack.link}>`, false]);
  assert.deepEqual(blocks[0].text, { type: 'plain_text', text: line });

  const ntfy = await sent('ntfy');
  assert.equal(ntfy.text, `${sentence(name)}\n${ntfy.link}`);
  assert.deepEqual(
    [ntfy.headers.title, ntfy.headers.click],
    ['You are invited to a game', ntfy.link],
  );
});

test('the longest text keeps within Discord’s 2,000 characters and Slack’s 3,000', async () => {
  for (const [format, field, limit] of [
    ['discord', 'content', 2000],
    ['slack', 'text', 3000],
  ]) {
    const { player, receiver } = await hooked(undefined, { format });
    const { id } = await createGame(host, { name: '<'.repeat(80) });
    await service.database.sql(`BEGIN;
      SELECT post_notices('${id}', 1, '{${player.id}}', '{plan_dropped}');
      UPDATE notices SET detail = repeat('<', 500) WHERE player_id = ${player.id}; COMMIT`);
    const text = (await receiver.notices(1))[0][field];
    assert.ok(text.length > 1000 && text.length <= limit && text.includes(id), text);
  }
});

test('quiet hours hold a chat’s notices but for a near deadline, and none of a program’s', async () => {
  const { player, receiver, when, notify } = await hooked(undefined, { format: 'ntfy' });
  const program = await new Receiver().start();
  const choose = (body) => player.patch('/v1/me/notice-settings', body, { expect: 200 });
  await player.post(HOOKS, { url: program.url }, { expect: 201 });
  await choose({ quiet_hours: quietNow(), channels: { webhook: { started: false } } });
  await notify();
  const game = await startGame([player, host], { clock: { per_turn: 3600 } });
  await host.post(pathOf(game, '/messages'), { text: 'Hello' }, { expect: 201 });
  const types = (await program.notices(3)).map(({ type }) => type);
  assert.deepEqual(types, ['invited', 'your_turn', 'message']);

  await when(({ deliveries }) => deliveries.length);
  await choose({ quiet_hours: null });
  assert.deepEqual(
    (await receiver.received(3)).map(({ headers }) => headers.title),
    ['It is your turn', 'You are invited to a game', 'You have a message'],
  );
});

test('a redirect is not followed', async () => {
  const elsewhere = await new Receiver().start();
  const { player, when, notify } = await hooked(status(307, { location: elsewhere.url }));
  await notify();
  const [delivery] = (await when(({ deliveries }) => deliveries.length)).deliveries;
  assert.deepEqual([delivery.status, delivery.http_status], ['pending', 307]);
  assert.equal(elsewhere.connections, 0);
  await player.delete('/v1/me', { expect: 204 });
});

test('a receiver that hangs delays no other, however many webhooks it has', async () => {
  const slow = await new Receiver(() => {}).start();
  for (let count = 0; count < 4; count++) {
    const player = await service.signUp();
    const add = (n, expect) => player.post(HOOKS, { url: `${slow.url}/${n}` }, { expect });
    for (let n = 1; n <= 10; n++) await add(n, 201);
    await add(11, 409);
    await invite(player);
  }
  await slow.notices(32);
  const quick = await hooked();
  await quick.notify();
  await quick.receiver.notices(1);
  assert.equal(slow.calls.filter(({ response }) => !response.destroyed).length, 32);

  slow.answer = status(200);
  slow.calls.forEach(({ response }) => response.end());
  await slow.notices(40);
});

test('a call that a killed server was making is made again', async () => {
  const { receiver, when, notify } = await hooked((response, call) => call > 1 && response.end());
  await notify();
  await receiver.notices(1);
  await service.server.kill();
  await service.server.start();
  await when(({ deliveries }) => deliveries[0]?.status === 'delivered');
  const [first, second] = await receiver.notices(2);
  assert.deepEqual(second, first);
});

test('a webhook is its owner’s alone, is made once for a key, and can be deleted', async () => {
  const { player, receiver, hook } = await hooked();
  const path = `${HOOKS}/${hook.id}`;
  await host.get(path, { expect: 404 });
  await host.delete(path, { expect: 404 });

  const options = { headers: { 'idempotency-key': 'hook' }, expect: 201 };
  const add = async () => (await player.post(HOOKS, { url: receiver.url }, options)).body;
  const [second, repeat] = await Promise.all([add(), add()]);
  assert.deepEqual(repeat, second);
  assert.notEqual(second.secret, hook.secret);

  await player.delete(path, { expect: 204 });
  await player.get(path, { expect: 404 });
  assert.deepEqual(
    (await allItems(player, HOOKS)).map(({ id }) => id),
    [second.id],
  );
});

test('a URL has up to 2,000 characters', async () => {
  const { player, receiver } = await hooked();
  await player.post(HOOKS, { url: receiver.url.padEnd(2000, 'x') }, { expect: 201 });
  await player.post(HOOKS, { url: receiver.url.padEnd(2001, 'x') }, { expect: 422 });
});

test('without the setting loopback is refused, when it is given and when it is called', async () => {
  const { player, receiver, when, notify } = await hooked();
  await service.server.restart({ BASTIDE_WEBHOOK_ALLOW_PRIVATE: '0' });
  const { body } = await player.post(HOOKS, { url: receiver.url }, { expect: 422 });
  assert.equal(body.pointer, '/url');

  await notify();
  const [delivery] = (await when(({ deliveries }) => deliveries.length)).deliveries;
  assert.match(delivery.error, /loopback/);
  assert.equal(receiver.connections, 0);
});
