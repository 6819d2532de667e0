// What the service's benchmarks share: a durable service, loads for it, and what they cost.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Database, postgresProgram } from '../http/support/database.js';
import { temporaryFolder } from '../http/support/leftovers.js';
import { output, root } from '../http/support/programs.js';
import { Deployment } from '../http/support/deployment.js';

export const CLIENTS = 16;
const TICKS_A_SECOND = Number(await output('getconf', ['CLK_TCK']));

/** A server with its default settings, on a PostgreSQL with its own: `fsync` is on. */
export async function startDurableService() {
  const service = new Deployment(await new Database({ fsync: 'on' }).start());
  await service.addServer();
  return service;
}

/** The CPU seconds of a process and of the children that it has waited for. */
export function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').pop().split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
}

async function databaseCpuSeconds(database) {
  const pids = await database.pids();
  try {
    return pids.reduce((sum, pid) => sum + cpuSeconds(pid), 0);
  } catch (error) {
    if (error.code !== 'ENOENT' && error.code !== 'ESRCH') throw error;
    return databaseCpuSeconds(database); // one has just ended, and now counts with its parent
  }
}

function megabytes(server, field) {
  const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) / 1024;
}

export const residentMegabytes = (server) => megabytes(server, 'VmRSS');
export const peakMegabytes = (server) => megabytes(server, 'VmHWM');

/** Runs a load, and adds its rate and the microseconds of CPU that one request took. */
export async function costed({ server, database }, runLoad) {
  const before = [cpuSeconds(server.pid), await databaseCpuSeconds(database)];
  const result = await runLoad();
  const each = (seconds) => (seconds * 1e6) / result.count;
  return {
    ...result,
    rate: result.count / result.seconds,
    serverUs: each(cpuSeconds(server.pid) - before[0]),
    databaseUs: each((await databaseCpuSeconds(database)) - before[1]),
    clientUs: each(result.cpuSeconds),
  };
}

/** Runs load.c until the seconds or the requests are used up. */
export function load(service, work, { seconds, requests = 5e6, clients = CLIENTS, token }) {
  const { port } = new URL(service.server.url);
  const args = [port, clients, seconds, requests, work, ...(token ? [token] : [])].map(String);
  const generator = path.join(root, 'build/tests/bench/load');
  return costed(service, async () => JSON.parse(await output(generator, args, { timeout: 0 })));
}

const BARE_TABLES = `
  DROP TABLE IF EXISTS bare_games, bare_log;
  CREATE TABLE bare_games (id int PRIMARY KEY, version int, snapshot bytea) WITH (fillfactor = 70);
  CREATE TABLE bare_log (game int, version int, entry bytea, PRIMARY KEY (game, version));
  INSERT INTO bare_games
  SELECT id, 0, repeat('x', 300)::bytea FROM generate_series(0, ${CLIENTS * 100}) id;`;

const BARE_MOVE = `
  \\set id :client_id * 100 + random(0, 99)
  SELECT version, snapshot FROM bare_games WHERE id = :id \\gset
  WITH moved AS (UPDATE bare_games SET version = version + 1, snapshot = :snapshot
                 WHERE id = :id AND version = :version RETURNING id, version)
  INSERT INTO bare_log SELECT id, version, '${'x'.repeat(40)}' FROM moved;`;

/** The least that a move can cost: pgbench reads a row, then updates it and inserts another. */
export async function bareMoves(service, { seconds, clients = CLIENTS }) {
  const script = path.join(temporaryFolder(), 'move.sql');
  const flags = ['-n', '-M', 'prepared', '-j', 2, '-c', clients, '-T', seconds, '-f', script];
  const command = [postgresProgram('pgbench'), ...flags.map(String), service.database.url];
  writeFileSync(script, BARE_MOVE);
  await service.database.sql(BARE_TABLES);

  return costed(service, async () => {
    const timed = 'TIMEFORMAT="cpu %U %S"; { time "$@"; } 2>&1';
    const text = await output('bash', ['-c', timed, 'bash', ...command], {
      env: { LC_ALL: 'C' },
      timeout: 0,
    });
    const count = Number(/actually processed: (\d+)/.exec(text)[1]);
    const [, user, system] = /^cpu (\S+) (\S+)/m.exec(text).map(Number);
    return { count, seconds: count / /tps = (\S+)/.exec(text)[1], cpuSeconds: user + system };
  });
}

export const whole = (number) => Math.round(number).toLocaleString('en');

/** Prints objects with the same keys as a Markdown table. */
export function printTable(rows) {
  const names = Object.keys(rows[0]);
  const lines = [names, ...rows.map((row) => names.map((name) => String(row[name] ?? '')))];
  const widths = names.map((_, i) => Math.max(...lines.map((cells) => cells[i].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const cells of lines) {
    console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
  }
  console.log();
}
