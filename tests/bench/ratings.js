// What a profile and the leaders cost among many results, and how fast results are rated.
//
//   node tests/bench/ratings.js [RESULTS]
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { costed, printTable, startDurableService, whole } from './measure.js';

const [results = 1e6] = process.argv.slice(2).map(Number);
const games = results / 2;
const players = Math.max(Math.round(results / 50), 10);
const REQUESTS = 500;

const service = await startDurableService();
const { anonymous, database } = service;
const busiest = await service.signUp('busiest');

// The busiest player has a seat in every tenth game. The games lie evenly over the last year.
await database.sql(
  `SELECT setseed(0.5);
  INSERT INTO players (name) SELECT 'player' || n FROM generate_series(2, ${players}) AS n;
  CREATE TEMPORARY TABLE played AS
  SELECT lpad(n::text, 16, '0') AS game, n, n % 3 > 0 AS public, 1 + (random() < 0.5)::int AS rank,
    (ARRAY['carcassonne', 'carcassonne', 'zilch', 'castle'])[1 + n / 10 % 4] AS ruleset,
    now() - interval '1 year' * (1 - n::float / ${games}) AS ended_at,
    CASE WHEN n % 10 = 0 THEN 1 ELSE 2 + 2 * floor(random() ^ 2 * ${players / 2 - 1}) END AS one,
    3 + 2 * floor(random() ^ 2 * ${players / 2 - 1}) AS other
  FROM generate_series(1, ${games}) AS n;
  INSERT INTO game_results (game, number, ruleset, public, creator, end_reason, ended_at, rated)
  SELECT game, n, ruleset, public, one, 'completed', ended_at, true FROM played;
  INSERT INTO seat_results (game, seat, team, player, score, rank, outcome, number, ruleset, public,
                            ended_at)
  SELECT game, seat, seat, player, 0, place, (ARRAY['win', 'loss'])[place], n, ruleset, public, ended_at
  FROM played, LATERAL (VALUES (0, one, rank), (1, other, 3 - rank)) AS seats (seat, player, place);
  ANALYZE`,
  { timeout: 0 },
);

const rows = [];
async function measure(what, count, work) {
  const { serverUs, databaseUs } = await costed(service, async () => (await work(), { count }));
  rows.push({ What: what, 'Server µs': whole(serverUs), 'Database µs': whole(databaseUs) });
}

const allRatings = () =>
  database.sql('SELECT md5(string_agg(r::text, NULL ORDER BY player, ruleset)) FROM ratings r');

await measure('Counting and rating a game', games, async () => {
  await database.sql("SELECT schedule_job('ratings', '', now())");
  while (await database.sql("SELECT 1 FROM jobs WHERE kind = 'ratings'")) await sleep(2000);
});
const before = await allRatings();
await measure('Recomputing, a game (the database alone)', games, async () => {
  const { stdout, stderr } = await service.bastide(['admin', 'recompute-ratings'], { timeout: 0 });
  assert.equal(stdout, `${games} games rated.\n`, stderr);
});
assert.equal(await allRatings(), before);
await database.sql('ANALYZE', { timeout: 0 });

for (const [what, client, target] of [
  ['A profile', anonymous, (n) => `/v1/players/player${2 + (n % (players - 1))}?against=busiest`],
  [`One's own profile, with ${whole(games / 10)} games`, busiest, () => '/v1/players/busiest'],
  ['The first 100 leaders', anonymous, () => '/v1/rulesets/carcassonne/leaders'],
]) {
  await measure(what, REQUESTS, async () => {
    for (let n = 0; n < REQUESTS; n++)
      await client.get(target(n), { expect: 200, described: false });
  });
}
const { items } = (await anonymous.get('/v1/rulesets/carcassonne/leaders')).body;
await service.stop();

console.log(
  `${whole(results)} results of ${whole(players)} players; ${items.length} leaders listed.`,
);
printTable(rows);
