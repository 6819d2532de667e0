// One account holds several seats, and ?seat= shows one of them at a time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, move, pathOf, refusal, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const [ada, watcher] = await Promise.all([service.signUp(), service.signUp()]);
const paris = () => createGame(ada, { ruleset: 'paris', hints: true });
const cardsIn = (text) => new Set(text.match(/\b(?:[2-9AJQK]|10)[SHDC]\b/g));

test('a seat sees none of the cards of the other seat, on any route', async () => {
  const game = await paris();
  const hidden = game.state.hands[0].cards;
  const answer = await ada.post(pathOf(game, '/moves?seat=0'), `challenge ${hidden[0]}`);
  assert.deepEqual([answer.body.turn.mine, answer.body.you], [false, [0, 1]]);
  assert.ok(!cardsIn(answer.text).has(game.state.hands[1].cards[0]));

  const stream = await ada.stream(pathOf(game, '/log?seat=1'));
  await until(() => stream.events.length === 3);
  stream.close();
  const rests = ['?seat=1', '?seat=1&at=2', '/log?seat=1', '/board.txt?seat=1', '/hint?seat=1'];
  const replies = await Promise.all(
    rests.map((rest) => ada.get(pathOf(game, rest), { expect: 200 })),
  );
  const seen = cardsIn(replies.map(({ text }) => text).join() + JSON.stringify(stream.events));
  assert.deepEqual(
    hidden.filter((card) => seen.has(card)),
    [],
  );
  assert.ok(game.state.hands[1].cards.every((card) => seen.has(card)));
  assert.deepEqual(
    (await viewOf(ada, game, '?seat=none')).state,
    (await viewOf(watcher, game)).state,
  );
});

test('a seat acts only for itself, and only its holder may name it', async () => {
  const game = await createGame(ada, { options: { deck: ['U', 'U', 'U'] } });
  const turn = 'place_tile 1 0 0; pass';
  assert.equal(await refusal(ada, game, '/moves?seat=1', turn), '409 not_your_turn');
  assert.equal(await refusal(ada, game, '/preview?seat=1', turn), '409 not_your_turn');
  assert.equal((await watcher.get(pathOf(game, '?seat=0'))).body.code, 'not_your_seat');
  assert.equal((await ada.get(pathOf(game, '?seat=2'))).body.code, 'not_your_seat');
  assert.equal((await ada.get(pathOf(game, '?seat=first'))).body.code, 'invalid_field');
  await move(ada, game, turn);
  const { seats } = (await ada.post(pathOf(game, '/resign?seat=0'), '', { expect: 200 })).body;
  assert.deepEqual(
    seats.map(({ status }) => status),
    ['forfeited', 'playing'],
  );
});
