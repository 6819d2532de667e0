// One game of Mega-Carcassonne over HTTP, from its first tile to its audit: what a late move costs,
// and how long the large requests keep another client waiting.
//
//   node tests/bench/mega.js [COPIES]
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooser, createGame, pathOf } from '../http/support/games.js';
import { cpuSeconds, peakMegabytes, printTable, startDurableService, whole } from './measure.js';

const [copies = 77] = process.argv.slice(2).map(Number);
const LATE_MOVES = 200; // of each kind
const MINIMAL = { prefer: 'return=minimal' };

const service = await startDurableService();
const player = await service.signUp();
const choose = chooser();
const onlooker = pathOf(await createGame(player));
let view = await createGame(player, { options: { copies, followers: 50 } });

/** A bare request: the tests' client would spend longer on checking a reply than the server did. */
async function send(target, { headers, ...options } = {}) {
  const began = performance.now();
  const authorization = `Bearer ${player.token}`;
  const response = await fetch(service.server.url + target, {
    ...options,
    headers: { ...headers, authorization, 'accept-encoding': 'identity' },
  });
  const text = await response.text();
  assert.equal(response.status, 200, `${target}: ${text.slice(0, 300)}`);
  return { text, ms: performance.now() - began, kilobytes: Buffer.byteLength(text) / 1000 };
}

async function move(headers) {
  const body = JSON.stringify(choose(view.turn.moves));
  const reply = await send(pathOf(view, '/moves'), { method: 'POST', body, headers });
  view = JSON.parse(reply.text);
  return reply;
}

/** On a new server, which must load the game, and whose peak of memory is then these moves' own. */
async function lateMoves(name, headers) {
  await service.server.restart();
  const [idle, cpuBefore] = [
    peakMegabytes(service.server).toFixed(1),
    cpuSeconds(service.server.pid),
  ];
  const replies = [];
  while (replies.length < LATE_MOVES) replies.push(await move(headers));
  const cpu = cpuSeconds(service.server.pid) - cpuBefore;
  const times = replies.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    'Late move': name,
    'Median ms': times[LATE_MOVES / 2].toFixed(1),
    'Server CPU ms': ((1000 * cpu) / LATE_MOVES).toFixed(1),
    'Mean KB': whole(replies.reduce((sum, { kilobytes }) => sum + kilobytes, 0) / LATE_MOVES),
    'Idle MB': idle,
    'Peak MB': peakMegabytes(service.server).toFixed(1),
  };
}

/** Resolves to the reply and its row, while another client keeps asking for a small game. */
async function largeRequest(rest) {
  const cpuBefore = cpuSeconds(service.server.pid);
  let [reply, longestWait] = [null, 0];
  const asked = send(pathOf(view, rest)).then((answer) => (reply = answer));
  while (!reply) {
    longestWait = Math.max(longestWait, (await send(onlooker)).ms);
    await Promise.race([asked, sleep(5)]);
  }
  const row = {
    Request: `GET …${rest}`,
    ms: whole(reply.ms),
    'Server CPU ms': whole(1000 * (cpuSeconds(service.server.pid) - cpuBefore)),
    KB: whole(reply.kilobytes),
    "Other client's longest ms": whole(longestWait),
    'Peak MB': peakMegabytes(service.server).toFixed(1),
  };
  return { reply, row };
}

// A tile is two moves. The margin is for the few that are discarded.
for (let left = 2 * (view.state.tiles_left - 10); left > 2 * LATE_MOVES; left--)
  await move(MINIMAL);
printTable([await lateMoves('whole view'), await lateMoves('return=minimal', MINIMAL)]);
while (view.turn) await move(MINIMAL);

const requests = ['', '?include=features', `?at=${view.version - 1}`, '/board.txt', '/board.svg'];
const results = [];
for (const rest of [...requests, '/log?limit=1000', '/export'])
  results.push(await largeRequest(rest));
printTable(results.map(({ row }) => row));

const { state, seats } = JSON.parse(results[0].reply.text);
const audit = await service.bastide(['verify'], { timeout: 0 });
await service.stop();
assert.equal(audit.status, 0, audit.stdout + audit.stderr);
console.log(`${whole(state.tiles.length)} tiles laid; scores ${seats.map(({ score }) => score)}.`);
console.log(`bastide verify: ${audit.stdout.trim()}`);
