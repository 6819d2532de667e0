// What every route has in common: methods, CORS, caching, the log line and the metrics.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { createGame, pathOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { anonymous, server } = service;

const logLineOf = (reply) =>
  until(() => server.events.find((line) => line.request_id === reply.headers['x-request-id']));

test('the probes answer without a token, and overlook a wrong one', async () => {
  for (const probe of ['/healthz', '/readyz']) {
    const { body } = await anonymous.withToken('wrong').get(probe, { expect: 200 });
    assert.equal(body.status, 'ok');
  }
});

test('an unknown path is 404, and says where the routes are listed', async () => {
  const { body } = await anonymous.get('/v1/nothing', { expect: 404 });
  assert.equal(body.code, 'not_found');
  assert.match(body.detail, /\/v1\/nothing.*openapi\.yaml/);
});

test('a wrong method is 405 with Allow', async () => {
  const { body, headers } = await anonymous.delete('/v1/me/recovery-code', { expect: 405 });
  assert.equal(body.code, 'method_not_allowed');
  assert.equal(headers.allow, 'POST, OPTIONS');
  const probe = await anonymous.post('/healthz', {}, { expect: 405 });
  assert.equal(probe.headers.allow, 'GET, HEAD, OPTIONS');
});

test('one slash at the end of a path is overlooked', async () => {
  await anonymous.post('/v1/players/', { name: 'slash' }, { expect: 201 });
});

test('HEAD has the headers of GET and no body', async () => {
  const whole = await anonymous.get('/openapi.yaml', { expect: 200 });
  const head = await anonymous.request('HEAD', '/openapi.yaml', undefined, { expect: 200 });
  assert.equal(head.text, '');
  assert.equal(Number(head.headers['content-length']), whole.bytes.length);
});

test('a GET is 304 for a client that has its ETag, however the tag is listed', async () => {
  const { etag } = (await anonymous.get('/openapi.yaml')).headers;
  const ask = (tags, expect) =>
    anonymous.get('/openapi.yaml', { headers: { 'if-none-match': tags }, expect });
  for (const tags of [etag, `W/${etag}`, `"other", ${etag}`, '*']) await ask(tags, 304);
  await ask('"other"', 200);
});

test('a 304 states the length of the answer that it stands for', async () => {
  const game = pathOf(await createGame(await service.signUp()));
  for (const encoding of ['identity', 'gzip']) {
    const headers = { 'accept-encoding': encoding };
    const whole = await anonymous.get(game, { headers, expect: 200 });
    headers['if-none-match'] = whole.headers.etag;
    const again = await anonymous.get(game, { headers, expect: 304 });
    assert.equal(Number(again.headers['content-length']), whole.bytes.length);
  }
});

test('a client that closes its half of the connection is still answered', async () => {
  const socket = await server.connect();
  const answer = await text(socket.end('GET /v1/games HTTP/1.1\r\nHost: x\r\n\r\n'));
  assert.match(answer, /^HTTP\/1\.1 200 [^]*"more":false/);
});

