// A client that a stock generator, openapi-typescript, makes from openapi.yaml.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from '../http/support/leftovers.js';
import { output, root, run } from '../http/support/programs.js';
import { startService } from '../http/support/service.js';

const service = await startService();
const tools = path.join(root, '.ci/node_modules');
const cwd = temporaryFolder();

const tool = (name, args) => run(path.join(tools, '.bin', name), args, { cwd, timeout: 0 });

symlinkSync(tools, path.join(cwd, 'node_modules'));
writeFileSync(path.join(cwd, 'package.json'), '{"type": "module"}');
cpSync(path.join(root, 'tests/promises/client'), cwd, { recursive: true });

const generator = await tool('openapi-typescript', [
  path.join(root, 'openapi.yaml'),
  '-o',
  'generated.ts',
]);
assert.equal(generator.status, 0, generator.stderr);
const flags = '--strict --module nodenext --skipLibCheck --types node'.split(' ');
const compiler = await tool('tsc', [...flags, 'play.ts', 'mistakes.ts']);
const errors = compiler.stdout.split('\n').filter((line) => /^\S/.test(line));

test('a generated client compiles, and plays a game to its end', async () => {
  assert.deepEqual(
    errors.filter((error) => !error.startsWith('mistakes.ts')),
    [],
  );
  const game = JSON.parse(await output('node', ['play.js', service.server.url], { cwd }));
  assert.deepEqual([game.status, game.state.tiles_left], ['finished', 0]);
});

test('the compiler refuses each mistake, and nothing else', () => {
  const lines = readFileSync(path.join(cwd, 'mistakes.ts'), 'utf8').split('\n');
  const refused = errors.flatMap((error) => /^mistakes\.ts\((\d+)/.exec(error)?.[1] ?? []);
  const marked = lines.filter((line) => line.includes('// wrong'));
  assert.ok(marked.some((line) => line.includes('plase_tile')));
  assert.deepEqual(
    [...new Set(refused)].map((number) => lines[number - 1]),
    marked,
  );
});
