// The player whom abuses.js times. It is a thread of its own, so that the abuses' client is not in
// its way. It plays until it is sent a message, and answers with the milliseconds of all it did.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

const { url, name, password, token, address, invitation } = workerData;
const times = { Move: [], "A greedy bot's turn": [], 'Sign-in': [], '/healthz': [] };
let playing = true;
parentPort.once('message', () => (playing = false));

async function send(target, body) {
  const response = await fetch(url + target, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'x-forwarded-for': address },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  assert.ok(response.ok, `${target}: ${answer.detail}`);
  return answer;
}

async function timed(what, work) {
  const began = performance.now();
  const result = await work();
  times[what].push(performance.now() - began);
  return result;
}

const create = (seats) => send('/v1/games', { ruleset: 'carcassonne', seats });
const move = (view) => send(`/v1/games/${view.id}/moves`, view.turn.moves[0]);

async function playHotSeat() {
  for (let view; playing; await sleep(10)) {
    view = view?.turn ? await timed('Move', () => move(view)) : await create(['me', 'me']);
  }
}

/** The first game is one that an abuser hosts. */
async function playBot() {
  for (let view = await send(`/v1/games/${invitation}/join`, {}); playing; await sleep(100)) {
    if (!view.turn) view = await create(['me', 'bot:greedy']);
    else if (view.turn.mine) view = await move(view);
    if (view.turn && !view.turn.mine) {
      const news = `/v1/games/${view.id}?until=my_turn&wait=60`;
      view = await timed("A greedy bot's turn", () => send(news));
    }
  }
}

async function repeat(what, pause, most, work) {
  for (; playing && times[what].length < most; await sleep(pause)) await timed(what, work);
}

await Promise.all([
  playHotSeat(),
  playBot(),
  repeat('Sign-in', 2000, 5, () => send('/v1/tokens', { name, password })),
  repeat('/healthz', 50, Infinity, () => send('/healthz')),
]);
parentPort.postMessage(times);
