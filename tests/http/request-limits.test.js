// The limits on requests and connections, each just below and just above.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Client } from './support/client.js';
import { startService, until } from './support/service.js';

const MAX_BODY = 1024 * 1024;
const service = await startService();
const { anonymous, server } = service;

const padded = (name, size) => JSON.stringify({ name }).padEnd(size);
const statusOf = (answer) => Number(answer.split(' ')[1]);
const problemOf = (answer) => JSON.parse(answer.split('\r\n\r\n')[1]);

/** Resolves to all that a socket is sent before it closes. */
async function lastWords(socket) {
  let answer = '';
  socket.setEncoding('utf8').on('data', (text) => (answer += text));
  socket.on('error', () => {});
  await new Promise((resolve) => socket.on('close', resolve));
  return answer;
}

for (const [framing, headers] of [
  ['length', {}],
  ['chunks', { 'transfer-encoding': 'chunked' }],
]) {
  test(`a body may have 1 MiB, by its ${framing}`, async () => {
    const send = (size, expect) =>
      anonymous.post('/v1/players', padded(framing, size), { headers, expect });
    assert.equal((await send(MAX_BODY + 1, 413)).body.code, 'body_too_large');
    await send(MAX_BODY, 201);
  });
}

test('a body that is announced as too large is refused before it is sent', async () => {
  const head = 'POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000000\r\n\r\n';
  assert.equal(problemOf(await server.raw(head)).code, 'body_too_large');
});

test('a URL may have 2,048 bytes and 32 parameters', async () => {
  await anonymous.get('/healthz?'.padEnd(2048, 'a'), { expect: 200 });
  await anonymous.get('/healthz?'.padEnd(2049, 'a'), { expect: 414 });
  const query = (count) => Array.from({ length: count }, (_, i) => `p${i}=1`).join('&');
  await anonymous.get(`/healthz?${query(32)}`, { expect: 200 });
  await anonymous.get(`/healthz?${query(33)}`, { expect: 414 });
});

const headOf = (target, lines) => `GET ${target} HTTP/1.0\r\n${lines.join('\r\n')}\r\n\r\n`;
const fillers = (count, bytes) =>
  Array.from(
    { length: count },
    (_, i) => `${String(i).padStart(2, 'h')}: ${'v'.repeat(bytes - 2)}`,
  );

test('a request may have 64 headers, with 8,192 bytes in all', async () => {
  const ask = (lines) => server.raw(headOf('/healthz', lines));
  assert.equal(statusOf(await ask(fillers(64, 3))), 200);
  assert.equal(problemOf(await ask(fillers(65, 3))).code, 'headers_too_large');
  assert.equal(statusOf(await ask(fillers(1, 8192))), 200);
  assert.equal(problemOf(await ask(fillers(1, 8193))).code, 'headers_too_large');
});

test('a head at all of its limits at once is answered', async () => {
  const target = `/healthz?${'p=1&'.repeat(31)}`.padEnd(2048, 'a');
  assert.equal(statusOf(await server.raw(headOf(target, fillers(64, 128)))), 200);
});

test('a head far past its limits is refused too', async () => {
  assert.equal(statusOf(await server.raw(headOf('/healthz', fillers(1, 100_000)))), 431);
  assert.equal(statusOf(await server.raw(headOf('/'.padEnd(100_000, 'a'), ['a: b']))), 414);
});

test('idle and trickling clients are cut off, and a slow one in time is served', async () => {
  const strict = await service.addServer({ BASTIDE_IDLE_TIMEOUT: '1' });
  const trickle = async (start) => {
    const socket = await strict.connect();
    socket.write(start);
    const timer = setInterval(() => socket.write('a'), 100);
    return lastWords(socket).finally(() => clearInterval(timer));
  };
  const [silent, afterReply, inLine, inHead, inBody] = await Promise.all([
    strict.connect().then(lastWords),
    strict.raw('GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n'),
    trickle('GET /'),
    trickle('GET /healthz HTTP/1.1\r\nSlow: '),
    trickle('POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n'),
  ]);
  assert.deepEqual([silent, inLine, statusOf(afterReply)], ['', '', 200]);
  assert.equal(problemOf(inHead).code, 'request_timeout');
  assert.equal(problemOf(inBody).code, 'request_timeout');

  const socket = (await server.connect()).setNoDelay();
  const answer = lastWords(socket);
  for (const byte of 'POST /v1/players HTTP/1.0\r\nContent-Length: 15\r\n\r\n{"name":"slow"}') {
    await new Promise((resolve) => socket.write(byte, () => setTimeout(resolve, 2)));
  }
  assert.equal(statusOf(await answer), 201);
});

