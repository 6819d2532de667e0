// Table talk, and what blocks and deletions do to it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, pathOf, startGame, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();

async function table(fields) {
  const players = [await service.signUp(), await service.signUp(), await service.signUp()];
  const game = await startGame(players, fields);
  const talk = pathOf(game, '/messages');
  const say = async (player, text, options) =>
    (await player.post(talk, { text }, { expect: 201, ...options })).body;
  const heard = async (player) => (await allItems(player, `${talk}?limit=2`)).map((m) => m.text);
  return { players, game, talk, say, heard };
}

const messageNotices = async (player) =>
  (await allItems(player, '/v1/me/notices')).filter(({ type }) => type === 'message').length;

test('a message reaches the others as it was written, and leaves the version alone', async () => {
  const { players, game, talk, say } = await table();
  const text = `<b>'Ça va?'</b> "🏰"\n\ndata: \\ %s`;
  const message = await say(players[1], text);
  assert.deepEqual([message.id, message.player, message.text], [1, players[1].name, text]);
  assert.deepEqual(await allItems(players[0], talk), [message]);
  const stream = await players[2].stream(talk);
  assert.deepEqual((await stream.next()).data, message);
  stream.close();
  assert.deepEqual(await Promise.all(players.map(messageNotices)), [1, 0, 1]);
  assert.equal((await viewOf(players[0], game)).version, game.version);
});

test('only seats talk, and whoever may watch may read', async () => {
  const stranger = await service.signUp();
  const open = await table();
  await open.say(open.players[0], 'Hello');
  await open.say(stranger, 'Hello', { expect: 403 });
  await open.say(service.anonymous, 'Hello', { expect: 401 });
  assert.deepEqual(await open.heard(service.anonymous), ['Hello']);

  const closed = await table({ visibility: 'private' });
  await closed.say(stranger, 'Hello', { expect: 404 });
  await stranger.get(closed.talk, { expect: 404 });
});

test('a message has 1 to 2,000 characters, and a game 10,000 messages', async () => {
  const { players, game, say } = await table();
  for (const text of ['', ' \n', 'é'.repeat(2001), 'bell\u0007', 7, undefined]) {
    assert.equal((await say(players[0], text, { expect: 422 })).pointer, '/text');
  }
  await say(players[0], 'é'.repeat(2000));
  await service.database.sql(`UPDATE talks SET last_message = 9999 WHERE game_id = '${game.id}'`);
  await say(players[0], 'The last word');
  await say(players[0], 'One more', { expect: 409 });
});

test('messages sent at once are numbered without a gap, and a repeat is said once', async () => {
  const { players, game, say, heard } = await table();
  const sends = (player) =>
    [1, 2, 2, 2, 3].map((key) => say(player, `${key}`, { headers: { 'idempotency-key': key } }));
  const sent = await Promise.all(players.flatMap(sends));
  assert.deepEqual([...new Set(sent.map(({ id }) => id))].sort(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);

  await say(players[0], 'Other', { headers: { 'idempotency-key': 1 }, expect: 422 });
  await say(players[0], 'Late', { headers: { 'if-match': `"${game.version - 1}"` }, expect: 412 });
  assert.equal((await heard(players[0])).length, 9);
  assert.equal(await messageNotices(players[0]), 6);
});

test('a blocked player is neither read, nor noticed, nor a reason to wake', async () => {
  const { players, talk, say, heard } = await table();
  const [ada, bob, cy] = players;
  await ada.put(`/v1/me/blocks/${bob.name}`, undefined, { expect: 204 });
  const waiting = ada.get(`${talk}?after=0&wait=60`);
  await say(bob, 'Boo');
  const welcome = await say(cy, 'Hello');
  assert.deepEqual((await waiting).body.items, [welcome]);
  assert.deepEqual(await heard(cy), ['Boo', 'Hello']);
  assert.deepEqual(await Promise.all(players.map(messageNotices)), [1, 1, 1]);
});

test('a deleted account’s words go with it, and the others keep their game', async () => {
  const { players, game, say, heard } = await table();
  const [ada, bob] = players;
  await say(ada, 'Farewell');
  await say(bob, 'Stay!');
  await ada.delete('/v1/me', { expect: 204 });
  const { status, seats } = await viewOf(bob, game);
  assert.deepEqual([status, seats[0].status], ['active', 'forfeited']);
  await say(bob, 'Gone.');
  assert.deepEqual(await heard(bob), ['Stay!', 'Gone.']);
  assert.doesNotMatch(await service.database.sql('TABLE messages'), /Farewell/);
});

test('a player says 30 messages a minute', async () => {
  const { players, talk } = await table();
  const ada = players[0].on(await service.addServer({ BASTIDE_RATE_LIMIT: '1000' }));
  let said = 0;
  while (said < 100 && (await ada.post(talk, { text: 'La' })).status === 201) said++;
  assert.ok(said >= 30 && said < 100, `${said} were let through`);
});
