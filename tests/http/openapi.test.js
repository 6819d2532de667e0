// openapi.yaml against the route table. Every other test holds real replies against it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDescribed, openapi, operations, resolve } from './support/contract.js';
import { routes } from './support/routes.js';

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
