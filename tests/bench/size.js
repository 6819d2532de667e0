// What a move, an inbox and the lobby cost as the database grows, and what a finished game weighs.
//
//   node tests/bench/size.js [GAMES…]
import { createGame, playOn, startGame } from '../http/support/games.js';
import { until } from '../http/support/until.js';
import { bareMoves, load, printTable, startDurableService, whole } from './measure.js';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1e3, 1e5, 1e6];
const REQUESTS = 6000;
const BATCH = 20_000;
const MODELS = 10;
const GAMES_A_PLAYER = 20;

const service = await startDurableService();
const { database } = service;
const [ada, bob] = [await service.signUp(), await service.signUp()];
const sql = (statements) => database.sql(statements, { timeout: 0 });

/** Real games, to be copied: of each hundred, 90 are finished, 9 running and one open. */
async function playModels() {
  const start = () => startGame([ada, bob], { visibility: 'public' });
  const stop = ({ version, turn }) => version > 70 && turn.seat === 0;
  const [finished, running] = [[], []];
  for (let i = 0; i < MODELS; i++) {
    finished.push((await playOn([ada, bob], await start())).id);
    running.push((await playOn([ada, bob], await start(), { stop })).id);
  }
  const open = await createGame(ada, { visibility: 'public', seats: ['me', 'open'] });
  const tidying = `SELECT count(*) FROM jobs WHERE subject = ANY ('{${finished}}')`;
  await until(async () => (await sql(tidying)) === '0');
  return Array.from({ length: 100 }, (_, i) =>
    i === 0 ? open.id : (i < 10 ? running : finished)[i % MODELS],
  );
}

/** SQL that copies the models' rows of a table for each row of `copies`, with some changes. */
async function copying(table, key, changes) {
  const names = await sql(`SELECT attname FROM pg_attribute WHERE attrelid = '${table}'::regclass
                           AND attnum > 0 AND NOT attisdropped ORDER BY attnum`);
  const values = names.split('\n').map((name) => ({ [key]: 'copy', ...changes })[name] ?? name);
  return `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT ${values}
          FROM copies JOIN model_${table} ON ${key} = model;`;
}

const TABLES = { games: 'id', game_log: 'game', game_players: 'game', jobs: 'subject' };

/** Copies belong to players of their own, with ids and numbers that no real row will reach. */
async function store(models, from, to) {
  const owner = (column) => `${column} + 1e9::int + n / ${GAMES_A_PLAYER} * 2`;
  const changes = { number: '-n', player: owner('player'), turn_player: owner('turn_player') };
  const inserts = await Promise.all(
    Object.entries(TABLES).map(([table, key]) => copying(table, key, changes)),
  );
  for (let first = from + 1; first <= to; first += BATCH) {
    await sql(`SET synchronous_commit = off;
      SET session_replication_role = replica; -- so that the copies set off no triggers
      CREATE TEMP TABLE copies AS
      SELECT n, left(md5(n::text), 16) AS copy, ('{${models}}'::text[])[n % 100 + 1] AS model
      FROM generate_series(${first}, ${Math.min(to, first + BATCH - 1)}) AS n;
      ANALYZE copies; ${inserts.join('\n')}`);
  }
  await sql('VACUUM ANALYZE; CHECKPOINT');
}

async function costs() {
  const works = {
    Move: ['two-players'],
    Inbox: ['/v1/me/games?turn=mine', ada.token],
    Lobby: ['/v1/games?status=open&limit=10'],
  };
  // The yardstick: a machine's speed changes over a long run.
  const row = { 'pgbench µs': whole((await bareMoves(service, { seconds: 3 })).databaseUs) };
  for (const [name, [work, token]] of Object.entries(works)) {
    const run = await load(service, work, { seconds: 600, requests: REQUESTS, token });
    row[`${name} µs`] = whole(run.serverUs + run.databaseUs);
    row[`${name} ms`] = run.medianMs.toFixed(1);
  }
  return row;
}

/** The bytes that each further copy of one game adds to the tables and their indexes. */
async function weigh(game, first, copies) {
  const sizeOfAll = Object.keys(TABLES).map((table) => `pg_total_relation_size('${table}')`);
  const bytes = async () => Number(await sql(`SELECT ${sizeOfAll.join(' + ')}`));
  const before = await bytes();
  await store(game, first, first + copies);
  return whole(((await bytes()) - before) / copies);
}

const models = await playModels();
for (const [table, key] of Object.entries(TABLES)) {
  await sql(
    `CREATE TABLE model_${table} AS SELECT * FROM ${table} WHERE ${key} = ANY ('{${models}}')`,
  );
}
const only = (some) => Array.from({ length: 100 }, (_, i) => some[i % some.length]);
const finishedBytes = await weigh(only(models.slice(10)), 1e8, 2000);
const runningBytes = await weigh(only(models.slice(1, 10)), 2e8, 2000);
console.log(`With indexes, a finished base game takes ${finishedBytes} bytes,`);
console.log(`and one that is half played ${runningBytes}.\n`);
await sql(`CREATE TEMP TABLE weighed AS SELECT id FROM games WHERE number < 0;
  ${Object.entries(TABLES)
    .map(([table, key]) => `DELETE FROM ${table} WHERE ${key} IN (TABLE weighed);`)
    .join('')}`);

const rows = [];
for (const [i, size] of sizes.entries()) {
  await store(models, sizes[i - 1] ?? 0, size);
  const megabytes = whole((await sql("SELECT pg_database_size('postgres')")) / 1e6);
  rows.push({ Games: whole(size), MB: megabytes, ...(await costs()) });
  console.error(`Measured with ${whole(size)} games.`);
}
await service.stop();
console.log('CPU of server and database for one request, and its median time.\n');
printTable(rows);
