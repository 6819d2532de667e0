// How long a Swiss of 1,000 players takes to pair a round, and to start its games.
import { createTournament, tournamentPath } from '../http/support/tournaments.js';
import { until } from '../http/support/until.js';
import { startDurableService } from './measure.js';

const PLAYERS = 1000;
const ROUNDS = 10;

const service = await startDurableService();
const { database } = service;
const host = await service.signUp();
const cup = await createTournament(host, [], { rounds: ROUNDS });
await database.sql(`
  WITH added AS (INSERT INTO players (name) SELECT 'entrant' || n FROM generate_series(1, ${PLAYERS}) AS n RETURNING id),
    boxes AS (INSERT INTO mailboxes (player_id) SELECT id FROM added)
  INSERT INTO tournament_players (tournament, player, seed) SELECT '${cup.id}', id, id FROM added`);

const number = async (query) => Number(Object.values((await database.rows(query))[0])[0]);

/** Resolves to the seconds from `start` until the query gives that number. */
async function secondsUntil(start, query, wanted) {
  await until(async () => (await number(query)) === wanted, query);
  return ((performance.now() - start) / 1000).toFixed(2);
}

const made = (round) =>
  `SELECT count(*) FROM tournament_games JOIN games USING (id) WHERE round = ${round}`;

const BUSY_JOBS = 'SELECT count(*) FROM jobs WHERE lease IS NOT NULL OR run_at <= now()';

// The games are not played. They are removed, and seeded results go straight into the tournament.
const decide = (round) => `
  SELECT setseed(${round / 100});
  DELETE FROM jobs WHERE kind = 'upkeep';
  DELETE FROM games;
  UPDATE tournament_games SET margin = 1 + random() * 30, outcome = 'first' WHERE round = ${round};
  UPDATE tournament_games SET margin = -margin, outcome = 'second' WHERE round = ${round} AND random() < 0.5;
  SELECT schedule_job('tournament', '${cup.id}', now())`;

console.log('Round  Paired after (s)  All games started after (s)');
for (let round = 1; round <= ROUNDS; round++) {
  await secondsUntil(0, BUSY_JOBS, 0);
  if (round > 1) await database.sql(decide(round - 1));
  const start = performance.now();
  const asked = round === 1 && host.post(tournamentPath(cup, '/start'), {}, { expect: 200 });
  const paired = await secondsUntil(start, 'SELECT round FROM tournaments', round);
  const started = await secondsUntil(start, made(round), PLAYERS / 2);
  await asked;
  console.log(`${String(round).padStart(5)}  ${paired.padStart(16)}  ${started.padStart(27)}`);
}
await service.stop();
await database.stop();
