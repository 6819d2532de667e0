// Clocks, bots and players who go away. Days pass here by setting the service's clock forward.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, logOf, move, pathOf, playOn } from './support/games.js';
import { noticesOf, playTurn, refusal, shortGame, startGame, viewOf } from './support/games.js';
import { dragonGame, road } from './support/planning.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { database } = service;
const HOUR = 3600;
const DAY = 24 * HOUR;
const players = (count) => Promise.all(Array.from({ length: count }, () => service.signUp()));
const kindsOf = async (player, game) => (await logOf(player, game)).map(({ kind }) => kind);
const idle = () =>
  until(async () => {
    const busy = `kind IN ('bot', 'upkeep') AND (run_at <= now() OR lease IS NOT NULL)`;
    return (await database.sql(`SELECT count(*) FROM jobs WHERE ${busy}`)) === '0';
  });

const forward = (seconds) => `BEGIN;
  UPDATE uptime SET downtime = downtime - ${seconds * 1e6};
  UPDATE jobs SET run_at = run_at - interval '${seconds} s' WHERE kind = 'upkeep'; COMMIT`;

/** Lets time pass, and waits for the jobs that come due. It wakes no job that is set too late. */
async function pass(seconds) {
  await idle();
  await database.sql(forward(seconds));
  await idle();
}

/** Whole hours, so that the test's own seconds do not count. */
const hoursLeft = ({ turn }) => Math.round((Date.parse(turn.deadline) - Date.now()) / 1000 / HOUR);

test('a clock of one second runs out once, and a bot finishes that turn', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob], { clock: { per_turn: 1 }, ...shortGame(1) });
  assert.equal((await viewOf(bob, game, '?until=my_turn&wait=60')).end_reason, 'completed');
  const log = (await logOf(ada, game)).slice(3);
  assert.deepEqual(
    log.map(({ kind, seat, by_bot }) => [kind, seat, by_bot]),
    [['timeout', 0, undefined], ...Array(2).fill(['move', 0, true])],
  );
  assert.deepEqual((await noticesOf(ada)).slice(-2), ['timed_out', 'finished']);
});

test('a turn spends per_turn and then the bank, and undo gives nothing back', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob], { clock: { per_turn: 4 * HOUR, bank: 8 * HOUR } });
  assert.equal(hoursLeft(game), 12);
  await pass(6 * HOUR);
  await move(ada, game, game.turn.moves[0]);
  const undone = (await ada.post(pathOf(game, '/undo'), '', { expect: 200 })).body;
  assert.equal(hoursLeft(undone), 6);

  await playTurn(ada, undone);
  const again = await playTurn(bob, await viewOf(bob, game));
  assert.deepEqual(
    again.seats.map(({ bank_left }) => Math.round(bank_left / HOUR)),
    [6, 8],
  );
  assert.equal(hoursLeft(again), 10);
  await pass(8 * HOUR);
  await pass(HOUR);
  assert.deepEqual(await noticesOf(ada), ['started', 'your_turn', 'your_turn', 'deadline_near']);
  assert.deepEqual(await noticesOf(bob), ['invited', 'started', 'your_turn']);
  await bob.post(pathOf(game, '/resign'), '', { expect: 200 });
  await pass(DAY);
  assert.ok(!(await kindsOf(ada, game)).includes('timeout'));
});

test('a seat with less time than the one before it still runs out on time', async () => {
  const [ada, bob] = await players(2);
  const clock = { per_turn: HOUR, bank: 100 * HOUR, on_timeout: 'forfeit' };
  const game = await startGame([ada, bob], { clock });
  await pass(100 * HOUR);
  await playTurn(ada, game);
  await pass(0);
  await playTurn(bob, await viewOf(bob, game));
  await pass(3 * HOUR);
  const { end_reason, seats } = await viewOf(ada, game);
  assert.deepEqual(
    [end_reason, seats[0].forfeit_reason, seats[0].rank],
    ['forfeit', 'timed_out', 2],
  );
});

