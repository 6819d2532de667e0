// A file that a release exported is verified by every later one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bastide } from '../http/support/programs.js';
import { readExports } from './support/releases.js';

for (const { name, exports } of readExports()) {
  test(`the exports of release ${name} verify`, async () => {
    assert.ok(exports.some(({ origin }) => origin));
    for (const file of exports) {
      const { status, stderr } = await bastide(['verify', '-'], { input: JSON.stringify(file) });
      assert.equal(status, 0, `${file.ruleset}: ${stderr}`);
    }
  });
}
