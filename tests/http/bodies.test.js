// Bodies as people send them give the same result as clean ones, and bad ones change nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { startService } from './support/service.js';

const service = await startService();
const { anonymous, database } = service;

const utf16 = (text) => Buffer.from(text, 'utf16le');
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (one) => one.codePointAt(0)).buffer);
const typed = (type) => ({ 'content-type': type });

const DISPLAY_NAME = 'Zoë 🏰 <b>\'";--';
const forms = {
  'no Content-Type': [(json) => json],
  "curl's Content-Type": [(json) => json, typed('application/x-www-form-urlencoded')],
  'a wrong charset': [(json) => json, typed('text/plain; charset=ISO-8859-1')],
  'a byte-order mark': [(json) => `\uFEFF${json}`],
  CRLF: [(json) => `\r\n${json.replaceAll('\n', '\r\n')}\r\n`],
  'UTF-16 with a mark': [(json) => utf16(`\uFEFF${json}\r\n`)],
  'UTF-16 without one': [utf16],
  'big-endian UTF-16': [(json) => utf16(`\uFEFF${json}`).swap16()],
  'UTF-32': [(json) => utf32(`\uFEFF${json}`)],
  'capital letters': [(json) => json.replace(/"\w+":/g, (key) => key.toUpperCase())],
  escapes: [(json) => json.replace('ë', '\\u00EB').replace('🏰', '\\ud83c\\udff0')],
  'a null field': [(json) => json.replace('{', '{"password": null,')],
  chunks: [(json) => json, { 'transfer-encoding': 'chunked' }],
  'Expect: 100-continue': [(json) => json, { expect: '100-continue' }],
};

for (const [index, [form, [encode, headers]]] of Object.entries(forms).entries()) {
  test(`a body with ${form} is read as a clean one`, async () => {
    const player = { name: `form${index}`, display_name: DISPLAY_NAME };
    const bytes = encode(JSON.stringify(player, null, 2));
    await anonymous.post('/v1/players', bytes, { headers, expect: 201 });
    const stored = `SELECT name, display_name FROM players WHERE name = '${player.name}'`;
    assert.deepEqual(await database.rows(stored), [player]);
  });
}

test('Windows-1252 is read when it is declared, and never guessed', async () => {
  const bytes = Buffer.from('{"name": "windows", "display_name": "Zo\xEB \x80"}', 'latin1');
  const refused = await anonymous.post('/v1/players', bytes, { expect: 400 });
  assert.match(refused.body.detail, /Byte 40 .* charset=windows-1252/);
  const headers = typed('application/json; charset=windows-1252');
  const { body } = await anonymous.post('/v1/players', bytes, { headers, expect: 201 });
  assert.equal(body.display_name, 'Zoë €');
});

const nested = (depth) => `{"name": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
const bad = [
  ['that is empty', '', 'missing_field', /name must be given/, '/name'],
  ['cut short', '{"name": "ada"', 'unreadable_body', /line 1, column 14/],
  ['followed by another', '{"name": "ada"} {}', 'unreadable_body', /end of file expected/],
  ['that a shell unquoted', '{name:ada}', 'unreadable_body', /your shell/],
  ['with curly quotes', '{“name”: “ada”}', 'unreadable_body', /Curly quotes/],
  ['that is a form', 'name=ada', 'unreadable_body', /looks like a form/],
  ['with a field twice', '{"name": "ab", "name": "cd"}', 'unreadable_body', /each field once/],
  ['with a field in two cases', '{"name": "ab", "NAME": "cd"}', 'invalid_field', /twice/, '/name'],
  ['with a NUL', '{"name": "ada"}\0', 'unreadable_body', /NUL/],
  ['with an escaped NUL', '{"name": "ada\\u0000x"}', 'unreadable_body', /NUL/],
  ['with half a surrogate', '{"name": "\\ud83c"}', 'unreadable_body', /invalid Unicode/],
  ['of broken UTF-16', utf16('{"name": "ada"}').subarray(0, 29), 'unreadable_body', /UTF-16/],
  ['that is a list', '[]', 'invalid_field', /must be a JSON object/],
  ['with a number for text', '{"name": 7}', 'invalid_field', /must be a string/, '/name'],
  ['with a huge integer', `{"name": ${'9'.repeat(30)}}`, 'invalid_field', /string/, '/name'],
  ['with a huge real', '{"name": 1e999}', 'invalid_field', /too large/],
  ['with a line break', '{"name": "a\\nb"}', 'invalid_field', /one line/, '/name'],
  ['with a misspelt field', '{"nmae": "ada"}', 'unknown_field', /Did you mean "name"/, '/nmae'],
  ['with an odd field', '{"a/b~": 1}', 'unknown_field', /no field "a\/b~"/, '/a~1b~0'],
  ['32 levels deep', nested(32), 'invalid_field', /must be a string/, '/name'],
  ['33 levels deep', nested(33), 'unreadable_body', /32 levels/],
  ['100,000 levels deep', nested(100_000), 'unreadable_body', /32 levels/],
];

test('a bad body is refused with its cause, and changes nothing', async (t) => {
  const players = () => database.sql('SELECT count(*) FROM players');
  const before = await players();
  for (const [what, bytes, code, detail, pointer] of bad) {
    await t.test(`a body ${what}`, async () => {
      const expect = code === 'unreadable_body' ? 400 : 422;
      const { body } = await anonymous.post('/v1/players', bytes, { expect });
      assert.deepEqual([body.code, body.pointer], [code, pointer]);
      assert.match(body.detail, detail);
    });
  }
  assert.equal(await players(), before);
});

test('a compressed body is refused', async () => {
  const options = { headers: { 'content-encoding': 'gzip' }, expect: 415 };
  await anonymous.post('/v1/players', gzipSync('{"name": "packed"}'), options);
});

test('brackets inside a string do not count as depth', async () => {
  const player = { name: 'brackets', display_name: `\\"${'['.repeat(33)}` };
  const { body } = await anonymous.post('/v1/players', player, { expect: 201 });
  assert.equal(body.display_name, player.display_name);
});
