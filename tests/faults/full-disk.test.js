// The database's disk fills up. It is a small tmpfs here, and mounting one takes root.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Database } from '../http/support/database.js';
import { atExit, temporaryFolder } from '../http/support/leftovers.js';
import { startService } from '../http/support/service.js';
import { audit } from './support/audit.js';
import { Crowd } from './support/crowd.js';

const MEGABYTES = 96;
const disk = temporaryFolder();
const ballast = path.join(disk, 'ballast');
const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', disk]);
if (mounted.status === 0) atExit(() => execFileSync('umount', ['--lazy', disk]));
const skip = mounted.status !== 0 && 'this user may not mount a tmpfs';

function fill() {
  assert.throws(() => writeFileSync(ballast, Buffer.alloc(MEGABYTES << 20)), { code: 'ENOSPC' });
}

test('a full disk gives 503, and no damage', { skip }, async (t) => {
  const database = new Database({}, disk);
  const service = await startService({}, database);
  const crowd = await new Crowd(service.servers).arrive(service);

  await t.test('a table cannot grow, and reading goes on', async () => {
    fill();
    await crowd.setback('database_unavailable');
    assert.match(service.server.log, /No space left on device/);
    await service.anonymous.get(`/v1/games/${crowd.games[0].id}`, { expect: 200 });
    rmSync(ballast);
    await crowd.progress();
  });

  await t.test('the write-ahead log cannot grow, which stops PostgreSQL', async () => {
    fill();
    const nextSegment = "SELECT pg_switch_wal(); SELECT pg_logical_emit_message(true, '', '')";
    await assert.rejects(database.sql(nextSegment), /PANIC.*No space left|connection/);
    await crowd.setback('database_unavailable');
    await database.crash();
    rmSync(ballast);
    await database.start();
    await crowd.progress();
  });

  await audit(t, crowd, service);
});
