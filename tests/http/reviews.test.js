// The review of a finished game, and playing on from it with the same luck.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, logOf, move, pathOf, playOn } from './support/games.js';
import { refusal, shortGame, startGame, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const [ada, bob] = await Promise.all([service.signUp(), service.signUp()]);

async function review(game) {
  await ada.post(pathOf(game, '/review'), '', { expect: 202 });
  const done = await viewOf(ada, game, '/review?wait=60');
  assert.deepEqual([done.status, done.progress], ['done', 1]);
  return done;
}

/** A short game in which the draws are random. Its players resign after so many log entries. */
async function resigned(entries, fields) {
  const game = await createGame(ada, fields);
  await playOn(ada, game, { stop: ({ version }) => version >= entries });
  await ada.post(pathOf(game, '/resign'), '', { expect: 200 });
  return game;
}

test('a review finds the city that was not claimed, and leaves out a turn that was taken back', async () => {
  const game = await createGame(ada, { options: { deck: ['E', 'B'] } });
  assert.equal(await refusal(ada, game, '/review'), '409 game_not_finished');
  await move(ada, game, 'place_tile 0 1 180; pass');
  await ada.post(pathOf(game, '/takeback'), {}, { expect: 200 });
  const { entries } = await move(ada, game, 'place_tile 0 -1 180; pass');
  await move(ada, game, 'place_tile 0 1 0; place_figure follower 0 1 C');
  await bob.get(pathOf(game, '/review'), { expect: 404 });

  const done = await review(game);
  const [first, last] = done.turns;
  assert.deepEqual(
    [done.turns.length, first.version, first.played],
    [2, entries[0].version, entries.map((entry) => entry.move)],
  );
  assert.deepEqual([first.best[1].type, first.mistake, first.luck], ['place_figure', true, 0]);
  assert.ok(first.loss >= 3, `it lost ${first.loss}`);
  assert.deepEqual([last.win_chance, last.win_chances], [1, [0, 1]]);
  assert.deepEqual(done.seats[0], { seat: 0, mean_loss: first.loss, luck: 0, mistakes: 1 });
  assert.deepEqual((await bob.post(pathOf(game, '/review'), '', { expect: 200 })).body, done);

  const after = (line) => viewOf(bob, game, `/review/${first.version}/${line}?include=features`);
  const [played, best] = [await after('played'), await after('best')];
  assert.deepEqual(
    [played.seats[0].score_if_ended, best.entries.map((entry) => entry.move)],
    [0, first.best],
  );
  assert.ok(best.seats[0].score_if_ended >= 3);
  await bob.get(pathOf(game, '/review/1/best'), { expect: 404 });
});

test('a review goes on after its server is killed', async () => {
  const game = await playOn(ada, await createGame(ada, shortGame(6)));
  await ada.post(pathOf(game, '/review'), '', { expect: 202 });
  await service.server.kill();
  await service.database.sql(`UPDATE jobs SET run_at = now() WHERE kind = 'review'`);
  await service.server.start();
  const { status, turns } = await viewOf(ada, game, '/review?wait=60');
  assert.deepEqual([status, turns.map(({ seat }) => seat)], ['done', [0, 1, 0, 1, 0, 1]]);
});

test('games of cards, of dice and with hands are reviewed too', async () => {
  for (const fields of [
    { ruleset: 'paris' },
    { ruleset: 'zilch', options: { target: 1000 } },
    { options: { hand: 2, deck: ['U', 'E', 'B', 'V', 'U', 'E'] } },
  ]) {
    const game = await resigned(5, fields);
    const { turns } = await review(game);
    const moves = (await logOf(ada, game)).filter(({ kind }) => kind === 'move');
    const played = turns.flatMap((turn) => turn.played);
    assert.ok(played.length >= 2);
    assert.deepEqual(
      played,
      moves.slice(0, played.length).map((entry) => entry.move),
    );
    for (const { win_chances } of turns)
      assert.ok(Math.abs(win_chances[0] + win_chances[1] - 1) < 0.002);
  }
});

test('a fork with the same luck draws the same tiles, and is for one person alone', async () => {
  const source = await resigned(16);
  const draws = async (game, after) =>
    (await logOf(ada, game))
      .slice(after)
      .flatMap(({ events }) =>
        events.filter(({ type }) => type === 'draw').map(({ tile }) => tile),
      );
  for (const at of [6, undefined]) {
    const { body: fork } = await ada.post(
      pathOf(source, '/fork'),
      { at, same_luck: true },
      { expect: 201 },
    );
    await playOn(ada, fork, { stop: ({ version }) => version >= 20 });
    await ada.post(pathOf(fork, '/resign'), '', { expect: 200 });
    const wanted = await draws(source, at ?? 0);
    assert.ok(wanted.length >= 4);
    assert.deepEqual((await draws(fork, 0)).slice(0, wanted.length), wanted);
    const input = (await ada.get(pathOf(fork, '/export'))).text;
    assert.equal((await service.bastide(['verify', '-'], { input })).status, 0);
  }
  for (const other of ['open', `player:${bob.name}`]) {
    const body = { at: 6, same_luck: true, seats: ['me', other] };
    assert.equal(await refusal(ada, source, '/fork', body), '422 invalid_field');
  }
  const running = await startGame([ada, bob]);
  const early = { same_luck: true, seats: ['me', 'me'] };
  assert.equal(await refusal(ada, running, '/fork', early), '409 game_not_finished');
  assert.equal((await service.bastide(['verify'])).status, 0);
});
