// Answers that are not read stay within a budget, and a lack of memory fails single requests.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { Client } from './support/client.js';
import { createGame, move, pathOf, viewOf } from './support/games.js';
import { output, program } from './support/programs.js';
import { startService, until } from './support/service.js';

const MIB = 1024 * 1024;
const service = await startService({ BASTIDE_TRUSTED_PROXIES: '127.0.0.1' });
const ada = await service.signUp();
const game = await createGame(ada);
const message = { text: '🏰'.repeat(2000) };
await Promise.all(
  Array.from({ length: 250 }, () => ada.post(pathOf(game, '/messages'), message, { expect: 201 })),
);
const twoMegabytes = pathOf(game, '/messages?limit=1000');

/** Asks for the large answer, and reads only its start. Resolves to the socket and that text. */
async function readSlowly(server, address) {
  const socket = await server.connect();
  socket.write(
    `GET ${twoMegabytes} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${ada.token}\r\n` +
      `X-Forwarded-For: ${address}\r\n\r\n`,
  );
  const start = await new Promise((resolve) =>
    socket.once('data', (bytes) => resolve(socket.pause() && String(bytes))),
  );
  return { socket, start };
}

test('slow readers hold only their share, and give way when others are refused', async () => {
  const server = await service.addServer({ BASTIDE_RATE_LIMIT: '1000' });
  const sockets = [];
  const fill = async (address, goesOn = /^HTTP\/1\.1 200/) => {
    for (let i = 0; i < 250; i++) {
      const { socket, start } = await readSlowly(server, address(i));
      sockets.push(socket.on('error', () => {}));
      if (!goesOn.test(start)) return start;
    }
    assert.fail('no reader was refused');
  };
  const held = async () => Math.floor((await server.metric('bastide_large_answer_bytes')) / MIB);

  assert.match(await fill(() => '192.0.2.1'), /^HTTP\/1\.1 429 [^]*"limit":25165824/);
  assert.ok([24, 25].includes(await held()));
  // Addresses are hashed into bins, so by chance one may share the limit of 192.0.2.1.
  const refused = await fill((i) => `198.51.100.${i}`, /^HTTP\/1\.1 (200|429)/);
  assert.match(refused, /^HTTP\/1\.1 503 [^]*100663296 bytes/);
  await move(ada.on(server), game, game.turn.moves[0]);

  await until(async () => (await held()) < 96, 'the slowest readers to be cut off');
  sockets.forEach((socket) => socket.destroy());
  await until(async () => (await server.metric('bastide_large_answer_bytes')) === 0);
  await ada.on(server).get(twoMegabytes, { expect: 200 });
});

test('an export in parts is one document, gzipped or not, and HEAD and 304 have none', async () => {
  const seats = ['bot:random', 'bot:random'];
  let view = await createGame(ada, { seats, options: { copies: 4 } });
  while (view.turn) view = await viewOf(ada, view, `?after=${view.version}&wait=30`);
  const target = pathOf(view, '/export');
  const plain = await ada.get(target, { expect: 200 });
  assert.equal(plain.headers['transfer-encoding'], 'chunked');
  assert.equal(plain.body.log.length, view.version);
  const gzipped = await ada.get(target, { headers: { 'accept-encoding': 'gzip' } });
  assert.equal(String(gunzipSync(gzipped.bytes)), plain.text);

  const ask = (method, version, header = 'Connection: close') =>
    service.server.raw(`${method} ${target} HTTP/${version}\r\nHost: x\r\n${header}\r\n\r\n`);
  const onlyHead = (status) => new RegExp(`^HTTP/1.1 ${status} (.+\r\n)+\r\n$`);
  assert.match(await ask('HEAD', '1.1'), onlyHead(200));
  assert.match(await ask('GET', '1.1', `If-None-Match: ${plain.headers.etag}`), onlyHead(304));
  assert.ok((await ask('GET', '1.0')).endsWith(`\r\n\r\n${plain.text}`));
});

const skip = program.includes('sanitize') && 'the sanitizers end a program that has no memory';

test('running out of memory fails the request, and the server goes on', { skip }, async () => {
  const server = await service.addServer();
  const limitData = (bytes) => output('prlimit', [`--pid=${server.pid}`, `--data=${bytes}:`]);
  const dataBytes = () =>
    1024 * Number(/VmData:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]);
  const reader = ada.on(server);
  await reader.get(pathOf(game), { expect: 200 });

  const start = dataBytes();
  const codes = new Set();
  for (let spare = 0; !codes.has(undefined); spare += MIB / 2) {
    await limitData(start + spare);
    const reply = await reader.get(twoMegabytes).catch(() => ({ body: { code: 'hung_up' } }));
    codes.add(reply.body.code);
  }
  await limitData('unlimited');
  assert.ok(codes.has('server_busy'), [...codes].join());
  assert.ok(server.events.some(({ event }) => event === 'out_of_memory'));
  await new Client(server).get('/readyz', { expect: 200 });
  await service.removeServer(server);
});
