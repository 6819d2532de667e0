// Moves that reach the database together share their statements, and none suffers for another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allItems,
  createGame,
  logOf,
  move,
  pathOf,
  shortGame,
  startGame,
} from './support/games.js';
import { Receiver } from './support/receiver.js';
import { startService, until } from './support/service.js';

const TABLES = 8;
// With a worker for each request, one that waits for a lock stops no other.
const service = await startService({
  BASTIDE_DATABASE_TIMEOUT_MS: '90000',
  BASTIDE_THREADS: '64',
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
});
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

/** Resolves to how many statements wrote the rows that a FROM clause finds. */
async function statementsBehind(from) {
  return Number(await database.sql(`SELECT count(DISTINCT (xmin::text, cmin::text)) ${from}`));
}

async function movesShareStatements() {
  const games = await pies();
  await Promise.all(games.map((game) => roll(game)));
  const ids = games.map(({ id }) => id);
  return (await statementsBehind(`FROM games WHERE id = ANY ('{${ids}}')`)) < TABLES;
}

async function assertMovedOnce(game) {
  assert.equal((await logOf(ada, game)).length, game.version + 1);
}

test('moves in different games share statements', async () => {
  await until(movesShareStatements, 'two moves in one statement');
});

test('of two moves in one game and one batch, only one is saved', async () => {
  const send = (game) => ada.post(pathOf(game, `/moves?version=${game.version}`), 'roll');
  for (let round = 0; round < 20; round++) {
    const [leader, game] = [await pie(), await pie()];
    const [, ...pair] = await Promise.all([send(leader), send(game), send(game)]);
    assert.deepEqual(pair.map(({ status }) => status).sort(), [200, 412]);
    await assertMovedOnce(game);
  }
});

test('turns that share statements each keep their own key, notice and webhook', async () => {
  const receiver = await new Receiver().start();
  const seatTwo = async () => {
    const [host, guest] = [await service.signUp(), await service.signUp()];
    const game = await startGame([host, guest], { ...shortGame(), shuffle_seats: false });
    await guest.post('/v1/me/webhooks', { url: receiver.url }, { expect: 201 });
    return { host, guest, game };
  };
  const play = ({ host, game }) =>
    move(host, game, 'place_tile 1 0 0; pass', { headers: { 'idempotency-key': 'first' } });
  let turns = 0;

  await until(async () => {
    const tables = await Promise.all(Array.from({ length: TABLES }, seatTwo));
    const views = await Promise.all(tables.map(play));
    for (const [i, { host, guest, game }] of tables.entries()) {
      const { type, game: id, version, actor } = (await allItems(guest, '/v1/me/notices')).at(-1);
      assert.deepEqual(
        [type, id, version, actor],
        ['your_turn', game.id, views[i].version, host.name],
      );
      assert.deepEqual((await play(tables[i])).entries, views[i].entries);
    }
    turns += TABLES;
    const ids = tables.map(({ game }) => game.id);
    const notices = `FROM notices WHERE type = 'your_turn' AND version > ${tables[0].game.version}
                     AND game_id = ANY ('{${ids}}')`;
    return (await statementsBehind(notices)) < TABLES;
  }, 'two notices in one statement');
  assert.equal((await receiver.notices(turns)).length, turns);
});

test('reads that share statements each get their own game and their own caller', async () => {
  const players = await Promise.all(Array.from({ length: TABLES }, () => service.signUp()));
  const games = await Promise.all(players.map((one) => createGame(one, { visibility: 'private' })));
  const headers = { authorization: 'Bearer bst_unknown' };
  const read = async (player, i) => {
    const [own, again, foreign, absent, forged] = await Promise.all([
      player.get(pathOf(games[i])),
      player.get(pathOf(games[i])),
      player.get(pathOf(games[(i + 1) % TABLES])),
      player.get(pathOf('absent')),
      player.get(pathOf(games[i]), { headers }),
    ]);
    assert.deepEqual(
      [own.body.id, again.body.id, own.body.you],
      [games[i].id, games[i].id, [0, 1]],
    );
    assert.deepEqual([foreign.status, absent.status, forged.status], [404, 404, 401]);
  };
  for (let round = 0; round < 10; round++) await Promise.all(players.map(read));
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
    await until(movesShareStatements, 'the other moves to share statements again');
  });
  await pending;
  await assertMovedOnce(held);
});