test('a connection past the limit gets 503, until another has closed', async () => {
  const small = await service.addServer({ BASTIDE_MAX_CONNECTIONS: '3' });
  const held = [];
  while (held.length < 3) {
    const socket = await small.connect();
    socket.write('GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n');
    assert.equal(statusOf(String(await once(socket, 'data'))), 200);
    held.push(socket);
  }
  const refused = await new Client(small).get('/healthz', { expect: 503 });
  assert.equal(refused.body.code, 'server_busy');
  assert.equal(refused.headers['retry-after'], '1');
  held.forEach((socket) => socket.destroy());
  await until(async () => (await new Client(small).get('/healthz')).status === 200);
});

/** Asks until it is refused. Resolves to the refusal and to how many were allowed before it. */
async function exhaust(client, headersFor = () => ({})) {
  for (let allowed = 0; allowed < 1000; allowed++) {
    const reply = await client.get('/metrics', { headers: headersFor(allowed) });
    if (reply.status !== 200) return { ...reply, allowed };
  }
  assert.fail('no request was refused');
}

const forwardedFor = (addresses) => ({ 'x-forwarded-for': addresses });

test('an address past its rate gets 429 for a while, whatever it claims to be', async () => {
  const client = new Client(await service.addServer({ BASTIDE_RATE_LIMIT: '2' }));
  const refused = await exhaust(client, (i) => forwardedFor(`192.0.2.${i % 256}`));
  assert.ok(refused.allowed >= 6, 'three seconds of requests may come at once');
  assert.deepEqual([refused.body.code, refused.headers['retry-after']], ['rate_limited', '1']);
  assert.deepEqual([refused.body.limit, refused.body.period], [6, 3]);
  await client.get('/healthz', { expect: 200 });
  await client.get('/readyz', { expect: 200 });
  await until(async () => (await client.get('/metrics')).status === 200);
});

test('behind a trusted proxy, the client is the last address that is no such proxy', async () => {
  const behind = await service.addServer({
    BASTIDE_RATE_LIMIT: '2',
    BASTIDE_TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/8',
  });
  const client = new Client(behind);
  const seenAs = async (addresses) => {
    const { headers } = await client.get('/healthz', { headers: forwardedFor(addresses) });
    const id = headers['x-request-id'];
    return (await until(() => behind.events.find((line) => line.request_id === id))).client;
  };
  assert.equal(await seenAs('192.0.2.1'), '192.0.2.1');
  assert.equal(await seenAs('192.0.2.66, 192.0.2.1:4711, 10.1.2.3'), '192.0.2.1');
  assert.equal(await seenAs(['192.0.2.66', '192.0.2.1', '10.1.2.3']), '192.0.2.1');
  assert.equal(await seenAs('[2001:db8::1]:4711'), '2001:db8::1');
  assert.equal(await seenAs('192.0.2.66, unknown'), '127.0.0.1');

  await exhaust(client, (i) => forwardedFor(`2001:db8::${i}`)); // one subscriber's /64
  await client.get('/metrics', { headers: forwardedFor('2001:db8:0:1::1'), expect: 200 });
});

test('large bodies on their way in may take 64 MiB together, and small ones still pass', async () => {
  const head = `POST /v1/players HTTP/1.0\r\nContent-Length: ${MAX_BODY}\r\n\r\n`;
  const unfinished = head.padEnd(head.length + MAX_BODY - 1);
  const send = (name) => anonymous.post('/v1/players', padded(name, MAX_BODY / 2));
  const held = await Promise.all(Array.from({ length: 64 }, () => server.connect()));
  const holds = (count) =>
    until(async () => (await server.metric('bastide_body_bytes')) === count * (MAX_BODY - 1));

  held.slice(1).forEach((socket) => socket.write(unfinished));
  await holds(63);
  assert.equal((await send('roomy')).status, 201);
  await holds(63);
  held[0].write(unfinished);
  await holds(64);
  assert.equal((await send('crowded')).body.code, 'server_busy');
  await service.signUp();
  held.forEach((socket) => socket.destroy());
});
