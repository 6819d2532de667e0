// What each release left behind: a folder of releases/ each, made by ../keep-release.js.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { root } from '../../http/support/programs.js';

const folder = path.join(root, 'tests/promises/releases');
const FILES = { openapi: 'openapi.json.gz', dump: 'database.sql.gz', seen: 'seen.json.gz' };

function read(name) {
  const text = (part) => gunzipSync(readFileSync(path.join(folder, name, FILES[part]))).toString();
  const [openapi, seen] = [JSON.parse(text('openapi')), JSON.parse(text('seen'))];
  return { name, openapi, seen, dump: text('dump') };
}

/** Each has its `name`, its `openapi`, a `dump` of its database, and what its players had `seen`. */
export function readReleases() {
  const releases = readdirSync(folder).map(read);
  assert.ok(releases.length > 0, `${folder} is empty`);
  return releases;
}

export function writeRelease({ name, openapi, seen, dump }) {
  const texts = { openapi: JSON.stringify(openapi), seen: JSON.stringify(seen), dump };
  mkdirSync(path.join(folder, name), { recursive: true });
  for (const [part, file] of Object.entries(FILES)) {
    writeFileSync(path.join(folder, name, file), gzipSync(texts[part], { level: 9 }));
  }
}
