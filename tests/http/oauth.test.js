// OAuth's rules, request by request. tests/browser/accounts.test.js drives a stock client library.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startService } from './support/service.js';

const service = await startService({ BASTIDE_PUBLIC_URL: 'https://games.example/' });
const { anonymous } = service;
const ada = await service.signUp();

// The example of RFC 7636, appendix B.
const VERIFIER = 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk';
const CHALLENGE = 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM';
const CLIENT = { client_id: 'a frontend', redirect_uri: 'https://Frontend.example/back?x=1' };

function target(changes) {
  const asked = {
    response_type: 'code',
    code_challenge: CHALLENGE,
    code_challenge_method: 'S256',
    ...CLIENT,
    ...changes,
  };
  return `/v1/oauth/authorization?${new URLSearchParams(asked)}`;
}

const consent = async (changes) =>
  new URL((await ada.post(target(changes), '', { expect: 201 })).body.url).searchParams;

async function redeem(code, changes) {
  const sent = {
    grant_type: 'authorization_code',
    code,
    code_verifier: VERIFIER,
    ...CLIENT,
    ...changes,
  };
  return (await anonymous.post('/v1/oauth/token', `${new URLSearchParams(sent)}`)).body;
}

test('consent leads to a token that is listed under the host, and plays but manages nothing', async () => {
  const { body: metadata } = await anonymous.get('/.well-known/oauth-authorization-server');
  const back = await consent({ state: 'a&b=é #', scope: 'read play' });
  assert.deepEqual(
    ['x', 'state', 'iss'].map((name) => back.get(name)),
    ['1', 'a&b=é #', metadata.issuer],
  );
  assert.equal(metadata.token_endpoint, 'https://games.example/v1/oauth/token');

  const { access_token, scope } = await redeem(back.get('code'), { unknown: 'is ignored' });
  const frontend = ada.withToken(access_token);
  assert.equal(scope, 'play');
  await frontend.patch('/v1/me', { preferences: { theme: 'dark' } }, { expect: 200 });
  await frontend.post(target(), '', { expect: 403 });
  assert.equal((await ada.get('/v1/tokens')).body.items.at(-1).label, 'frontend.example');
});

test('a code needs its verifier, client and redirect, and a second use revokes the first', async () => {
  const code = (await consent()).get('code');
  const wrong = [
    { code_verifier: `${VERIFIER}x` },
    { client_id: 'another' },
    { redirect_uri: 'https://frontend.example/back' },
    { code: 'x' },
  ];
  for (const changes of wrong) assert.equal((await redeem(code, changes)).error, 'invalid_grant');
  assert.equal((await redeem(code, { code_verifier: '' })).error, 'invalid_request');
  assert.equal((await redeem(code, { grant_type: 'password' })).error, 'unsupported_grant_type');

  const frontend = ada.withToken((await redeem(code)).access_token);
  await frontend.get('/v1/me', { expect: 200 });
  assert.equal((await redeem(code)).error, 'invalid_grant');
  await frontend.get('/v1/me', { expect: 401 });
});

test('a code expires', async () => {
  const code = (await consent()).get('code');
  await service.database.sql(
    "UPDATE authorization_codes SET expires_at = expires_at - interval '2 minutes'",
  );
  assert.match((await redeem(code)).error_description, /expired/);
});

test('only S256, the code flow and the scopes read and play are offered', async () => {
  const refused = [
    { code_challenge_method: 'plain' },
    { code_challenge: '' },
    { response_type: 'token' },
    { scope: 'account' },
    { scope: 'play admin' },
  ];
  for (const changes of refused) {
    const { body } = await ada.post(target(changes), '', { expect: 422 });
    assert.equal(body.pointer, Object.keys(changes)[0]);
  }
});

test('a redirect is taken only if its host is what a browser would go to', async () => {
  const shown = async (redirect_uri) =>
    (await anonymous.get(target({ redirect_uri }))).body.destination;
  for (const uri of [
    'https://a.example',
    'HTTPS://a.example:8443?x',
    'http://localhost:3000/',
    'http://[::1]/',
  ]) {
    assert.equal(await shown(uri), new URL(uri).host);
  }
  assert.equal(await shown('com.example.app:/done'), 'com.example.app:');
  const unsafe = [
    'http://a.example/',
    'http://localhost.a.example/',
    'https://good.example@a.example/',
    'https://good.example:1@a.example/',
    'https://a.example\\@good.example/',
    'https:///a.example',
    'https://a.example/#x',
    'https://gооd.example/',
    'https://a%2eexample/',
    'javascript:alert(1)',
    'data:text/html,a.b',
    '//a.example',
    '/account',
  ];
  for (const uri of unsafe) assert.equal(await shown(uri), undefined, uri);
});

test('the consent page cannot be framed, or read from another origin', async () => {
  const { headers } = await anonymous.get('/oauth/authorize', { expect: 200 });
  assert.match(headers['content-security-policy'], /frame-ancestors 'none'/);
  assert.deepEqual(
    [headers['x-frame-options'], headers['access-control-allow-origin']],
    ['DENY', undefined],
  );
});