test('a move that races a time-out either lands or is refused, and never both', async () => {
  const [ada, bob] = await players(2);
  const clock = { per_turn: HOUR, on_timeout: 'forfeit' };
  const start = () => startGame([ada, bob], { clock, ...shortGame() });
  const games = await Promise.all(Array.from({ length: 10 }, start));
  await idle();
  await database.sql(forward(HOUR));
  const send = async (game, i) => {
    await sleep(30 * i); // across the runner's next look at its jobs
    return ada.post(pathOf(game, '/moves'), 'place_tile 1 0 0; pass');
  };
  const replies = await Promise.all(games.map(send));
  await idle();
  for (const [i, { body }] of replies.entries()) {
    const wanted = body.code === 'game_not_active' ? ['timeout', 'forfeit'] : ['move', 'move'];
    assert.deepEqual((await kindsOf(ada, games[i])).slice(3), wanted);
  }
});

test('three time-outs in a row forfeit a seat', async () => {
  const [ada] = await players(1);
  const game = await createGame(ada, { seats: ['me', 'bot:random'], clock: { per_turn: HOUR } });
  await pass(HOUR);
  await playTurn(ada, await viewOf(ada, game));
  for (const status of ['active', 'active', 'finished']) {
    await pass(HOUR);
    assert.equal((await viewOf(ada, game)).status, status);
  }
  assert.equal((await kindsOf(ada, game)).filter((kind) => kind === 'timeout').length, 4);
});

test('a vacation stops the clock where it stands, unless the game allows none', async () => {
  const [ada, bob] = await players(2);
  const start = (vacation) => startGame([ada, bob], { clock: { per_turn: 10 * HOUR, vacation } });
  const [kind, strict] = [await start(true), await start(false)];
  await pass(4 * HOUR);
  const vacation_until = new Date(Date.now() + 2 * DAY * 1000).toISOString();
  await ada.patch('/v1/me', { vacation_until }, { expect: 200 });
  const paused = await viewOf(bob, kind);
  assert.deepEqual([hoursLeft(paused), paused.version], [48 + 6, kind.version]);
  assert.ok(paused.seats[0].away_until);
  assert.equal(hoursLeft(await viewOf(bob, strict)), 6);

  const begunAway = await start(true);
  await pass(7 * HOUR);
  assert.equal(hoursLeft(await viewOf(bob, begunAway)), 48 - 7 + 10);
  assert.ok((await kindsOf(ada, strict)).includes('timeout'));
  await ada.patch('/v1/me', { vacation_until: null }, { expect: 200 });
  assert.equal(hoursLeft(await viewOf(bob, kind)), 6);
  await pass(6 * HOUR);
  assert.ok((await kindsOf(ada, kind)).includes('timeout'));
});

test('a step in the turn of another seat and the own turn after it each have a clock', async () => {
  const [ada, bob] = await players(2);
  const start = async () => {
    const game = await startGame([ada, bob], {
      options: dragonGame.options,
      clock: { per_turn: 10 * HOUR },
    });
    for (const [i, turn] of dragonGame.turns.entries()) await move([ada, bob][i % 2], game, turn);
    return game;
  };
  const [missed, late] = [await start(), await start()];
  await pass(9 * HOUR);
  const stepped = await move(bob, late, (await viewOf(bob, late)).turn.moves[0]);
  assert.deepEqual([stepped.turn.phase, hoursLeft(stepped)], ['tile', 10]);

  await pass(HOUR);
  const view = await viewOf(bob, missed);
  assert.deepEqual([view.turn.mine, view.turn.phase, hoursLeft(view)], [true, 'tile', 10]);
  const [timeout, step] = (await logOf(ada, missed)).slice(-2);
  assert.deepEqual(
    [timeout.kind, step.move.type, step.played_for],
    ['timeout', 'move_dragon', bob.name],
  );
  assert.deepEqual([view.seats[1].timeouts, (await noticesOf(bob)).at(-1)], [1, 'your_turn']);

  // In release 1 the bot went on into that own turn. Such a log must verify, but no other.
  await playOn([ada, bob], missed.id);
  const verifyWithBotAt = async (version) => {
    const exported = await viewOf(ada, missed, '/export');
    exported.log[version - 1].by_bot = true;
    return (await service.bastide(['verify', '-'], { input: JSON.stringify(exported) })).status;
  };
  assert.deepEqual(
    [await verifyWithBotAt(step.version + 1), await verifyWithBotAt(missed.version + 3)],
    [0, 1],
  );
});

