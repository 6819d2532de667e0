// Long polls and streams across servers, and across restarts of servers and of the database.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as games from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService({ BASTIDE_HEARTBEAT: '1' });
const other = await service.addServer();
const { pathOf } = games;

/** Ada, who is to move, is on the first server, and Bob on the other. */
async function across(fields) {
  const players = [await service.signUp(), (await service.signUp()).on(other)];
  return { players, game: await games.startGame(players, fields) };
}

const waitersOn = (client, count) =>
  until(async () => (await client.get('/metrics')).text.includes(`\nbastide_waiters ${count}\n`));

/** Reads a stream as a browser does: whenever it ends, it is opened again from its last event. */
function follow(player, target) {
  const events = [];
  let stream;
  const reopen = async () => {
    events.push(...(stream?.events.splice(0) ?? []));
    const headers = events.length ? { 'last-event-id': events.at(-1).id } : {};
    stream = await player.stream(target, { headers });
  };
  return {
    async catchUp() {
      const items = await games.allItems(player, target);
      const heard = () => [...events, ...stream.events].map(({ data }) => data);
      if (!stream || stream.ended) await reopen();
      await until(() => heard().length >= items.length, `all of ${target}`);
      assert.deepEqual(heard(), items);
    },
    close: () => stream.close(),
  };
}

test('the view, the log, notices and messages wake a waiter on another server', async () => {
  const { players, game } = await across();
  const [ada, bob] = players;
  const { last_notice } = (await bob.get('/v1/me')).body;
  const waits = [
    pathOf(game, '?until=my_turn'),
    pathOf(game, `/log?after=${game.version}`),
    `/v1/me/notices?after=${last_notice}`,
    pathOf(game, '/messages?after=0'),
  ].map(async (target) => (await bob.get(`${target}&wait=60`, { expect: 200 })).body);
  await waitersOn(bob, 4);

  await games.playTurn(ada, game);
  await ada.post(pathOf(game, '/messages'), { text: 'Yours.' }, { expect: 201 });
  const [view, log, notices, messages] = await Promise.all(waits);
  assert.equal(view.turn.mine, true);
  assert.equal(log.items[0].version, game.version + 1);
  assert.equal(notices.items[0].type, 'your_turn');
  assert.equal(messages.items[0].text, 'Yours.');
});

test('a wait with no news keeps its cursor, and an idle stream gets heartbeats', async () => {
  const ada = await service.signUp();
  const stream = await ada.stream('/v1/me/notices');
  const { body } = await ada.get('/v1/me/notices?after=0&wait=0.1', { expect: 200 });
  assert.deepEqual(body, { items: [], next: 0, more: false });
  await until(() => stream.comments > 0);

  // No server announces this one, as if its own had died right after the commit.
  await service.database.sql(`SELECT post_notices('g', 1, '{${ada.id}}', '{invited}')`);
  assert.equal((await stream.next()).data.type, 'invited');
  stream.close();
});

test('streams have no gap and no repeat over restarts and crashes', async () => {
  const { players, game } = await across();
  const [ada, bob] = players;
  const targets = [pathOf(game, '/log'), pathOf(game, '/messages'), '/v1/me/notices'];
  const streams = targets.map((target) => follow(bob, target));
  const catchUp = () => Promise.all(streams.map((stream) => stream.catchUp()));
  const playRound = async () => {
    for (const player of [ada, bob.on(service.server)]) {
      await games.playTurn(player, await games.viewOf(player, game));
    }
    await ada.post(pathOf(game, '/messages'), { text: 'Again.' }, { expect: 201 });
  };
  const ready = () => players.map((p) => until(async () => (await p.get('/readyz')).status < 400));

  await catchUp();
  for (const end of ['stop', 'kill']) {
    await other[end]();
    await playRound();
    await other.start();
    await catchUp();
  }
  for (const end of ['stop', 'crash']) {
    await playRound();
    await service.database[end]();
    await service.database.start();
    await Promise.all(ready());
    await playRound();
    await catchUp();
  }
  streams.forEach((stream) => stream.close());
});

test('two players finish by inbox and waits, through a killed server and a time-out', async () => {
  const { players, game } = await across({ ...games.shortGame(10), clock: { per_turn: 2 } });
  const noticed = [];

  /** Takes what the inbox holds, then waits for a notice, until told that the game is over. */
  async function live(player, takeTurn) {
    for (let after = 0; ;) {
      try {
        const { body: inbox } = await player.get('/v1/me/games?turn=mine', { expect: 200 });
        for (const entry of inbox.items) await takeTurn(player, entry);
        const { body } = await player.get(`/v1/me/notices?after=${after}&wait=60`, { expect: 200 });
        noticed.push(...body.items.map(({ type }) => `${player.name} ${type}`));
        if (body.items.some(({ type }) => type === 'finished')) return;
        after = body.next;
      } catch (error) {
        if (!/^ECONN|^EPIPE/.test(error.code)) throw error;
        player = player.on(service.server);
      }
    }
  }

  // On a slow machine a clock may take any turn away, which is refused cleanly.
  async function play(player, entry) {
    for (let view = await games.viewOf(player, entry); view.turn?.mine;) {
      const target = pathOf(entry, `/moves?version=${view.version}`);
      const { status, body } = await player.post(target, view.turn.moves[0]);
      assert.ok([200, 412].includes(status), JSON.stringify(body));
      view = body;
    }
  }

  // Bob sits out his first turn, and his server is killed under him during his second.
  const turnsSeen = new Set();
  async function dawdle(bob, entry) {
    turnsSeen.add(entry.version);
    if (turnsSeen.size === 1) return;
    await other.kill();
    await play(bob, entry);
  }

  await Promise.all([live(players[0], play), live(players[1], dawdle)]);
  assert.ok(noticed.includes(`${players[1].name} timed_out`), noticed.join());
  assert.ok(turnsSeen.size > 1);
  assert.equal((await games.viewOf(players[0], game)).status, 'finished');
  assert.deepEqual(await games.allItems(players[0], '/v1/me/games?turn=mine'), []);
  assert.equal((await service.bastide(['verify'])).status, 0);
});
