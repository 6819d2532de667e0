// Rated games, profiles and leaders, and the export of all of a player's games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, pathOf, playOn, playTurn, refusal } from './support/games.js';
import { shortGame, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { anonymous, database } = service;
const signUp = (count) => Promise.all(Array.from({ length: count }, () => service.signUp()));
const resign = (player, game) => player.post(pathOf(game, '/resign'), '', { expect: 200 });
const profileOf = async ({ name }, reader = anonymous, query = '') =>
  (await reader.get(`/v1/players/${name}${query}`, { expect: 200 })).body;
const allRatings = () => database.sql('SELECT * FROM ratings ORDER BY player, ruleset');
const admin = (...words) => service.bastide(['admin', ...words]);
const counted = () =>
  until(
    async () => !(await database.sql("SELECT 1 FROM jobs WHERE kind IN ('game_ended', 'ratings')")),
  );

/** The first player wins, as the others resign. */
async function win(players, fields) {
  const game = await startGame(players, { rated: true, visibility: 'public', ...fields });
  for (const loser of players.slice(1)) await resign(loser, game);
  return game;
}

test('a first game between two newcomers gives the winner 1662.3 and 290.3', async () => {
  const [ada, bob] = await signUp(2);
  const game = await startGame([ada, bob], { rated: true, visibility: 'public' });
  assert.equal(game.rated, true);
  assert.deepEqual(await viewOf(ada, game, '/ratings'), {
    status: 'playing',
    seats: [0, 1].map((seat) => ({ seat, rating: 1500, provisional: true })),
  });
  await playTurn(ada, game);
  const { body } = await ada.post(pathOf(game, '/takeback'), {});
  assert.equal(body.reason, 'rated');
  await resign(bob, game);
  await counted();

  const { ratings, record, pace, head_to_head } = await profileOf(ada, bob);
  const { graph, ...rating } = ratings.carcassonne;
  assert.deepEqual(rating, { rating: 1662.3, deviation: 290.3, games: 1, provisional: true });
  assert.deepEqual(
    graph.map((point) => point.rating),
    [1662.3],
  );
  const won = { games: 1, wins: 1, draws: 0, losses: 0 };
  assert.deepEqual(record, { ...won, rulesets: { carcassonne: won } });
  assert.deepEqual(head_to_head, { player: bob.name, ...won });
  assert.deepEqual([pace.turns, pace.timeouts, typeof pace.seconds_a_turn], [1, 0, 'number']);
  const { status, seats } = await viewOf(bob, game, '/ratings');
  assert.deepEqual([status, seats.map(({ change }) => change)], ['rated', [162.3, -162.3]]);

  assert.equal((await bob.post(pathOf(game, '/rematch'))).body.rated, true);
  assert.equal((await bob.post(pathOf(game, '/fork'))).body.rated, undefined);
});

test('a rated game refuses what would make it unfair', async () => {
  const [ada, bob] = await signUp(2);
  const seats = ['me', 'open'];
  for (const [reason, fields] of [
    ['rated_deck', shortGame()],
    ['rated_deck', { ruleset: 'hunters_and_gatherers', options: { bonus_deck: ['HG93'] } }],
    ['rated_hints', { hints: true }],
    ['rated_second_seat', { seats: ['me', `player:${ada.name}`, 'open'] }],
    ['rated_second_seat', { seats: ['me', `player:${bob.name}`, `player:${bob.name}`] }],
    ['rated_seats', { seats: ['bot:random', 'bot:random'] }],
  ]) {
    const body = { ruleset: 'carcassonne', seats, rated: true, ...fields };
    assert.equal((await ada.post('/v1/games', body, { expect: 422 })).body.reason, reason);
  }
  const open = await createGame(ada, { seats, rated: true });
  const twice = await ada.put(pathOf(open, '/seats/1'), { holder: 'me' }, { expect: 422 });
  assert.equal(twice.body.reason, 'rated_second_seat');
  const fork = await ada.post(pathOf(await win([ada, bob]), '/fork'), { at: 3, rated: true });
  assert.equal(fork.body.reason, 'rated_fork');

  const bots = ['me', 'bot:random', 'bot:random'];
  const lost = await createGame(ada, {
    ruleset: 'zilch',
    options: { target: 500 },
    seats: bots,
    rated: true,
  });
  await resign(ada, lost);
  assert.equal(await refusal(ada, lost, '/leave'), '409 game_not_open');
  await playOn(ada, lost.id);
});

test('a game counts once among many rivals, and partners are not rivals', async () => {
  const [ada, bob, cyd] = await signUp(3);
  await win([ada, bob, cyd], { ruleset: 'zilch' });
  const teams = await signUp(4);
  const game = await startGame(teams, { ruleset: 'high_deck', options: { deals: 1 }, rated: true });
  const { seats } = await playOn(teams, game);
  await counted();

  const { rating, deviation } = (await profileOf(ada)).ratings.zilch;
  assert.deepEqual([rating, deviation], [1662.3, 290.3]);
  for (const [seat, player] of teams.entries()) {
    const ahead = Math.sign(seats[(seat + 1) % 4].rank - seats[seat].rank);
    const own = await profileOf(player, player, `?against=${teams[(seat + 2) % 4].name}`);
    assert.equal(own.ratings.high_deck.rating, [1337.7, 1500, 1662.3][ahead + 1]);
    assert.equal(own.head_to_head.games, 0);
  }
});

test('a lone player is rated against the fixed rating of a bot', async () => {
  const [ada] = await signUp(1);
  const { bots } = (await anonymous.get('/v1/rulesets/castle/leaders')).body;
  const game = await createGame(ada, {
    ruleset: 'castle',
    seats: ['me', 'bot:greedy'],
    rated: true,
  });
  await resign(ada, game);
  await counted();
  const { seats } = await viewOf(ada, game, '/ratings');
  const { rating } = bots.find(({ level }) => level === 'greedy');
  assert.deepEqual(seats[1], { seat: 1, rating, provisional: false });
  assert.equal(Math.round(seats[0].change), -175);
});

test('games that are not public give nothing away on a profile', async () => {
  const [ada, bob, cyd] = await signUp(3);
  await win([ada, bob], { visibility: 'private' });
  await win([ada, bob], { visibility: 'unlisted', rated: false });
  await resign(ada, await createGame(ada, { visibility: 'public' }));
  await counted();
  const seenBy = async (reader) => {
    const { ratings, record, head_to_head } = await profileOf(ada, reader, `?against=${bob.name}`);
    return [ratings.carcassonne.graph.length, record.games, head_to_head.wins];
  };
  assert.deepEqual(await seenBy(anonymous), [0, 0, 0]);
  assert.deepEqual(await seenBy(cyd), [0, 0, 0]);
  assert.deepEqual(await seenBy(bob), [0, 0, 2]);
  assert.deepEqual(await seenBy(ada), [1, 2, 2]);
});

test('games that end at once are each rated once, also when their jobs run again', async () => {
  const [ada, ...rivals] = await signUp(7);
  const second = await service.addServer();
  const games = [];
  for (const rival of rivals) games.push(await startGame([ada, rival], { rated: true }));
  await Promise.all(games.map((game, i) => resign(i % 2 ? rivals[i].on(second) : ada, game)));
  await second.kill();
  await database.sql("UPDATE jobs SET run_at = now() WHERE kind IN ('game_ended', 'ratings')");
  await counted();
  const ratings = await allRatings();

  await database.sql("SELECT schedule_job('game_ended', game, now()) FROM game_results");
  await counted();
  const profile = await profileOf(ada, ada);
  assert.deepEqual([profile.ratings.carcassonne.games, profile.record.wins], [6, 3]);
  assert.equal(await allRatings(), ratings);

  await database.sql('UPDATE ratings SET rating = 0');
  assert.match((await admin('recompute-ratings')).stdout, /^\d+ games rated/);
  assert.equal(await allRatings(), ratings);
});

test('annulling a game takes it out, also from the games that followed', async () => {
  const [ada, bob, cyd] = await signUp(3);
  const [first, second] = [await win([ada, bob]), await win([ada, cyd])];
  await counted();
  assert.equal((await admin('annul-game', (await createGame(ada)).id)).status, 1);
  for (const time of ['first', 'second']) {
    assert.equal((await admin('annul-game', first.id)).status, 0);
    await counted();
    const { ratings, record, head_to_head } = await profileOf(ada, bob);
    const { rating, games, graph } = ratings.carcassonne;
    assert.deepEqual([rating, games, graph.length], [1662.3, 1, 1], time);
    assert.deepEqual([record.games, head_to_head.games], [1, 0], time);
  }
  assert.deepEqual((await profileOf(bob)).ratings, {});
  assert.equal((await viewOf(ada, first, '/ratings')).status, 'annulled');
  assert.equal((await viewOf(ada, second, '/ratings')).seats[1].change, -162.3);
});

test('a recomputation leaves out an annulled game that no job has come to yet', async () => {
  const [ada, bob] = await signUp(2);
  const game = await win([ada, bob]);
  await counted();
  await database.sql(`UPDATE game_results SET annulled = true WHERE game = '${game.id}'`);
  assert.equal((await admin('recompute-ratings')).status, 0);
  const { ratings, record } = await profileOf(ada);
  assert.deepEqual([ratings, record.games], [{}, 0]);
});

test('the leaders leave out provisional, idle and deleted players', async () => {
  const [ada, bob, cyd] = await signUp(3);
  const leaders = async () =>
    (await anonymous.get('/v1/rulesets/paris/leaders')).body.items.map(({ name }) => name);
  for (let round = 0; round < 20; round++) {
    await win(round % 2 ? [ada, bob] : [bob, ada], { ruleset: 'paris' });
  }
  await win([ada, cyd], { ruleset: 'paris' });
  await counted();
  assert.deepEqual(await leaders(), [ada.name, bob.name]);
  await bob.delete('/v1/me', { expect: 204 });
  assert.deepEqual(await leaders(), [ada.name]);

  const { deviation } = (await profileOf(ada)).ratings.paris;
  await database.sql(`UPDATE game_results SET ended_at = ended_at - interval '61 days'`);
  await admin('recompute-ratings');
  assert.deepEqual(await leaders(), []);
  const idle = (await profileOf(ada)).ratings.paris;
  assert.ok(idle.deviation > deviation + 5 && !idle.provisional, JSON.stringify(idle));
});

test('a profile counts time-outs', async () => {
  const [ada, bob] = await signUp(2);
  const clock = { per_turn: 1, on_timeout: 'forfeit', ready: false };
  const game = await startGame([ada, bob], { clock, visibility: 'public' });
  await until(async () => (await viewOf(bob, game)).status === 'finished');
  await counted();
  assert.deepEqual((await profileOf(ada)).pace, { turns: 0, seconds_a_turn: null, timeouts: 1 });
});

test('a player exports all their finished games as one stream', async () => {
  const [ada, bob] = await signUp(2);
  const lines = async (query = '') => {
    const { text } = await ada.get(`/v1/me/games/export${query}`, { expect: 200 });
    return text
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  };
  assert.deepEqual(await lines(), []);
  const bots = ['bot:random', 'bot:random'];
  const games = [await win([bob, ada]), await playOn(ada, await createGame(ada, { seats: bots }))];
  await createGame(ada);
  await ada.post(pathOf(await createGame(ada, { seats: ['me', 'open'] }), '/leave'));
  games.push(await win([ada, bob], { visibility: 'private' }));

  const exports = await Promise.all(games.map((game) => viewOf(ada, game, '/export')));
  assert.deepEqual(await lines(), exports);
  await database.sql(
    `UPDATE game_results SET ended_at = '2020-01-01' WHERE game = '${games[1].id}'`,
  );
  assert.deepEqual(await lines('?since=2021-01-01T00:00:00Z'), [exports[0], exports[2]]);
  assert.equal((await lines('?since=2020-01-01T00:30:00+01:00')).length, 3);
});
