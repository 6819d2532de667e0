// What is held about a player: typed input, the directory, the download, and deletion.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { allItems, createGame, pathOf, playOn, shortGame, startGame } from './support/games.js';
import { root } from './support/programs.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { anonymous, database } = service;

test('the spaces round a name are dropped', async () => {
  const ada = await service.signUp(' \u00a0spaced\n', {
    display_name: ' Ada  L. ',
    password: 'correct horse',
  });
  assert.deepEqual([ada.name, ada.display_name], ['spaced', 'Ada  L.']);
  await anonymous.post(
    '/v1/tokens',
    { name: 'spaced ', password: 'correct horse' },
    { expect: 201 },
  );
  const host = await service.signUp();
  assert.equal(
    (await createGame(host, { seats: ['me', 'player: spaced '] })).seats[1].player,
    'spaced',
  );
});

test('preferences keep every number exactly, and a play token may save them', async () => {
  const ada = await service.signUp();
  const frontend = ada.withToken((await ada.post('/v1/tokens', { scope: 'play' })).body.token);
  const numbers = [0.1, 0.1 + 0.2, Number.MAX_VALUE, -Number.MAX_VALUE, 5e-324, 1 / 3, 2 ** 53];
  await frontend.patch(
    '/v1/me',
    { preferences: { numbers, 'a"b': [null, true, 'é'] } },
    { expect: 200 },
  );
  const { body, text } = await frontend.patch(
    '/v1/me',
    { preferences: { more: {} } },
    { expect: 200 },
  );
  assert.deepEqual(body.preferences, { numbers, 'a"b': [null, true, 'é'], more: {} });
  assert.match(text, /\[0\.1,/);
  await frontend.patch('/v1/me', { preferences: {}, password: 'correct horse' }, { expect: 403 });
});

test('a whole allowance of vacation can be taken at once', async () => {
  const ada = await service.signUp();
  const { vacation_left } = (await ada.get('/v1/me')).body;
  const { body } = await ada.patch('/v1/me', { vacation_for: vacation_left }, { expect: 200 });
  assert.equal(body.vacation_left, 0);
  await ada.patch('/v1/me', { vacation_for: 60, vacation_until: null }, { expect: 422 });
});

test('players are found by the start of their name, and bots are listed and marked', async () => {
  const [bot, person] = [
    await service.signUp('Find_b', { bot: true }),
    await service.signUp('find_a'),
  ];
  await service.signUp('findxc');
  await (await service.signUp('find_gone')).delete('/v1/me');
  const names = async (query) =>
    (await allItems(anonymous, `/v1/players?limit=1&${query}`)).map(({ name }) => name);
  assert.deepEqual(await names('q=FIND_'), ['find_a', 'Find_b']);
  assert.deepEqual(await names('q=find_a%20'), ['find_a']);
  assert.deepEqual(await names('q=%25'), []);
  assert.deepEqual(await names('bot=true'), ['Find_b']);
  assert.deepEqual(await names('q=find_&bot=false'), ['find_a']);
  assert.equal((await anonymous.get('/v1/players/find_B')).body.bot, true);
  await anonymous.get('/v1/players/find_gone', { expect: 404 });

  const game = await startGame([person, bot]);
  assert.deepEqual(
    game.seats.map(({ bot_account }) => !!bot_account),
    [false, true],
  );
  assert.equal(
    (await bot.post(pathOf(game, '/messages'), { text: 'Beep.' })).body.bot_account,
    true,
  );
});

test('a list of players has the ratings and the record that their profiles have', async () => {
  const [won, idle, lost] = [
    await service.signUp('rank_c'),
    await service.signUp('rank_b'),
    await service.signUp('rank_a'),
  ];
  for (const fields of [{ visibility: 'public' }, { visibility: 'private', ruleset: 'zilch' }]) {
    const game = await startGame([won, lost], fields);
    await lost.post(pathOf(game, '/resign'), {}, { expect: 200 });
  }
  await service.database
    .sql(`INSERT INTO ratings (player, ruleset, rating, deviation, volatility, games, played_at)
    VALUES (${won.id}, 'zilch', 1600, 80, 0.06, 9, now())`);
  await until(async () => (await won.get('/v1/players/rank_c')).body.record.wins === 2);

  for (const [reader, wins] of [
    [idle, 1],
    [won, 2],
  ]) {
    const listed = await allItems(reader, '/v1/players?q=rank_');
    assert.deepEqual(
      listed.map(({ record }) => [record.wins, record.losses]),
      [
        [0, 1],
        [0, 0],
        [wins, 0],
      ],
    );
    assert.deepEqual(
      listed.map(({ ratings }) => ratings),
      [{}, {}, { zilch: { rating: 1600, deviation: 80, games: 9, provisional: false } }],
    );
    assert.deepEqual(listed[2].record, (await reader.get('/v1/players/rank_c')).body.record);
  }
});

test('the download holds all of a long history, and no secret', async () => {
  const [ada, bob] = [
    await service.signUp(undefined, { password: 'correct horse' }),
    await service.signUp(),
  ];
  const game = await startGame([ada, bob]);
  await bob.post(pathOf(game, '/messages'), { text: 'Not hers.' }, { expect: 201 });
  await database.sql(`INSERT INTO messages (game_id, id, player_id, text)
    SELECT '${game.id}', n, ${ada.id}, repeat('é', 5 * n) FROM generate_series(2, 301) AS n`);
  const { body, text } = await ada.get('/v1/me/export', { expect: 200 });
  assert.deepEqual(
    body.messages.map(({ id }) => id),
    Array.from({ length: 300 }, (_, i) => i + 2),
  );
  assert.deepEqual(
    [body.account[0].name, body.games[0].id, body.tokens.length],
    [ada.name, game.id, 1],
  );
  assert.doesNotMatch(text, /argon2|hash|Not hers/);
});

test('the download reads every table that refers to a player', async () => {
  // These hold only secrets that soon expire, or copies and sums of what another table says.
  const leftOut = [
    'authorization_codes',
    'pending_recovery_codes',
    'sign_in_links',
    'request_keys',
    'queued_mails',
    'mailboxes',
    'head_to_head',
    'player_records',
  ];
  const rows = await database.rows(`SELECT DISTINCT table_name FROM information_schema.columns
    JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND column_name IN ('player', 'player_id')`);
  const source = readFileSync(`${root}/db/personal_data.c`, 'utf8').split('personal_data_erase')[0];
  const tables = rows.map((row) => Object.values(row)[0]);
  assert.ok(tables.includes('tokens'));
  assert.deepEqual(
    tables.filter(
      (name) => !leftOut.includes(name) && !RegExp(`(FROM|JOIN) ${name}\\b`).test(source),
    ),
    [],
  );
});

test('a new display name shows in every game, whether or not it has a copy of the old one', async () => {
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  const running = await startGame([ada, bob]);
  const finished = await playOn([ada, bob], await startGame([ada, bob], shortGame(2)));
  const racing = await createGame(ada, { seats: ['me', 'open'], visibility: 'public' });
  const hasCopy = ({ id }) =>
    database.sql(`SELECT copied_profiles IS NOT NULL FROM games WHERE id = '${id}'`);

  // The host's profile is being changed as the guest joins.
  await database.whileHolding(`SELECT FROM players WHERE id = ${ada.id} FOR NO KEY UPDATE`, () =>
    bob.post(pathOf(racing, '/join'), undefined, { expect: 200 }),
  );
  const games = [running, finished, racing];
  assert.deepEqual(await Promise.all(games.map(hasCopy)), ['t', 'f', 'f']);

  await ada.patch('/v1/me', { display_name: 'Countess' }, { expect: 200 });
  for (const game of games) assert.match((await bob.get(pathOf(game))).text, /Countess/);
});

test('deleting an account can take its name off its games', async () => {
  const [ada, bob] = [
    await service.signUp('shy_ada', { display_name: 'Shy Ada' }),
    await service.signUp(),
  ];
  const game = await playOn([ada, bob], await startGame([ada, bob], shortGame(2)));
  await ada.delete('/v1/me?anonymize=true', { expect: 204 });
  for (const rest of ['', '?at=1', '/log', '/export', '/board.txt', '/board.svg']) {
    assert.doesNotMatch(
      (await bob.get(pathOf(game, rest), { expect: 200 })).text,
      /shy.ada/i,
      rest,
    );
  }
  for (const path of ['/v1/me/games', '/v1/me/notices']) {
    assert.doesNotMatch((await bob.get(path)).text, /shy.ada/i, path);
  }
  assert.match((await bob.get(pathOf(game))).body.seats[0].player, /^former-/);
  await anonymous.post('/v1/players', { name: 'Shy_Ada' }, { expect: 409 });
});
