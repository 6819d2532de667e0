// The catalogue has a player's sentence for whatever the program can refuse, and words for every
// option. No browser is needed to read it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { problemText } from '../../web/api/problem.js';
import * as say from '../../web/words/en.js';
import { startService } from '../http/support/service.js';
import { codes, reasons } from './support/problem-names.js';

const service = await startService();

const lacking = (names, ...sentences) =>
  [...names]
    .filter(([name]) => !sentences.some((part) => name in part))
    .map(([name, path]) => `${name} in ${path}`);

test('every code and reason in the source has a sentence', () => {
  assert.ok(codes.has('rate_limited') && reasons.has('edge_mismatch') && reasons.has('broken_log'));
  assert.deepEqual(lacking(codes, say.problems), []);
  assert.deepEqual(lacking(reasons, say.reasons, say.refusals), []);
});

test('no sentence holds a name of the API, or a wait in bare seconds', () => {
  const numbers = { limit: 5, period: 86400, retryAfter: 17281 };
  const facts = [
    ...Object.keys(say.problems).map((code) => ({ code })),
    ...Object.keys(say.reasons).map((reason) => ({ reason })),
    ...Object.keys(say.wrongFields).map((pointer) => ({ code: 'invalid_field', pointer })),
  ];
  for (const fact of facts) {
    const text = problemText({ ...numbers, ...fact });
    assert.match(text, /^[A-Z].*\.$/);
    assert.doesNotMatch(text, /[a-z]_[a-z]|\d{4}|undefined|\/v1|Bearer/);
  }
  assert.match(problemText({ code: 'rate_limited', ...numbers }), / in 4 hours 49 minutes\.$/);
  assert.equal(problemText({ code: 'of_a_later_release' }), say.problems.internal_error);
});

test('every type of notice has a name', async () => {
  const { channels } = (
    await (await service.signUp()).get('/v1/me/notice-settings', { expect: 200 })
  ).body;
  const types = Object.keys(channels.webhook);
  assert.ok(types.includes('your_turn'));
  assert.deepEqual(
    types.filter((type) => say.noticeChoices.type(type) === type),
    [],
  );
});

test('every ruleset, option and choice has its words', async () => {
  const read = async (path) => (await service.anonymous.get(`/v1/rulesets${path}`)).body;
  for (const { name } of (await read('')).items) {
    assert.ok(say.rulesets[name], name);
    const { properties } = (await read(`/${name}`)).schemas.options;
    for (const [option, schema] of Object.entries(properties)) {
      const words = say.options[`${name}.${option}`] ?? say.options[option];
      const values = (schema.uniqueItems ? schema.items.enum : schema.enum) ?? [];
      assert.ok(words, `${name}.${option}`);
      assert.deepEqual(
        values.filter((value) => !words.choices?.[value]),
        [],
      );
    }
  }
});
