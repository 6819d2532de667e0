// One user's flood of requests or of bots holds up nobody else. No test here measures time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, move, pathOf, playTurn, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const SLOW_WORKERS = 4;
const service = await startService({
  BASTIDE_DATABASE_TIMEOUT_MS: '90000',
  BASTIDE_TRUSTED_PROXIES: '127.0.0.1',
  BASTIDE_BOT_THREADS: '2',
});
const { anonymous, database, server } = service;
const [ada, bob] = [await service.signUp(), await service.signUp()];

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const reaches = (series, value) =>
  until(async () => (await server.metric(series)) === value, `${series} to be ${value}`);
const whileGamesLocked = (work) => database.whileLocked('games', 'ACCESS EXCLUSIVE', work);

/** A request for the slow workers, which waits while the games are locked. */
const slowRequest = (player, address) =>
  `POST /v1/games/absent/fork HTTP/1.0\r\nAuthorization: Bearer ${player.token}\r\n` +
  `X-Forwarded-For: ${address}\r\nContent-Length: 0\r\n\r\n`;

/** Ends the wait of every slow worker for a lock, so that each takes its next request. */
async function failRunningSlowRequests() {
  const waiting = "FROM pg_stat_activity WHERE wait_event_type = 'Lock'";
  const before = await server.metric('bastide_slow_requests');
  await until(async () => Number(await database.sql(`SELECT count(*) ${waiting}`)) >= SLOW_WORKERS);
  await database.sql(`SELECT pg_cancel_backend(pid) ${waiting}`);
  await reaches('bastide_slow_requests', before - SLOW_WORKERS);
}

/** Resolves to so many lines of the log for requests, from the first that follows `start`. */
const requestsLogged = (start, count) =>
  until(() => {
    const lines = server.events.slice(start).filter(({ route }) => route?.endsWith('/fork'));
    return lines.length === count && lines;
  });

test('/healthz answers while every worker waits for a lock', async () => {
  const game = await createGame(ada);
  let views;
  await whileGamesLocked(async () => {
    views = times(100, () => viewOf(ada, game));
    await reaches('bastide_quick_requests', 100);
    for (let i = 0; i < 20; i++) await anonymous.get('/healthz', { expect: 200 });
  });
  await Promise.all(views);
});

test('no more requests hold a connection to the database than there are threads', async () => {
  const small = await service.addServer({
    BASTIDE_THREADS: '4',
    DATABASE_URL: `${database.url}&application_name=small`,
  });
  const waiting = `SELECT count(*) FROM pg_stat_activity
                   WHERE application_name = 'small' AND wait_event_type = 'Lock'`;
  const peaks = [];
  let lists;
  await database.whileLocked('blocks', 'ACCESS EXCLUSIVE', async () => {
    lists = times(12, () => ada.on(small).get('/v1/me/blocks', { expect: 200 }));
    await until(async () => (await small.metric('bastide_quick_requests')) === 12);
    await until(async () => Number(await database.sql(waiting)) >= 4);
    for (let i = 0; i < 5; i++) peaks.push(Number(await database.sql(waiting)));
  });
  await Promise.all(lists);
  assert.equal(Math.max(...peaks), 4);
});

for (const [who, address] of [
  ['another address', '192.0.2.2'],
  ['another player at the same address', '192.0.2.1'],
]) {
  test(`${who} does not wait for a backlog of slow requests`, async () => {
    let backlog;
    await whileGamesLocked(async () => {
      let answer;
      backlog = times(120, () => server.raw(slowRequest(ada, '192.0.2.1')));
      await reaches('bastide_slow_requests', 120);
      server.raw(slowRequest(bob, address)).then((text) => (answer = text));
      await reaches('bastide_slow_requests', 121);
      await failRunningSlowRequests();
      await failRunningSlowRequests();
      assert.match(await until(() => answer, 'the second turn of the workers'), /^HTTP\S+ 503/);
    });
    await Promise.all(backlog);
  });
}

test('queued work is dropped when its client has hung up', async () => {
  const start = server.events.length;
  await whileGamesLocked(async () => {
    const sockets = await Promise.all(times(30, () => server.connect()));
    sockets.forEach((socket) => socket.write(slowRequest(ada, '192.0.2.1')));
    await reaches('bastide_slow_requests', 30);
    sockets.forEach((socket) => socket.destroy());
    await new Promise((resolve) => setTimeout(resolve, 100)); // from then on it is a backlog
  });
  const begun = (await requestsLogged(start, 30)).filter(({ player }) => player);
  assert.equal(begun.length, 4, 'only those that the four workers had were given a token check');
});

test('long polls that one move wakes share an answer, but only with those who see the same', async () => {
  const game = await startGame([ada, bob]);
  const carl = await service.signUp();
  const news = pathOf(game, `?after=${game.version}&wait=60`);
  const reused = await server.metric('bastide_answers_reused_total');
  const watchers = times(40, (i) => (i % 2 ? carl : anonymous).get(news, { expect: 200 }));
  const others = [
    ada.get(news),
    bob.get(news),
    anonymous.get(news, { headers: { prefer: 'return=minimal' } }),
    anonymous.get(`${news}&include=features`),
    anonymous.get(news, { headers: { 'accept-encoding': 'gzip' } }),
  ];
  await reaches('bastide_waiters', watchers.length + others.length);
  await move(ada, game, game.turn.moves[0]);

  const watched = await Promise.all(watchers);
  const expected = await viewOf(anonymous, game);
  for (const { body } of watched) assert.deepEqual(body, expected);
  assert.equal(new Set(watched.map(({ headers }) => headers['x-request-id'])).size, 40);
  assert.ok((await server.metric('bastide_answers_reused_total')) > reused);

  const [adas, bobs, minimal, featured, gzipped] = await Promise.all(others);
  assert.deepEqual([adas.body, bobs.body], [await viewOf(ada, game), await viewOf(bob, game)]);
  assert.equal(minimal.body.state, undefined);
  assert.ok(featured.body.features);
  assert.equal(gzipped.headers['content-encoding'], 'gzip');
});

test('bots answer people, and guests of their hosts, before games of bots alone', async () => {
  const thoughts = async () =>
    Number(await database.sql("SELECT sum(version) FROM games WHERE name = 'alone'"));
  const guest = await service.signUp();
  const hosted = await createGame(ada, { seats: [`player:${guest.name}`, 'bot:greedy'] });
  await guest.post(pathOf(hosted, '/join'), '', { expect: 200 });
  const own = await createGame(guest, { seats: ['me', 'bot:greedy'] });
  const alone = { name: 'alone', seats: ['bot:strong', 'bot:strong'] };
  await Promise.all(times(30, (i) => createGame(i % 2 ? ada : bob, alone)));

  const before = await thoughts();
  for (const game of [hosted, own]) {
    await playTurn(guest, await viewOf(guest, game));
    assert.ok((await viewOf(guest, game, '?until=my_turn&wait=60')).turn.mine);
  }
  assert.ok((await thoughts()) - before < 30, 'the games of bots have not all had a turn');
});
