// `make run` for a user who is not root, in a copy of the checkout as it is built.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { atExit, temporaryFolder } from '../http/support/leftovers.js';
import { output, root } from '../http/support/programs.js';
import { until } from '../http/support/until.js';
import { assertServesAGame } from './support/serving.js';

const NOBODY = 65534;
const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** The program is left out, so that the user links it. */
async function copyOfCheckout() {
  const folder = temporaryFolder();
  const sources = readdirSync(root).filter((name) => !/^(\.|build$)/.test(name));
  const built = ['api', 'db', 'rules', 'web', 'web.stamp'].map((name) => `build/${name}`);
  await output('cp', ['--archive', '--dereference', '--parents', ...sources, ...built, folder]);
  if (user.uid) await output('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
  return folder;
}

test('make run serves a game, and Ctrl-C stops it and its database', async () => {
  const cwd = await copyOfCheckout();
  const env = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: cwd, BASTIDE_LISTEN: '127.0.0.1:0' };
  const make = spawn('make', ['run'], { cwd, env, detached: true, ...user });
  const pressControlC = () => make.exitCode === null && process.kill(-make.pid, 'SIGINT');
  const forget = atExit(pressControlC);
  let said = '';
  for (const stream of [make.stdout, make.stderr]) stream.on('data', (text) => (said += text));

  try {
    const [, url] = await until(() => {
      assert.equal(make.exitCode, null, said);
      return /Play in a browser at (\S+)\//.exec(said);
    });
    await assertServesAGame({ url });
  } finally {
    forget();
    if (pressControlC()) await once(make, 'close');
  }
  assert.ok(existsSync(path.join(cwd, '.data/postgres/data/PG_VERSION')));
  assert.ok(!existsSync(path.join(cwd, '.data/postgres/data/postmaster.pid')));
});
