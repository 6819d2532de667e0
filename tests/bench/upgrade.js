// How long moves wait while today's program migrates a large database that release 1 is serving.
//
//   node tests/bench/upgrade.js [GAMES]
import { Database } from '../http/support/database.js';
import { chooser, createGame, move, playOn } from '../http/support/games.js';
import { output, program } from '../http/support/programs.js';
import { startRelease1 } from '../upgrade/support/release-1.js';
import { printTable, whole } from './measure.js';

const games = Number(process.argv[2] ?? 1e6);
const players = games / 5;
const MOVERS = 4;

const database = await new Database({ fsync: 'on', max_wal_size: '4GB' }).start();
const old = await startRelease1(database);
const ada = await old.signUp();

/** Copies of one finished game. Logs are left out, since no migration names their table. */
async function fill() {
  const model = await playOn(ada, await createGame(ada));
  const numbers = (count) => `generate_series(1, ${count}) AS n`;
  const game = 'left(md5(n::text), 16)';
  const player = `-(n % ${players} + 1)`;
  await database.sql(
    `SET synchronous_commit = off;
     INSERT INTO players (id, name) OVERRIDING SYSTEM VALUE
     SELECT -n, 'copy' || n FROM ${numbers(players)};
     INSERT INTO tokens (player_id, player_name, hash, scope)
     SELECT -n, 'copy' || n, sha256(int8send(n)), 'account' FROM ${numbers(players)};
     INSERT INTO mailboxes (player_id) SELECT -n FROM ${numbers(players)};
     INSERT INTO mail_addresses
     SELECT -n, n || '@example.org', 'confirmed', 'c' || n, 'u' || n, now() FROM ${numbers(players)};
     INSERT INTO games (id, ruleset, public, terms, status, version, turn_version, standing,
                        snapshot, trail)
     SELECT ${game}, ruleset, public, terms, status, version, turn_version, standing, snapshot, trail
     FROM games, ${numbers(games)} WHERE id = '${model.id}' ORDER BY 1;
     INSERT INTO game_players
     SELECT ${game}, ${player}, n, true, false, false FROM ${numbers(games)} ORDER BY 1;
     INSERT INTO notices
     SELECT ${player}, n, now(), 1, 'finished', ${game} FROM ${numbers(games)} ORDER BY 1, 2;
     CHECKPOINT`,
    { timeout: 0 },
  );
}

/** Plays on until `isOver()`. Resolves to the milliseconds that each move took. */
async function keepMoving(isOver) {
  const [player, choose, times] = [await old.signUp(), chooser(), []];
  for (let view; !isOver();) {
    if (!view?.turn) view = await createGame(player, { clock: { per_turn: 3600 } });
    const start = performance.now();
    view = await move(player, view, choose(view.turn.moves));
    times.push(performance.now() - start);
  }
  return times;
}

async function movesDuring(name, work) {
  let isOver = false;
  const movers = Array.from({ length: MOVERS }, () => keepMoving(() => isOver));
  const start = performance.now();
  await work().finally(() => (isOver = true));
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const times = (await Promise.all(movers)).flat();
  return {
    While: name,
    Seconds: seconds,
    Moves: whole(times.length),
    'Slowest ms': whole(Math.max(...times)),
  };
}

await fill();
const env = { DATABASE_URL: database.url };
const rows = [
  await movesDuring('nothing happens', () => output('sleep', ['3'])),
  await movesDuring('migrating', () => output(program, ['migrate'], { env, timeout: 0 })),
];
await old.server.stop();
console.log(`Moves through release 1, with ${whole(games)} games and ${whole(players)} players.\n`);
printTable(rows);
