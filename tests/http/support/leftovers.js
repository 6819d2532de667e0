// What must be cleared away however this process ends, Ctrl-C included.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const chores = new Set();

function clearAway() {
  const due = [...chores].reverse();
  chores.clear();
  due.forEach((chore) => chore());
}

process.on('exit', clearAway);
// node:test ends a file that throws above its first test, and no 'exit' is emitted.
process.on('uncaughtExceptionMonitor', clearAway);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

/** Runs a synchronous chore at exit, the newest first. Returns a function that calls it off. */
export function atExit(chore) {
  chores.add(chore);
  return () => chores.delete(chore);
}

/** A new folder that lasts as long as this process. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'bastide-test-'));
  atExit(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
