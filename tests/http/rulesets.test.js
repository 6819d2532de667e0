// What a frontend learns about the games before it plays one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { startService } from './support/service.js';

const service = await startService();
const visitor = await service.signUp();
const get = async (path) => (await visitor.get(`/v1/rulesets${path}`, { expect: 200 })).body;
const { items: rulesets } = await get('');

const ajv = new Ajv({ strictTypes: false, keywords: ['x-choices', 'x-implies'] });

test('every ruleset has JSON Schemas, and a sentence and a default for each option', async () => {
  for (const { name } of rulesets) {
    const { schemas } = await get(`/${name}`);
    for (const schema of Object.values(schemas)) ajv.compile(schema);
    for (const [option, schema] of Object.entries(schemas.options.properties)) {
      assert.match(schema.description, /^[A-Z].*\.$/s, `${name}: ${option}`);
      if ('default' in schema) assert.ok(ajv.validate(schema, schema.default), option);
    }
  }
});

test('the base game has 72 tiles of 24 kinds', async () => {
  const { items } = await get('/carcassonne/tiles');
  const base = items.filter((tile) => tile.set === 'base');
  assert.equal(base.length, 24);
  assert.equal(
    base.reduce((sum, tile) => sum + tile.count, 0),
    72,
  );
  const start = base.find((tile) => tile.id === 'D');
  assert.deepEqual(start.edges, ['city', 'road', 'field', 'road']);
  assert.ok(start.segments.find((segment) => segment.type === 'city').anchor.y < 30);
});

test('a tile is drawn in each rotation, and in no other', async () => {
  const pictures = new Set();
  for (const rotation of [0, 90, 180, 270]) {
    const reply = await visitor.get(`/v1/rulesets/carcassonne/tiles/D.svg?rotation=${rotation}`);
    assert.equal(reply.type, 'image/svg+xml');
    pictures.add(reply.text);
  }
  assert.equal(pictures.size, 4);
  const { body } = await visitor.get('/v1/rulesets/carcassonne/tiles/D.svg?rotation=45');
  assert.match(body.detail, /rotation/);
});

test("a piece takes its seat's colour", async () => {
  const piece = async (seat) =>
    (await visitor.get(`/v1/pieces/follower.svg?seat=${seat}`, { expect: 200 })).text;
  assert.notEqual(await piece(0), await piece(1));
});

test('an unknown name is refused with the nearest known one', async () => {
  const { body } = await visitor.get('/v1/rulesets/carcasonne', { expect: 404 });
  assert.match(body.detail, /carcassonne/);
  await visitor.get('/v1/rulesets/carcassonne/tiles/ZZ.svg', { expect: 404 });
});
