// A throwaway PostgreSQL, which a test may query, stop and crash.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { atExit, temporaryFolder } from './leftovers.js';
import { output, root } from './programs.js';
import { until } from './until.js';

const script = path.join(root, 'scripts/postgres.sh');
const programs = execFileSync(script, ['programs'], { encoding: 'utf8' }).trim();

/** The path of one of PostgreSQL's programs, such as pg_dump. */
export const postgresProgram = (name) => path.join(programs, name);

export class Database {
  /** The value for DATABASE_URL. It stays the same over restarts. */
  url = '';

  /** `settings` are PostgreSQL's own. Without fsync only a crash of the machine loses data. */
  constructor(settings = {}, folder = temporaryFolder()) {
    this.settings = { fsync: 'off', ...settings };
    this.folder = folder;
    atExit(() => execFileSync(script, ['crash', folder]));
  }

  async start() {
    const settings = Object.entries(this.settings).map((pair) => pair.join('='));
    this.url = await output(script, ['start', this.folder, ...settings]);
    return this;
  }

  get socketFolder() {
    return new URL(this.url).searchParams.get('host');
  }

  /** The URL of another database in the same PostgreSQL. */
  urlOf(name) {
    return this.url.replace('///postgres?', `///${name}?`);
  }

  async stop() {
    await output(script, ['stop', this.folder]);
  }

  async crash() {
    await output(script, ['crash', this.folder]);
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Starts as a copy that follows `primary`. */
  async follow(primary) {
    await output(script, ['standby', this.folder, primary.url]);
    return this.start();
  }

  async promote() {
    await output(script, ['promote', this.folder]);
  }

  /** Resolves to the ids of its processes, the postmaster's first. */
  async pids() {
    const master = parseInt(readFileSync(path.join(this.folder, 'data/postmaster.pid'), 'utf8'));
    const children = await output('pgrep', ['-P', String(master)]);
    return [master, ...children.split('\n').map(Number)];
  }

  /** Stops all of its processes where they stand, for as long as `work` takes. */
  async whileFrozen(work) {
    const signal = (pids, name) => {
      for (const pid of pids) {
        try {
          process.kill(pid, name);
        } catch (error) {
          if (error.code !== 'ESRCH') throw error;
        }
      }
    };
    signal((await this.pids()).slice(0, 1), 'SIGSTOP'); // first, so that it starts no more
    const pids = await this.pids();
    const thaw = () => signal(pids, 'SIGCONT');
    const forget = atExit(thaw);
    signal(pids, 'SIGSTOP');
    await work().finally(() => (thaw(), forget()));
  }

  /** Holds a lock on a table for as long as `work` takes. */
  whileLocked(table, mode, work) {
    return this.whileHolding(`LOCK ${table} IN ${mode} MODE`, work);
  }

  /** Holds the locks that a statement takes for as long as `work` takes. */
  async whileHolding(statement, work) {
    const holding = `BEGIN; ${statement}; SELECT pg_sleep(600)`;
    const held = this.sql(holding, { timeout: 0 }).catch(() => {});
    const holder = "FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
    await until(() => this.sql(`SELECT pid ${holder}`));
    await work().finally(() => this.sql(`SELECT pg_terminate_backend(pid) ${holder}`));
    await held;
  }

  /** Resolves to the whole database as SQL. */
  dump() {
    return output(postgresProgram('pg_dump'), ['--no-owner', '-d', this.url]);
  }

  /** Runs statements. Resolves to what they print: a line a row, with `|` between columns. */
  sql(statements, options) {
    const flags = ['-XqAt', '-v', 'ON_ERROR_STOP=1', '-d', this.url];
    return output(postgresProgram('psql'), flags, { input: statements, ...options });
  }

  /** Resolves to the rows of a SELECT, as objects. */
  async rows(query) {
    return JSON.parse(await this.sql(`SELECT coalesce(json_agg(r), '[]') FROM (${query}) r`));
  }
}
