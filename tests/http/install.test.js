// `make install` gives one program that needs nothing else from the checkout.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Client } from './support/client.js';
import { createGame, playOn, shortGame } from './support/games.js';
import { temporaryFolder } from './support/leftovers.js';
import { output, program, root } from './support/programs.js';
import { Server } from './support/server.js';
import { startService } from './support/service.js';

const service = await startService();
const prefix = path.join(temporaryFolder(), 'a prefix');
const built = path.relative(root, program);
const make = (target) =>
  output('make', [target, `PREFIX=${prefix}`, `PROGRAM=${built}`, `--old-file=${built}`]);

test('the installed program serves a game and the web client, and uninstalls', async () => {
  await make('install');
  assert.ok(existsSync(path.join(prefix, 'share/man/man1/bastide.1')));
  assert.ok(existsSync(path.join(prefix, 'share/doc/bastide/docs/hosting.md')));

  const installed = await new Server(service.settings, path.join(prefix, 'bin/bastide')).start();
  const ada = (await service.signUp()).on(installed);
  assert.equal((await playOn(ada, await createGame(ada, shortGame()))).status, 'finished');

  const visitor = new Client(installed);
  const page = await visitor.get('/', { expect: 200 });
  await visitor.get(/<script[^>]* src="([^"]+)"/.exec(page.text)[1], { expect: 200 });
  await installed.stop();

  await make('uninstall');
  assert.equal(await output('find', [prefix, '-type', 'f']), '');
});
