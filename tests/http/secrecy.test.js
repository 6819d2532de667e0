// Nothing that the server sends holds a card that its reader may not see.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { logOf, move, pathOf, playOn, refusal, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService({ BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1' });
const [ada, bob, watcher] = await Promise.all([1, 2, 3].map(() => service.signUp()));
const paris = () =>
  startGame([ada, bob], { ruleset: 'paris', options: { version: 'full' }, clock: null });
const cardsIn = (text) => new Set(text.match(/\b(?:[2-9AJQK]|10)[SHDC]\b/g));
const handOf = async (player, game) => {
  const { state, you } = await viewOf(player, game);
  return state.hands[you[0]].cards;
};

const pushed = [];
const receiver = http.createServer(async (request, response) => {
  pushed.push(await textOf(request));
  response.end();
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');
after(() => {
  receiver.close();
  receiver.closeAllConnections();
});

/** All that a reader can get about a game, as one text. */
async function everything(reader, game) {
  const { version } = await viewOf(reader, game);
  const stream = await reader.stream(pathOf(game, '/log'));
  await until(() => stream.events.length === version);
  stream.close();
  const past = [...Array(version).keys()].flatMap((at) => [`?at=${at}`, `/board.txt?at=${at}`]);
  const rests = ['?include=features,labels', '/log', '/board.txt', '/export', '/hint', ...past];
  const targets = [...rests.map((rest) => pathOf(game, rest)), '/v1/me/games', '/v1/me/notices'];
  const replies = await Promise.all(targets.map((target) => reader.get(target)));
  return replies.map(({ text }) => text).join() + JSON.stringify(stream.events);
}

test('a refused challenge stays hidden on every route until the game is finished', async () => {
  const url = `http://127.0.0.1:${receiver.address().port}/`;
  await bob.post('/v1/me/webhooks', { url }, { expect: 201 });
  const game = await paris();
  const [[hidden], bobs] = [await handOf(ada, game), await handOf(bob, game)];
  await move(ada, game, `challenge ${hidden}`);
  const refused = await move(bob, game, `refuse ${bobs[0]}`);
  await until(() => pushed.length === 3);

  assert.deepEqual(cardsIn((await everything(bob, game)) + JSON.stringify(refused)), new Set(bobs));
  assert.deepEqual(cardsIn(await everything(watcher, game)), new Set([bobs[0]]));
  assert.deepEqual(cardsIn(pushed.join()), new Set());
  assert.ok(cardsIn(JSON.stringify(await logOf(ada, game))).has(hidden));

  await bob.post(pathOf(game, '/resign'), '', { expect: 200 });
  assert.equal(cardsIn(JSON.stringify(await viewOf(watcher, game))).size, 26);
  assert.ok((await logOf(watcher, game)).some((entry) => entry.move?.card === hidden));
});

test("a watcher's picture is the same whatever was dealt", async () => {
  const picture = async (reader, game) =>
    (await reader.get(pathOf(game, '/board.svg'), { expect: 200 })).text;
  const games = [await paris(), await paris()];
  assert.equal(await picture(watcher, games[0]), await picture(watcher, games[1]));
  assert.notEqual(await picture(ada, games[0]), await picture(ada, games[1]));
});

test('no preview, array, refusal or undo gets a look at a hidden card for free', async () => {
  const game = await paris();
  const [adas, bobs] = [await handOf(ada, game), await handOf(bob, game)];
  const pack = [...'23456789'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
  const inPack = pack.find((card) => ![...adas, ...bobs].includes(card));
  const tell = async (card) =>
    (await ada.post(pathOf(game, '/moves'), `play ${card}`, { expect: 422 })).text.replace(
      card,
      '',
    );
  assert.equal(await tell(bobs[0]), await tell(inPack));

  await move(ada, game, `challenge ${adas[0]}`);
  for (const [rest, body, reason] of [
    ['/preview', `accept ${bobs[0]}`, 'would_reveal'],
    ['/moves', `accept ${bobs[0]}; discard ${bobs[1]}`, 'past_hidden'],
  ]) {
    const reply = await bob.post(pathOf(game, rest), body, { expect: 422 });
    assert.deepEqual([reply.body.reason, cardsIn(reply.text)], [reason, new Set()]);
  }
  await move(bob, game, `accept ${bobs[0]}`);
  assert.match(await refusal(bob, game, '/undo'), /^409/);
});

test('a fork between people deals the hidden cards anew', async () => {
  const game = await paris();
  const dealt = await handOf(bob, game);
  await playOn([ada, bob], game, { stop: ({ version }) => version === 5 });
  await bob.post(pathOf(game, '/resign'), '', { expect: 200 });
  const fork = async (seats) =>
    (await ada.post(pathOf(game, '/fork'), { at: game.version, seats }, { expect: 201 })).body;

  assert.deepEqual((await fork(['me', 'me'])).state.hands[1].cards, dealt);
  const shared = await fork();
  await bob.post(pathOf(shared, '/join'), '', { expect: 200 });
  assert.notDeepEqual(await handOf(bob, shared), dealt);
  assert.deepEqual(cardsIn(await everything(watcher, shared)), new Set());
  await bob.post(pathOf(shared, '/resign'), '', { expect: 200 });
  assert.equal((await service.bastide(['verify'])).status, 0);
});

test('a hand of tiles stays hidden on every route, and a move names one of its tiles', async () => {
  // Each of this game's tiles has an id of its own, which tells where a leak came from.
  const options = { hand: 2, show_bag: false };
  const fields = { ruleset: 'hunters_and_gatherers', options, hints: true, clock: null };
  const game = await startGame([ada, bob], fields);
  const tilesIn = (text) => new Set(text.match(/\bHG\d\d\b/g));
  const seenBy = async (reader) => {
    const pictures = ['/board.svg', '?include=forecast'].map((to) => reader.get(pathOf(game, to)));
    const more = (await Promise.all(pictures)).map(({ text }) => text);
    return tilesIn((await everything(reader, game)) + more.join());
  };
  const [{ tile, ...unnamed }] = (await viewOf(ada, game)).turn.moves;
  const refused = await ada.post(pathOf(game, '/moves'), unnamed, { expect: 422 });
  assert.equal(refused.body.reason, 'tile_not_named');
  await move(ada, game, [{ ...unnamed, tile }, { type: 'pass' }]);

  const [adas, bobs] = await Promise.all([ada, bob].map((player) => viewOf(player, game)));
  const laid = adas.state.tiles.map((each) => each.tile);
  assert.deepEqual(adas.state.hands[1], [null, null]);
  assert.deepEqual(await seenBy(ada), new Set([...laid, ...adas.state.hands[0]]));
  assert.deepEqual(await seenBy(bob), new Set([...laid, ...bobs.state.hands[1]]));
  assert.deepEqual(await seenBy(watcher), new Set(laid));
});
