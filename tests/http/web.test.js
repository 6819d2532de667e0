// Serving the web client, and gzip.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { createGame, pathOf, playOn } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const bo = await service.signUp();

test('the client is served under a strict policy, gzipped for those who ask', async () => {
  const { headers } = await bo.get('/games/any', { expect: 200 });
  assert.match(headers['content-security-policy'], /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(headers['content-security-policy'], /unsafe/);
  const plain = await bo.get('/assets/app.js', { expect: 200 });
  const packed = await bo.get('/assets/app.js', { headers: { 'accept-encoding': 'br, gzip' } });
  assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
  await bo.get('/assets/app.js', { headers: { 'if-none-match': plain.headers.etag }, expect: 304 });
  for (const name of ['nothing.js', 'app.js.gz', 'index.html'])
    await bo.get(`/assets/${name}`, { expect: 404 });
});

test('the licences of what is bundled are served with it', async () => {
  const { text } = await bo.get('/assets/licences.txt', { expect: 200 });
  for (const name of ['preact', 'htm', 'd3-zoom', 'fraunces']) {
    assert.match(text, new RegExp(`^${name}$`, 'm'));
  }
});

/** Past the client's check of the contract, which reads no packed body. */
async function fetchWith(encodings, target) {
  const headers = { 'accept-encoding': encodings, authorization: `Bearer ${bo.token}` };
  const response = await fetch(service.server.url + target, { headers });
  const [encoding, vary] = ['content-encoding', 'vary'].map((name) => response.headers.get(name));
  return { encoding, vary, text: await response.text() };
}

test('rulesets, artwork, views and logs are gzipped for those who take it', async () => {
  const game = await playOn(bo, await createGame(bo), { stop: ({ version }) => version > 20 });
  const targets = [
    '/v1/rulesets/carcassonne/tiles',
    '/v1/rulesets/carcassonne/tiles/D.svg',
    ...['', '/log', '/board.svg'].map((rest) => pathOf(game, rest)),
  ];
  for (const target of targets) {
    const plain = await fetchWith('br, gzip;q=0', target);
    assert.equal(plain.encoding, null, target);
    assert.match(plain.vary, /Accept-Encoding/);
    assert.deepEqual(await fetchWith('GZIP; q=0.5', target), { ...plain, encoding: 'gzip' });
  }
});

test('a view that holds a join code is never gzipped', async () => {
  const game = await createGame(bo, {
    seats: ['me', 'open'],
    options: { deck: Array(400).fill('U') },
  });
  const { encoding, text } = await fetchWith('gzip', pathOf(game));
  assert.ok(text.includes(game.join_code) && text.length > 1024);
  assert.equal(encoding, null);
});
