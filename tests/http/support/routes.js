// The server's route table, read from its source.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './programs.js';

const source = readFileSync(path.join(root, 'api/commands/routes.c'), 'utf8');
const ROW = /\{"([A-Z]+)",\s+"([^"]+)",\s+\w+,\s+SCOPE_(\w+),\s+([^}]+)\}/g;

/** Each as `{method, pattern, scope, flags}`, such as `'GET', '/v1/me', 'read', []`. */
export const routes = [...source.matchAll(ROW)].map(([, method, pattern, scope, flags]) => ({
  method,
  pattern,
  scope: scope.toLowerCase(),
  flags: flags.match(/\w{2,}/g) ?? [],
}));

assert.equal(routes.length, source.match(/^ +\{"/gm).length, 'a row of the table was not read');
