// Release 1 makes a database and serves a crowd. Today's program migrates it meanwhile, both serve,
// and release 1 stops. Nothing may be lost on the way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit } from '../faults/support/audit.js';
import { Crowd, TABLES } from '../faults/support/crowd.js';
import { Database } from '../http/support/database.js';
import { allItems, pathOf, playOn, viewOf } from '../http/support/games.js';
import { Receiver, status } from '../http/support/receiver.js';
import { startService, until } from '../http/support/service.js';
import { asFarAs } from '../promises/support/releases.js';
import { startRelease1 } from './support/release-1.js';

const settings = { BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1' };
const database = await new Database().start();
const old = await startRelease1(database, settings);
const receiver = await new Receiver(status(503)).start();

// Nobody touches this game during the upgrade. Its clock and its webhook's job only wait.
const [ada, bo] = [await old.signUp(), await old.signUp()];
await ada.post('/v1/me/webhooks', { url: receiver.url }, { expect: 201 });
const terms = { ruleset: 'zilch', seats: ['me', `player:${bo.name}`], clock: { per_turn: 86400 } };
const { body: created } = await ada.post('/v1/games', terms, { expect: 201 });
await bo.post(pathOf(created, '/join'), undefined, { expect: 200 });
const waiting = await viewOf(ada, created);
await receiver.received(1);

const isInRelease1 = ({ options }) => !options?.hand;
const places = [old.server];
const crowd = await new Crowd(places).arrive(old, TABLES.filter(isInRelease1));

const movesBy = (server) =>
  server.events.filter(({ route, status }) => route?.endsWith('/moves') && status === 200).length;

test('an upgrade from release 1', async (t) => {
  await crowd.progress(100);
  const service = await startService(settings, database);
  const players = [ada, bo].map((player) => player.on(service.server));

  await t.test('leaves release 1 serving on the new schema', async () => {
    await crowd.progress(100);
    await old.signUp();
    assert.ok(service.server.events.some(({ event }) => event === 'migrated'));
  });

  await t.test('lets both serve', async () => {
    const before = movesBy(old.server);
    places.push(service.server);
    await crowd.progress(200);
    await until(() => movesBy(service.server) > 0 && movesBy(old.server) > before);
    places.shift();
    await old.server.stop();
    const newTables = TABLES.filter((table) => !isInRelease1(table));
    await crowd.arrive(service, newTables);
    await crowd.progress(100);
  });

  await t.test('keeps a waiting game, its clock and its job', async () => {
    const { turn, seats, state } = await viewOf(players[0], waiting);
    assert.deepEqual(asFarAs(waiting.state, state), waiting.state);
    assert.equal(turn.seat, waiting.turn.seat);
    assert.equal(seats.length, 2);
    // A busy machine may miss a beat of the service's clock, which gives that time back.
    const gained = Date.parse(turn.deadline) - Date.parse(waiting.turn.deadline);
    assert.ok(gained >= 0 && gained < 60_000, `the deadline has moved by ${gained} ms`);
    const jobs = `SELECT count(*) FROM jobs WHERE subject = '${waiting.id}'`;
    assert.equal(await database.sql(jobs), '1');
    await playOn(players, waiting.id, { stop: ({ version }) => version > waiting.version + 5 });
  });

  await t.test('delivers the webhooks that release 1 could not', async () => {
    const refused = receiver.calls.length;
    receiver.answer = status(200);
    await database.sql(`UPDATE deliveries SET retry_at = now() WHERE retry_at IS NOT NULL;
                        UPDATE jobs SET run_at = now() WHERE kind = 'webhook' AND lease IS NULL`);
    const notices = await allItems(players[0], '/v1/me/notices?after=0');
    const delivered = (await receiver.notices(refused + notices.length)).slice(refused);
    const essence = ({ id, type }) => `${id} ${type}`;
    assert.deepEqual(delivered.map(essence), notices.map(essence));
  });

  await t.test('loses no move, turn, time-out or notice', (t) => audit(t, crowd, service, 1));

  await t.test('gives every finished game its results', async () => {
    const lacking = `SELECT count(*) FROM games WHERE status = 'finished'
                     AND id NOT IN (SELECT game FROM game_results)`;
    await until(async () => (await database.sql(lacking)) === '0');
  });
});
