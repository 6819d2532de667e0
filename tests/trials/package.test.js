// The Debian package, installed on this machine and removed again. It takes root.
import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Database } from '../http/support/database.js';
import { temporaryFolder } from '../http/support/leftovers.js';
import { output, program, root } from '../http/support/programs.js';
import { Server } from '../http/support/server.js';
import { assertServesAGame } from './support/serving.js';

/** There may be no systemd, so this stands in for it: the unit's command, as the unit's user. */
function unitAsScript() {
  const unit = readFileSync('/lib/systemd/system/bastide.service', 'utf8');
  const [user, command] = ['User', 'ExecStart'].map((key) => unit.match(`\n${key}=(.*)`)[1]);
  const script = path.join(temporaryFolder(), 'start');
  const start = `setpriv --reuid ${user} --regid ${user} --clear-groups --no-new-privs ${command}`;
  writeFileSync(script, `#!/bin/sh\nexec ${start}\n`, { mode: 0o755 });
  return script;
}

test('the installed package serves a game as its own user', async (t) => {
  assert.equal(process.getuid(), 0, 'Only root can install a package.');
  assert.ok(!existsSync('/etc/bastide'), 'Bastide is installed here, and this would remove it.');
  const version = (await output(program, ['--version'])).split(' ').pop();
  const architecture = await output('dpkg', ['--print-architecture']);
  const file = path.join(root, `build/bastide_${version}_${architecture}.deb`);
  t.after(() => output('dpkg', ['--purge', 'bastide']));
  await output('dpkg', ['--install', file]);
  assert.match(await output('dpkg', ['--listfiles', 'bastide']), /doc\/bastide\/copyright/);

  const database = await new Database().start();
  chmodSync(database.socketFolder, 0o755);
  const server = await new Server({ DATABASE_URL: database.url }, unitAsScript()).start();
  await assertServesAGame(server);
  await server.stop();
});