test('a request line may hold a whole URL', async () => {
  const ask = (url) => server.raw(`GET ${url} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
  assert.match(await ask('http://games.example/healthz?a=1'), /^HTTP\/1\.1 200 [^]*"ok"/);
  assert.match(await ask('HTTPS://games.example:8443'), /^HTTP\/1\.1 200 [^]*text\/html/);
});

test("cookies of other programs on the same host may fill the headers' limit", async () => {
  for (const count of [50, 150]) {
    const cookie = (_, i) => `c${i}=`.padEnd(8000 / count - 2, 'v');
    const headers = { cookie: Array.from({ length: count }, cookie).join('; ') };
    await anonymous.get('/healthz?'.padEnd(1000, 'a'), { headers, expect: 200 });
  }
});

test('CORS is open to all origins, errors included, and sets no cookie', async () => {
  const options = { headers: { origin: 'https://frontend.example' } };
  const replies = [
    await anonymous.get('/healthz', options),
    await anonymous.get('/v1/nothing', options),
    await anonymous.post('/v1/players', '{', options),
    await anonymous.withToken('wrong').post('/v1/tokens', {}, options),
  ];
  assert.deepEqual(
    replies.map(({ status }) => status),
    [200, 404, 400, 401],
  );
  for (const { headers } of replies) {
    assert.equal(headers['access-control-allow-origin'], '*');
    assert.match(headers['access-control-expose-headers'], /ETag.*Retry-After/);
    assert.equal(headers['x-content-type-options'], 'nosniff');
    assert.equal(headers['set-cookie'], undefined);
  }
});

test('a preflight allows the headers that it asks for, with no token', async () => {
  const asked = 'authorization,idempotency-key,if-match';
  const { headers } = await anonymous.request('OPTIONS', '/v1/tokens', undefined, {
    headers: { 'access-control-request-method': 'POST', 'access-control-request-headers': asked },
    expect: 204,
  });
  assert.equal(headers['access-control-allow-headers'], asked);
  assert.match(headers['access-control-allow-methods'], /POST.*DELETE/);
});

test('a token is taken with its scheme in any letter case, and no other scheme is', async () => {
  const { token } = await service.signUp();
  const send = (authorization, expect) =>
    anonymous.post('/v1/tokens', {}, { headers: { authorization }, expect });
  await send(`bEARER   ${token}`, 201);
  for (const wrong of [token, `Basic ${token}`, 'Bearer', `Bearer ${token}x`]) {
    assert.match((await send(wrong, 401)).headers['www-authenticate'], /^Bearer /);
  }
});

test('requests sent together on one connection are answered in order', async () => {
  const answer = await server.raw(
    'GET /v1/nothing HTTP/1.1\r\nHost: x\r\n\r\n' +
      'POST /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{}' +
      'GET /healthz HTTP/1.0\r\n\r\n',
  );
  assert.deepEqual(answer.match(/(?<=^HTTP\/1\.1 )\d+/gm), ['404', '405', '200']);
});

test('a head that a proxy might read otherwise is refused, and its connection closed', async () => {
  const heads = [
    'Content-Length: 2\r\nContent-Length: 0',
    'Content-Length: 2\r\nTransfer-Encoding: chunked',
    'Transfer-Encoding: gzip, chunked',
    'Content-Length : 2',
    'Content-Length: -2',
    'Authorization: Bearer a\r\nAuthorization: Bearer b',
  ];
  for (const head of heads) {
    const answer = await server.raw(`POST /v1/players HTTP/1.1\r\nHost: x\r\n${head}\r\n\r\n{}`);
    // libmicrohttpd 0.9.75 sends the head of its own refusals twice.
    const statuses = [...new Set(answer.match(/(?<=^HTTP\/1\.1 )\d+/gm))].join();
    // Version 1.0 refuses a coding that it does not know by itself, with 501 as RFC 9112 advises.
    assert.match(statuses, head.includes('gzip') ? /^(400|501)$/ : /^400$/, head);
  }
});

test('a URL with a NUL or with broken UTF-8 is refused', async () => {
  for (const target of ['/healthz%00x', '/healthz?a=%00', '/healthz?a=%FF', '/v1/%C0%AF']) {
    assert.equal((await anonymous.get(target, { expect: 400 })).body.code, 'bad_request');
  }
});

test('each request has one log line, under the id that its reply shows', async () => {
  const ada = await service.signUp();
  const reply = await ada.post('/v1/tokens', { scope: 'all' }, { expect: 422 });
  const { time, ms, player, ...line } = await logLineOf(reply);
  assert.deepEqual(line, {
    level: 'info',
    event: 'request',
    request_id: reply.headers['x-request-id'],
    method: 'POST',
    route: '/v1/tokens',
    status: 422,
    code: 'invalid_field',
    bytes: reply.bytes.length,
    client: '127.0.0.1',
  });
  assert.ok(Date.parse(time) > 0 && ms >= 0 && player > 0);
  assert.equal(server.log.split(line.request_id).length, 2);
});

test('the log holds no secret, and nothing else that a client wrote', async () => {
  const password = 'a password of my own';
  const ada = await service.signUp('logged', { password });
  await ada.post('/v1/tokens', {}, { expect: 201 });
  await logLineOf(await anonymous.get(`/v1/%0Aforged?access_token=${ada.token}`));
  for (const secret of [password, ada.token, ada.recovery_code, 'forged']) {
    assert.ok(!server.log.includes(secret), secret);
  }
});

test('the metrics count requests by route and status', async () => {
  const labels = 'method="POST",route="/v1/players"';
  const refusals = `bastide_http_requests_total{${labels},status="409"}`;
  const { name } = await service.signUp();
  assert.equal(await server.metric(refusals), undefined);
  for (let i = 0; i < 3; i++) await anonymous.post('/v1/players', { name }, { expect: 409 });
  await until(async () => (await server.metric(refusals)) === 3);

  const duration = 'bastide_http_request_duration_seconds';
  assert.equal(
    await server.metric(`${duration}_bucket{${labels},le="+Inf"}`),
    await server.metric(`${duration}_count{${labels}}`),
  );
  assert.ok((await server.metric('process_resident_memory_bytes')) > 1e6);
});
