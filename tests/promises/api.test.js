// A program that was written against a release works with every later one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { rulesetComponents } from '../../scripts/ruleset-schemas.js';
import { readWholeOpenapi, resolve } from '../http/support/contract.js';
import { breaks } from './support/breaks.js';
import { readReleases } from './support/releases.js';

const openapi = readWholeOpenapi();

/** Release 1 gave its rulesets' schemas only at /v1/rulesets/{name}, so those answers are kept. */
function promisedBy({ name, openapi: document }) {
  if (name !== '1') return document;
  const kept = readFileSync(new URL('rulesets-of-release-1.json.gz', import.meta.url));
  Object.assign(document.components.schemas, rulesetComponents(JSON.parse(gunzipSync(kept))));
  return document;
}

for (const release of readReleases()) {
  test(`openapi.yaml breaks no client of release ${release.name}`, () => {
    assert.deepEqual(breaks(promisedBy(release), openapi), []);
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
  schemas: document.components.schemas,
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

test("a break in a ruleset's options, moves, state or events is found", () => {
  const first = (schema) => schema.oneOf[0];
  for (const [found, change] of [
    [/ZilchState is gone/, (all) => delete all.ZilchState],
    [/ParisState.pack is gone/, (all) => delete all.ParisState.properties.pack],
    [/target has another default/, (all) => (all.ZilchOptions.properties.target['x-default'] = 1)],
    [/version takes fewer values/, (all) => all.ParisOptions.properties.version.enum.pop()],
    [/ZilchMove.type takes fewer values/, (all) => all.ZilchMove.oneOf.shift()],
    [/CastleMove needs tile/, (all) => first(all.CastleMove).required.push('tile')],
    [/CityEvent may lack text/, (all) => all.CityEvent.oneOf.forEach((one) => one.required.pop())],
  ]) {
    assert.match(
      breaksAfter(({ schemas }) => change(schemas)),
      found,
    );
  }
});

test('what only adds is no break', () => {
  const found = breaksAfter(({ paths, signUp, sent, problem, schemas }) => {
    schemas.ZilchMove.oneOf.push({ properties: { type: { const: 'wink' } } });
    schemas.ZilchState.properties.mood = { type: 'string' };
    paths['/v1/new'] = { post: signUp };
    signUp.parameters = [{ name: 'key', in: 'query' }];
    sent.properties.motto = problem.properties.advice = { type: 'string' };
    problem.required.push('advice');
  });
  assert.equal(found, '');
});
