// A program that was written against a release works with every later one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openapi, resolve } from '../http/support/contract.js';
import { breaks } from './support/breaks.js';
import { readReleases } from './support/releases.js';

for (const release of readReleases()) {
  test(`openapi.yaml breaks no client of release ${release.name}`, () => {
    assert.deepEqual(breaks(release.openapi, openapi), []);
  });
}

const partsOf = (document) => ({
  paths: document.paths,
  signUp: document.paths['/v1/players'].post,
  sent: resolve(
    document.paths['/v1/players'].post.requestBody.content['application/json'].schema,
    document,
  ),
  problem: document.components.schemas.Problem,
});

function breaksAfter(change) {
  const changed = structuredClone(openapi);
  change(partsOf(changed));
  return breaks(openapi, changed).join('\n');
}

test('each kind of break is found', () => {
  const needed = { name: 'key', in: 'query', required: true };
  for (const [found, change] of [
    [/GET \/healthz is gone/, ({ paths }) => delete paths['/healthz']],
    [/another operationId/, ({ signUp }) => (signUp.operationId = 'enrol')],
    [/other credentials/, ({ signUp }) => (signUp.security = [{ token: [] }])],
    [/players needs key/, ({ signUp }) => (signUp.parameters = [needed])],
    [/players 201 is gone/, ({ signUp }) => delete signUp.responses[201]],
    [/body needs password/, ({ sent }) => sent.required.push('password')],
    [/body.password is gone/, ({ sent }) => delete sent.properties.password],
    [/name has a lower maxLength/, ({ sent }) => (sent.properties.name.maxLength = 8)],
    [/name takes fewer values/, ({ sent }) => (sent.properties.name.enum = ['ada'])],
    [/\.code is gone/, ({ problem }) => delete problem.properties.code],
    [/may lack code/, ({ problem }) => (problem.required = [])],
    [/status has more types/, ({ problem }) => (problem.properties.status.type = 'string')],
  ]) {
    assert.match(breaksAfter(change), found);
  }
});

test('what only adds is no break', () => {
  const found = breaksAfter(({ paths, signUp, sent, problem }) => {
    paths['/v1/new'] = { post: signUp };
    signUp.parameters = [{ name: 'key', in: 'query' }];
    sent.properties.motto = problem.properties.advice = { type: 'string' };
    problem.required.push('advice');
  });
  assert.equal(found, '');
});
