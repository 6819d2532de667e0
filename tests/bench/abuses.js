// An ordinary player's waits, first on a quiet server and then while others abuse it in every way at
// once. The limits are the default ones, and each abuser has addresses of its own.
//
//   node tests/bench/abuses.js [SECONDS]
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { createGame, move, pathOf } from '../http/support/games.js';
import { until } from '../http/support/until.js';
import { peakMegabytes, printTable, startDurableService, whole } from './measure.js';

const [seconds = 15] = process.argv.slice(2).map(Number);
const [SLOW_READERS, LONG_POLLS, REPLAYS] = [2000, 1000, 120];
const MINIMAL = { headers: { prefer: 'return=minimal' } };

const service = await startDurableService();
const hosts = [await service.signUp(), await service.signUp()];
const [mallory] = hosts;
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

async function finishedLargeGame() {
  const seats = ['bot:random', 'bot:random'];
  let view = await createGame(mallory, { seats, options: { copies: 100 } });
  while (view.turn) view = (await mallory.get(pathOf(view, '?after=999999&wait=5'), MINIMAL)).body;
  return view;
}

const finished = await finishedLargeGame();
const halfway = { at: finished.version >> 1, seats: ['me', 'me'] };
const watched = (await mallory.post(pathOf(finished, '/fork'), halfway, { expect: 201 })).body;
const { server } = service;
await server.restart({ BASTIDE_RATE_LIMIT: '1000', BASTIDE_TRUSTED_PROXIES: '127.0.0.1' });

const sockets = new Set();
let abusing = true;

async function ask(target, address) {
  const socket = await server.connect();
  sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
  socket.write(`GET ${target} HTTP/1.0\r\nX-Forwarded-For: ${address}\r\n\r\n`);
  return socket;
}

/** Resolves to whether the export was begun. The reader then takes no more of it. */
async function readSlowly(index) {
  const socket = await ask(pathOf(finished, '/export'), `198.51.100.${index % 250}`);
  const start = await new Promise((resolve) =>
    socket.once('data', (bytes) => resolve(socket.pause() && bytes.toString('latin1', 0, 12))),
  );
  return start.endsWith('200');
}

/** In batches that the queue of slow requests has room for. Resolves to how many are served. */
async function gatherSlowReaders() {
  const begun = [];
  while (begun.length < SLOW_READERS) {
    begun.push(...(await times(100, (i) => readSlowly(begun.length + i))));
  }
  return begun.filter(Boolean).length;
}

async function wakeLongPolls() {
  for (let view = watched; abusing;) {
    const news = pathOf(view, `?after=${view.version}&wait=60`);
    const polls = await times(LONG_POLLS, (i) => ask(news, `203.0.113.${i % 250}`));
    await until(async () => (await server.metric('bastide_waiters')) >= LONG_POLLS);
    view = await move(mallory, view, view.turn.moves[0], MINIMAL);
    await Promise.all(polls.map((socket) => once(socket.resume(), 'close')));
  }
}

/** Keeps the queue full of replays, and hangs up on those that are not answered in a second. */
async function floodWithReplays() {
  while (abusing) {
    const past = pathOf(finished, `?at=${finished.version - 1}`);
    const asked = await times(REPLAYS, async () => (await ask(past, '192.0.2.66')).resume());
    await sleep(1000);
    asked.forEach((socket) => socket.destroy());
  }
}

async function startBots() {
  await times(30, (i) => createGame(hosts[i % 2], { seats: ['bot:strong', 'bot:strong'] }));
  const seats = Array(20).fill('bot:random');
  await createGame(mallory, { ruleset: 'zilch', seats, options: { target: 1_000_000 } });
}

/** Resolves to rows of what the ordinary player waited for while `work` went on. */
async function beside(load, work) {
  const password = 'an ordinary password';
  const { name, token } = await service.signUp(undefined, { password });
  const hosted = await createGame(mallory, { seats: [`player:${name}`, 'bot:greedy'] });
  const player = new Worker(new URL('ordinary-player.js', import.meta.url), {
    workerData: {
      url: server.url,
      name,
      password,
      token,
      address: '192.0.2.1',
      invitation: hosted.id,
    },
  });
  await work();
  player.postMessage('stop');
  const [waits] = await once(player, 'message');
  return Object.entries(waits).map(([what, list]) => {
    const at = (share) => list.sort((a, b) => a - b)[Math.ceil(share * list.length) - 1].toFixed(1);
    return {
      Load: load,
      'Waiting for': what,
      Count: whole(list.length),
      'Median ms': at(0.5),
      '99th ms': at(0.99),
      'Worst ms': at(1),
    };
  });
}

/** A locked table stops every move, so this comes last and only the probe is timed. */
async function probeUnderLock() {
  let longest = 0;
  await service.database.whileLocked('games', 'ACCESS EXCLUSIVE', async () => {
    await times(100, () => ask(pathOf(watched), '192.0.2.66'));
    for (let i = 0; i < 20; i++, await sleep(50)) {
      const began = performance.now();
      await server.raw('GET /healthz HTTP/1.0\r\n\r\n');
      longest = Math.max(longest, performance.now() - began);
    }
  });
  return longest;
}

const quiet = await beside('None', () => sleep((1000 * seconds) / 3));
let readers;
const abused = await beside('All abuses', async () => {
  readers = await gatherSlowReaders();
  await startBots();
  const floods = Promise.all([wakeLongPolls(), floodWithReplays()]);
  await sleep(1000 * seconds);
  abusing = false;
  await floods;
});
const [probe, peak] = [await probeUnderLock(), peakMegabytes(server)];
const reused = await server.metric('bastide_answers_reused_total');
sockets.forEach((socket) => socket.destroy());
await service.stop();

printTable([...quiet, ...abused]);
console.log(`${whole(readers)} of ${whole(SLOW_READERS)} slow readers were served.`);
console.log(`The server's memory peaked at ${whole(peak)} MB.`);
console.log(`${whole(reused)} long polls were sent a view that was built for another.`);
console.log(
  `With the games locked and 100 views waiting, /healthz took ${probe.toFixed(1)} ms at most.`,
);