test('a chess clock spends the bank, adds the increment, and is restored by a takeback', async () => {
  const [ada, bob] = await players(2);
  const clock = { per_turn: 0, bank: 10 * HOUR, increment: 2 * HOUR, on_timeout: 'forfeit' };
  const game = await startGame([ada, bob], { clock, ...shortGame(9) });
  const banks = ({ seats }) => seats.map(({ bank_left }) => Math.round(bank_left / HOUR));
  const takeBack = async () => {
    await ada.post(pathOf(game, '/takeback'), {}, { expect: 200 });
    return (await bob.post(pathOf(game, '/takeback'), { accept: true }, { expect: 200 })).body;
  };
  await pass(5 * HOUR);
  await move(ada, game, road(1));
  assert.deepEqual(banks(await move(bob, game, road(2))), [7, 12]);
  await pass(3 * HOUR);
  assert.deepEqual(banks(await move(ada, game, road(3))), [6, 12]);
  await pass(HOUR);
  assert.deepEqual(banks(await takeBack()), [7, 12]);
  const back = await takeBack();
  assert.deepEqual([banks(back), hoursLeft(back)], [[10, 10], 10]);
  await pass(10 * HOUR);
  assert.equal((await viewOf(ada, game)).seats[0].forfeit_reason, 'timed_out');
});

test('a takeback of a turn that ran out gives its time back, and only once', async () => {
  const [ada, bob] = await players(2);
  const clock = { per_turn: 0, bank: 10 * HOUR };
  const game = await startGame([ada, bob], { clock, ...shortGame(9) });
  const takeBack = async () => {
    await ada.post(pathOf(game, '/takeback'), {}, { expect: 200 });
    const { body } = await bob.post(pathOf(game, '/takeback'), { accept: true }, { expect: 200 });
    return hoursLeft(body);
  };
  await pass(4 * HOUR);
  await move(ada, game, road(1));
  await move(bob, game, road(2));
  await pass(6 * HOUR);
  assert.equal((await viewOf(ada, game)).seats[0].timeouts, 1);
  assert.deepEqual([await takeBack(), await takeBack()], [6, 10]);
});

test('a game with a short clock starts when all are ready at the same time', async () => {
  const [ada, bob] = await players(2);
  const clock = { per_turn: 0, bank: 900 };
  const say = async (player, body) =>
    (await player.post(pathOf(game, '/ready'), body, { expect: 200 })).body;
  const game = await startGame([ada, bob], { clock });
  assert.deepEqual(
    [game.status, game.clock.ready, await noticesOf(ada)],
    ['open', true, ['ready']],
  );
  const said = await say(ada);
  assert.equal(Math.round((Date.parse(said.seats[0].ready_until) - Date.now()) / 60000), 5);
  assert.equal((await say(ada)).version, said.version);
  assert.equal((await say(ada, { ready: false })).seats[0].ready_until, undefined);
  assert.equal((await say(bob)).status, 'open');
  assert.equal((await say(ada)).status, 'active');
  assert.equal(await refusal(ada, game, '/ready'), '409 game_not_open');

  assert.equal((await createGame(ada, { clock, seats: ['me', 'bot:random'] })).status, 'active');
  assert.equal(
    (await startGame([ada, bob], { clock: { ...clock, ready: false } })).status,
    'active',
  );
  assert.equal(
    (await startGame([ada, bob], { clock: { per_turn: 60, ready: true } })).status,
    'open',
  );
});

test('a view that changes at one version is never a 304, and its ETag stays the version', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob], { clock: { per_turn: DAY }, ...shortGame(9) });
  const revalidate = async (version, rest = '') => {
    const headers = { 'if-none-match': `"${version}"` };
    const reply = await bob.get(pathOf(game, rest), { headers });
    assert.equal(reply.headers.etag, `"${version}"`);
    return reply.status;
  };
  const away = (ms) =>
    ada.patch(
      '/v1/me',
      { vacation_until: ms && new Date(Date.now() + ms).toISOString() },
      { expect: 200 },
    );
  assert.equal(await revalidate(game.version), 304);
  await away(DAY * 1000);
  assert.deepEqual(
    [await revalidate(game.version), await revalidate(game.version, '/board.txt')],
    [200, 200],
  );
  await away(null);
  assert.equal(await revalidate(game.version), 200);

  const moved = await move(ada, game, road(1), {
    headers: { 'if-match': `"${game.version}-gzip"` },
  });
  assert.equal(await revalidate(moved.version), 304);
  await bob.get(pathOf(game), {
    headers: { 'if-none-match': `W/"${moved.version}-br"` },
    expect: 304,
  });
  assert.equal(await revalidate(game.version, `?at=${game.version}`), 200);
  await pass(HOUR);
  assert.equal(await revalidate(moved.version), 200);

  await away(2000);
  const { version } = await move(bob, game, road(2));
  await until(async () => !(await viewOf(bob, game)).seats[0].away_until);
  assert.equal(await revalidate(version), 200);
});

