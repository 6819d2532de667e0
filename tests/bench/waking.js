// What waiting costs a server, and how soon a move reaches a waiter on another one.
//
//   node tests/bench/waking.js [WAITERS] [MOVES]
import { once } from 'node:events';
import { Client } from '../http/support/client.js';
import { chooser, createGame, pathOf } from '../http/support/games.js';
import { until } from '../http/support/until.js';
import { printTable, residentMegabytes, startDurableService, whole } from './measure.js';

const [waiters = 10_000, moves = 2000] = process.argv.slice(2).map(Number);
const TABLES = 4; // that play at once, each moving as soon as its waiter has the last move
const BATCH = 50;

const service = await startDurableService();
const player = await service.signUp();

async function inBatches(count, make) {
  const made = [];
  while (made.length < count) {
    const size = Math.min(BATCH, count - made.length);
    made.push(
      ...(await Promise.all(Array.from({ length: size }, (_, i) => make(made.length + i)))),
    );
  }
  return made;
}

/** A bare connection, so that the benchmark itself takes little. */
async function connect(server) {
  const socket = (await server.connect()).setEncoding('latin1');
  const line = { socket, text: '' };
  socket.on('data', (text) => (line.text += text));
  line.send = (method, target, headers = '', body = '') => {
    line.text = '';
    socket.write(
      `${method} ${target} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer ${player.token}\r\n` +
        `${headers}Content-Length: ${body.length}\r\n\r\n${body}`,
    );
  };
  line.answer = async () => {
    while (!line.text.endsWith('}\n')) await once(socket, 'data');
    if (!line.text.startsWith('HTTP/1.1 200')) throw new Error(line.text);
    return { at: performance.now(), body: JSON.parse(line.text.split('\r\n\r\n')[1]) };
  };
  return line;
}

const waitersOn = async (server) =>
  Number(/^bastide_waiters (\d+)/m.exec((await new Client(server).get('/metrics')).text)[1]);

const ways = {
  'Long polls': (line, game) => line.send('GET', pathOf(game, `?after=${game.version}&wait=60`)),
  Streams: (line, game) => line.send('GET', pathOf(game, '/log'), 'Accept: text/event-stream\r\n'),
};

/** Each waits on a game of its own. It is first answered once, which is when it costs the most. */
function gather(server, games, wait) {
  return inBatches(games.length, async (index) => {
    const line = await connect(server);
    line.send('GET', pathOf(games[index]));
    await line.answer();
    wait(line, games[index]);
    return line;
  });
}

/** Resolves to the milliseconds from sending each move until the waiter holds the new view. */
async function playTable(server, seed) {
  const [mover, watcher] = [await connect(service.server), await connect(server)];
  const choose = chooser(seed);
  const delays = [];
  for (let view; delays.length < moves / TABLES;) {
    if (!view?.turn) view = await createGame(player);
    ways['Long polls'](watcher, view);
    await new Promise((resolve) => setTimeout(resolve, choose([5, 10, 15, 20, 25])));
    const sent = performance.now();
    mover.send('POST', pathOf(view, '/moves'), '', JSON.stringify(choose(view.turn.moves)));
    const [moved, seen] = await Promise.all([mover.answer(), watcher.answer()]);
    if (seen.body.version !== moved.body.version) throw new Error('The waiter missed a move.');
    delays.push(seen.at - sent);
    view = moved.body;
  }
  [mover, watcher].forEach(({ socket }) => socket.destroy());
  return delays;
}

async function measure(name, games) {
  const server = await service.addServer();
  const crowd = await gather(server, games, ways[name]);
  await until(async () => (await waitersOn(server)) === games.length, 'all to be waiting');
  const tables = Array.from({ length: TABLES }, (_, seed) => playTable(server, seed + 1));
  const delays = (await Promise.all(tables)).flat().sort((a, b) => a - b);
  const at = (share) => delays[Math.ceil(share * delays.length) - 1].toFixed(1);
  const row = {
    'Also waiting': name ?? 'Nobody',
    Held: whole(await waitersOn(server)),
    'Resident MB': residentMegabytes(server).toFixed(0),
    'Median ms': at(0.5),
    '99th ms': at(0.99),
    'Worst ms': at(1),
  };
  await server.stop();
  crowd.forEach(({ socket }) => socket.destroy());
  return row;
}

// One player may have only so many games.
const hosts = await inBatches(Math.ceil(waiters / 100), () => service.signUp());
const games = await inBatches(waiters, async (index) => {
  const { id, version } = await createGame(hosts[index % hosts.length]);
  return { id, version };
});

const rows = [await measure(null, [])];
for (const name of Object.keys(ways)) rows.push(await measure(name, games));
await service.stop();
console.log(`${whole(moves)} moves at ${TABLES} tables, from sending one to a waiter having it.\n`);
printTable(rows);
