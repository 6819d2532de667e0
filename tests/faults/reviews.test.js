// A review ends whole and is stored once, though servers die and the database crashes under it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, logOf, pathOf, playOn, viewOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import { crashDatabase, killAndRestart } from './support/restarts.js';

const service = await startService();
await service.addServer();
const { database } = service;

const isWorkedOn = () => database.sql("SELECT 1 FROM jobs WHERE kind = 'review' AND lease > 0");
const savedTurns = async () => Number(await database.sql('SELECT progress FROM reviews'));

test('each turn is reviewed once, and what was saved is kept', async () => {
  const ada = await service.signUp();
  const game = await playOn(ada, await createGame(ada));
  await ada.post(pathOf(game, '/review'), '', { expect: 202 });

  await until(async () => (await savedTurns()) > 0 && isWorkedOn(), 'a part of the review');
  const saved = await savedTurns();
  await killAndRestart(service);
  assert.ok((await savedTurns()) >= saved);
  await until(isWorkedOn, 'another server to go on');
  await crashDatabase(service);

  // A review gets only spare processor time, so it may take long for as long as it advances.
  let done;
  do {
    const before = await savedTurns();
    done = await until(async () => {
      const review = await viewOf(ada, game, '/review?wait=20');
      return (review.status === 'done' || (await savedTurns()) > before) && review;
    }, 'more of the review');
  } while (done.status !== 'done');
  const moves = (await logOf(ada, game)).filter(({ kind }) => kind === 'move');
  assert.deepEqual(
    done.turns.flatMap(({ played }) => played),
    moves.map(({ move }) => move),
  );
  assert.deepEqual(await viewOf(ada.on(service.servers[1]), game, '/review'), done);
});
