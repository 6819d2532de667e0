// openapi.yaml against the route table and the rulesets. Every other test holds real replies against it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { withCurrentRulesets } from '../../scripts/ruleset-schemas.js';
import {
  assertDescribed,
  openapi,
  openapiText,
  operations,
  readWholeOpenapi,
  resolve,
} from './support/contract.js';
import { createGame, logOf, playOn, viewOf } from './support/games.js';
import { routes } from './support/routes.js';
import { startService } from './support/service.js';

const service = await startService();

const nameOf = ({ method, pattern }) => `${method} ${pattern.replace('...}', '}')}`;
const described = new Map(operations.map((operation) => [nameOf(operation), operation]));

// Outside /v1 the web client's pages and files need no description.
const api = routes.filter(
  (route) => route.pattern.startsWith('/v1/') || described.has(nameOf(route)),
);

/** The names of the API's routes for which `isWrong(route, operation)`. */
const faulty = (isWrong) =>
  api
    .filter((route) => described.has(nameOf(route)))
    .filter((route) => isWrong(route, described.get(nameOf(route))))
    .map(nameOf);

test('it describes every route, and no other', () => {
  assert.deepEqual([...described.keys()].sort(), api.map(nameOf).sort());
});

test('it gives each route the scope that the route needs', () => {
  const scopeOf = ({ security = openapi.security }) =>
    security.every(({ token }) => token) && security.length > 0
      ? (security[0].token[0] ?? 'read')
      : 'none';
  assert.deepEqual(
    faulty((route, operation) => scopeOf(operation) !== route.scope),
    [],
  );
});

test('it says which routes wait and which stream', () => {
  const waits = ({ parameters }) => parameters.some(({ name }) => name === 'wait');
  const streams = ({ responses }) =>
    'text/event-stream' in (resolve(responses[200])?.content ?? {});
  assert.deepEqual(
    faulty(
      ({ flags }, operation) =>
        flags.includes('ROUTE_WAITS') !== waits(operation) ||
        flags.includes('ROUTE_STREAMS') !== streams(operation),
    ),
    [],
  );
});

test('its generated end is current', async () => {
  const current = await withCurrentRulesets(openapiText, service.server.url);
  assert.ok(current === openapiText, 'A ruleset has changed. Run `make openapi`.');
});

test('a game of each ruleset fits its generated schemas, and no other ruleset’s', async () => {
  const ajv = new Ajv({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    inlineRefs: false,
  });
  ajv.addSchema(readWholeOpenapi(), 'openapi');
  const fits = (name, value) => ajv.validate(`openapi#/components/schemas/${name}`, value);
  const ada = await service.signUp();
  for (const { name, min_seats } of (await ada.get('/v1/rulesets')).body.items) {
    const game = await createGame(ada, { ruleset: name, seats: Array(min_seats).fill('me') });
    await playOn(ada, game, { stop: ({ version }) => version > 12 });
    const view = await viewOf(ada, game, '?include=features,labels');
    assert.ok(fits('Game', { ...view, entries: await logOf(ada, game) }), ajv.errorsText());
    assert.ok(!fits('Game', { ...view, ruleset: name === 'zilch' ? 'paris' : 'zilch' }), name);
  }
});

test('no field has a `default`, which generators would make a required one', () => {
  const hasDefault = (schema) => /"default":/.test(JSON.stringify(schema));
  const names = Object.entries(openapi.components.schemas).filter(([, schema]) =>
    hasDefault(schema),
  );
  assert.deepEqual(
    names.map(([name]) => name),
    [],
    'Write x-default.',
  );
});

test('the check of replies can fail', () => {
  const health = { status: 200, type: 'application/json', headers: {}, text: '{}' };
  const check = (target, changes) => () =>
    assertDescribed('GET', target, { ...health, ...changes });
  check('/healthz', { body: { status: 'ok', version: '1' } })();
  assert.throws(check('/healthz', { body: { status: 'ok' } }), /version/);
  assert.throws(check('/healthz', { status: 201 }), /not in openapi/);
  assert.throws(check('/healthz', { type: 'text/html' }), /unlike openapi/);
  assert.throws(check('/v1/nothing'), /no such route/);
});
