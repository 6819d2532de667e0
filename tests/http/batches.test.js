// Moves that reach the database together share a transaction, and none suffers for another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, logOf, move } from './support/games.js';
import { startService, until } from './support/service.js';

const TABLES = 8;
// With a worker for each request, one that waits for a lock stops no other.
const service = await startService({ BASTIDE_DATABASE_TIMEOUT_MS: '90000', BASTIDE_THREADS: '64' });
const { database } = service;
const ada = await service.signUp();
const pie = () => createGame(ada, { ruleset: 'banoffee', seats: ['me', 'me', 'me'] });
const pies = () => Promise.all(Array.from({ length: TABLES }, pie));
const roll = (game, options) => move(ada, game, 'roll', options);

// The first save of each batch is slow, so that the others are sure to gather behind it.
await database.sql(`
  CREATE FUNCTION slow_down() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF clock_timestamp() < now() + interval '5 ms' THEN PERFORM pg_sleep(0.005); END IF;
    RETURN NEW;
  END $$;
  CREATE TRIGGER slow_down BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION slow_down();`);

async function movesShareTransactions() {
  const games = await pies();
  await Promise.all(games.map((game) => roll(game)));
  const ids = games.map(({ id }) => id);
  const saves = `SELECT count(DISTINCT xmin::text) FROM games WHERE id = ANY ('{${ids}}')`;
  return Number(await database.sql(saves)) < TABLES;
}

async function assertMovedOnce(game) {
  assert.equal((await logOf(ada, game)).length, game.version + 1);
}

test('moves in different games share transactions', async () => {
  await until(movesShareTransactions, 'two moves in one transaction');
});

test('a save that fails takes no other move with it, and doubles none', async () => {
  const headers = { 'idempotency-key': 'used' };
  await roll(await pie(), { headers, expect: 200 });
  for (let round = 0; round < 5; round++) {
    const [games, refused] = [await pies(), await pies()];
    await Promise.all(
      games.flatMap((game, i) => [
        roll(game, { expect: 200 }),
        roll(refused[i], { headers, expect: 422 }),
      ]),
    );
    for (const game of games) await assertMovedOnce(game);
    for (const game of refused) assert.equal((await logOf(ada, game)).length, game.version);
  }
});

test('a locked game holds up its own move alone', async () => {
  const held = await pie();
  let pending;
  await database.whileHolding(`SELECT FROM games WHERE id = '${held.id}' FOR UPDATE`, async () => {
    pending = roll(held);
    const waiting = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'";
    await until(() => database.sql(waiting), 'the move to wait');
    await until(movesShareTransactions, 'the other moves to share transactions again');
  });
  await pending;
  await assertMovedOnce(held);
});
