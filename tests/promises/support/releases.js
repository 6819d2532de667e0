// What each release left behind, in a folder of releases/ each. The scripts ../keep-*.js write it.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { root } from '../../http/support/programs.js';

const folder = path.join(root, 'tests/promises/releases');
const RELEASE_FILES = { openapi: 'openapi.json.gz', dump: 'database.sql.gz', seen: 'seen.json.gz' };
const PHASE_FILES = { dump: 'phases.sql.gz', seen: 'phases.json.gz' };
const EXPORT_FILES = { exports: 'exports.json.gz' };

// These change with time alone, or whenever the sample is read.
const MOVING = ['deadline', 'expires_at', 'deviation', 'last_used'];
// These also come and go with the time of day, so only their presence in an answer is compared.
const PASSING = ['quiet_until'];

const isJson = (file) => file.endsWith('.json.gz');

function readAll(files) {
  const names = readdirSync(folder);
  assert.ok(names.length > 0, `${folder} is empty`);
  return names.map((name) => {
    const parts = Object.entries(files).map(([part, file]) => {
      const text = gunzipSync(readFileSync(path.join(folder, name, file))).toString();
      return [part, isJson(file) ? JSON.parse(text) : text];
    });
    return { name, ...Object.fromEntries(parts) };
  });
}

function write(files, { name, ...parts }) {
  mkdirSync(path.join(folder, name), { recursive: true });
  for (const [part, file] of Object.entries(files)) {
    const text = isJson(file) ? JSON.stringify(parts[part]) : parts[part];
    writeFileSync(path.join(folder, name, file), gzipSync(text, { level: 9 }));
  }
}

/** Each has its `name`, its `openapi`, a `dump` of its database, and what its players had `seen`. */
export const readReleases = () => readAll(RELEASE_FILES);
export const writeRelease = (release) => write(RELEASE_FILES, release);

/** Each has its `name`, a `dump` with a game in every phase, and what their player had `seen`. */
export const readPhases = () => readAll(PHASE_FILES);
export const writePhases = (phases) => write(PHASE_FILES, phases);

/** Each has its `name` and its `exports`. */
export const readExports = () => readAll(EXPORT_FILES);
export const writeExports = (exports) => write(EXPORT_FILES, exports);

/** An answer of `now` without the fields that were added since an answer of `then`. */
export function asFarAs(then, now) {
  if (Array.isArray(then) && Array.isArray(now)) return now.map((one, i) => asFarAs(then[i], one));
  if (!then || !now || typeof then !== 'object') return now;
  const followsTheClock = (key) =>
    PASSING.includes(key) ? key in now : MOVING.includes(key) && now[key];
  const field = (key) => (followsTheClock(key) ? then[key] : asFarAs(then[key], now[key]));
  return Object.fromEntries(Object.keys(then).map((key) => [key, field(key)]));
}
