// A client that a stock generator, openapi-typescript, makes from openapi.yaml.
import assert from 'node:assert/strict';
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from '../http/support/leftovers.js';
import { output, root, run } from '../http/support/programs.js';
import { startService } from '../http/support/service.js';

const service = await startService();
const tools = path.join(root, '.ci/node_modules');
const cwd = temporaryFolder();

async function tool(name, args) {
  const { status, stdout, stderr } = await run(path.join(tools, '.bin', name), args, { cwd });
  assert.equal(status, 0, stdout + stderr);
}

test('a generated client compiles, and plays a game to its end', async () => {
  symlinkSync(tools, path.join(cwd, 'node_modules'));
  writeFileSync(path.join(cwd, 'package.json'), '{"type": "module"}');
  copyFileSync(path.join(root, 'tests/promises/client/play.ts'), path.join(cwd, 'play.ts'));

  const description = path.join(root, 'openapi.yaml');
  await tool('openapi-typescript', [
    description,
    '--default-non-nullable=false',
    '-o',
    'generated.ts',
  ]);
  await tool('tsc', '--strict --module nodenext --skipLibCheck --types node play.ts'.split(' '));
  const game = JSON.parse(await output('node', ['play.js', service.server.url], { cwd }));
  assert.deepEqual([game.status, game.state.tiles_left], ['finished', 0]);
});