test('any whole number of seconds makes a clock', async () => {
  const [ada] = await players(1);
  const clock = { per_turn: Number.MAX_SAFE_INTEGER, bank: Number.MAX_SAFE_INTEGER };
  const view = await playTurn(ada, await createGame(ada, { clock }));
  assert.equal(view.seats[0].bank_left, clock.bank);
  assert.ok(hoursLeft(view) > 100 * 365 * 24);
});

test('an open game expires after 14 days', async () => {
  const [ada] = await players(1);
  const game = await createGame(ada, { seats: ['me', 'open'] });
  await pass(13 * DAY);
  assert.equal((await viewOf(ada, game)).status, 'open');
  await pass(DAY);
  assert.equal((await viewOf(ada, game)).end_reason, 'expired');
});

test('a bot plays a resigned seat while two others remain, and it ranks last', async () => {
  const [ada, bob, cy] = await players(3);
  const game = await startGame([ada, bob, cy], shortGame(6));
  await move(ada, game, 'place_tile 1 0 0; place_figure follower 1 0 E');
  await ada.post(pathOf(game, '/resign'), '', { expect: 200 });
  assert.equal(await refusal(ada, game, '/resign'), '403 not_your_seat');
  assert.equal(await refusal(bob, game, '/resign', { seat: 2 }), '403 not_your_seat');
  const { end_reason, seats } = await playOn([bob, cy], game.id);
  assert.deepEqual([end_reason, seats[0].status, seats[0].rank], ['completed', 'forfeited', 3]);
  assert.equal(await refusal(bob, game, '/resign'), '409 game_not_active');
});

test('deleting an account forfeits, frees or cancels, and others keep their games', async () => {
  const [ada, bob] = await players(2);
  const active = await startGame([ada, bob], { clock: null });
  const hosted = await createGame(ada, { seats: ['me', `player:${bob.name}`] });
  const invited = await createGame(bob, { seats: ['me', `player:${ada.name}`] });
  await ada.delete('/v1/me', { expect: 204 });
  const { status, seats } = await viewOf(bob, active);
  assert.deepEqual([status, seats[0].forfeit_reason], ['finished', 'account_deleted']);
  assert.equal((await viewOf(bob, hosted)).status, 'cancelled');
  assert.equal((await viewOf(bob, invited)).seats[1].status, 'open');
});

test('a hint is a legal move, for the one to move in a game that allows hints', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob], { hints: true, ...shortGame(1) });
  await move(ada, game, 'place_tile 1 0 0');
  const hint = await viewOf(ada, game, '/hint');
  assert.ok(hint.alternatives.length > 0 && hint.worth >= hint.alternatives[0].worth);
  assert.equal((await bob.get(pathOf(game, '/hint'))).body.code, 'not_your_turn');
  assert.equal((await move(ada, game, hint.move)).seats[0].score, hint.worth);
  assert.equal((await ada.get(pathOf(await createGame(ada), '/hint'))).body.code, 'hints_off');
});

test('time in which no server ran costs nobody a turn', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob], { clock: { per_turn: 2 * HOUR } });
  await idle();
  await service.server.stop();
  await database.sql(`UPDATE jobs SET run_at = run_at - interval '3 days';
    UPDATE uptime SET beat = beat - interval '3 days', downtime = downtime - ${3 * DAY * 1e6}`);
  await service.server.start();
  await idle();
  const view = await viewOf(ada, game);
  assert.deepEqual([view.version, hoursLeft(view)], [game.version, 2]);
  assert.equal((await service.bastide(['verify'])).status, 0);
});
