// Tournaments and clubs on two servers. tests/api/tournaments_test.c has the rules of pairing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allItems,
  logOf,
  noticesOf,
  pathOf,
  playOn,
  refusal,
  shortGame,
  viewOf,
} from './support/games.js';
import { startService, until } from './support/service.js';
import {
  createTournament,
  resignToTheEnd,
  runningGames,
  startTournament,
  tournamentOf,
  tournamentPath,
  tournamentWhen,
} from './support/tournaments.js';

const service = await startService();
await service.addServer();
const { anonymous, database } = service;
const host = await service.signUp('host');

async function people(count) {
  const players = [];
  while (players.length < count) players.push(await service.signUp());
  return players;
}

const names = (list) => list.map(({ player, name }) => player ?? name);
const act = async (tournament, body, options) =>
  (await host.post(tournamentPath(tournament, '/actions'), body, { expect: 200, ...options })).body;

/** Resolves to a player's notices of a tournament's end, once there is one. */
const endNotices = (player, { id }) =>
  until(async () => {
    const notices = await allItems(player, '/v1/me/notices');
    const ends = notices.filter(
      ({ type, tournament }) => type === 'tournament' && tournament === id,
    );
    return ends.length > 0 && ends;
  });
const reasonsOfEnd = async (player, tournament) =>
  (await endNotices(player, tournament)).map(({ reason }) => reason);

test('a league takes one request and one link, and every game is made once', async () => {
  const players = await people(5);
  const league = await startTournament(host, players, { format: 'round_robin', all_at_once: true });
  assert.equal(runningGames(league).length, 10);
  const { you } = await tournamentOf(players[0], league);
  assert.deepEqual(
    (await allItems(players[0], '/v1/me/games')).map(({ id }) => id).sort(),
    you.games.sort(),
  );
  assert.equal(you.games.length, 4);
  assert.ok(!(await noticesOf(players[0])).includes('invited'));
  const game = await viewOf(anonymous, you.games[0]);
  assert.deepEqual([game.status, game.tournament.id], ['active', league.id]);

  const byes = league.rounds.map(({ pairings }) => pairings.at(-1).players);
  assert.deepEqual(
    byes,
    players.map(({ name }) => [name]),
  );

  const { status, standings } = await resignToTheEnd(players, league);
  assert.equal(status, 'finished');
  assert.deepEqual(
    standings.map(({ rank, player, points }) => [rank, player, points]),
    players.map(({ name }, index) => [index + 1, name, 5 - index]),
  );
  assert.equal((await allItems(players[0], '/v1/me/games?status=finished')).length, 4);
});

test('a championship runs by itself through its play-off, with a late joiner and a bye', async () => {
  const players = await people(7);
  const fields = { preset: 'championship', format: undefined, game: undefined, rounds: 3 };
  const cup = await startTournament(host, players.slice(0, 6), fields);
  await players[6].post(
    tournamentPath(cup, '/join'),
    { join_code: cup.join_code },
    { expect: 200 },
  );
  const { clock, status } = await viewOf(host, runningGames(cup)[0].game);
  assert.deepEqual(
    [status, clock.per_turn, clock.bank, clock.on_timeout, clock.vacation],
    ['active', 0, 900, 'forfeit', false],
  );
  const { rounds, standings } = await resignToTheEnd(players, cup);
  assert.deepEqual(
    rounds.map(({ stage, pairings }) => `${stage} ${pairings.length}`),
    ['main 3', 'main 4', 'main 4', 'playoff 2', 'playoff 1'],
  );
  assert.deepEqual([standings[0].player, standings[0].points], [players[0].name, 3]);
  assert.equal(rounds[4].pairings[0].players[0], players[0].name);
  const late = await service.signUp();
  await late.post(tournamentPath(cup, '/join'), { join_code: cup.join_code }, { expect: 409 });
});

test('in a best of three the starter alternates, and scores make the margin', async () => {
  const players = await people(2);
  const game = { ruleset: 'carcassonne', ...shortGame(4) };
  const match = await startTournament(host, players, { format: 'knockout', best_of: 3, game });
  let margin = 0;
  for (const number of [0, 1]) {
    const view = await tournamentWhen(
      host,
      match,
      ({ rounds }) => rounds[0].pairings[0].games[number],
    );
    const { seats } = await playOn(players, view.rounds[0].pairings[0].games[number]);
    assert.equal(seats[0].player, players[number].name);
    margin += seats[number].score - seats[1 - number].score;
  }
  const played = ({ rounds }) =>
    rounds[0].pairings[0].results.filter(({ status }) => status === 'played');
  const results = played(await tournamentWhen(host, match, (view) => played(view).length === 2));
  assert.equal(results[0].margin + results[1].margin, margin);
});

test('a duplicate round deals the same tiles, and is closed to others until it ends', async () => {
  const players = await people(4);
  const [ada, bob, cy] = players;
  const cup = await startTournament(ada, players, { duplicate: true, visibility: 'public' });
  const [first, second] = runningGames(cup).map(({ game }) => game);
  const stop = ({ version }) => version > 14;
  await playOn(players.slice(0, 2), first, { stop });
  await playOn(players.slice(2), second, { stop, choose: (moves) => moves.at(-1) });
  const draws = async (player, game) =>
    (await logOf(player, game))
      .flatMap(({ events }) => events)
      .filter(({ type }) => type === 'draw')
      .map(({ tile }) => tile)
      .slice(0, 6);
  assert.deepEqual(await draws(ada, first), await draws(cy, second));
  assert.equal((await draws(ada, first)).length, 6);

  const ended = (await bob.post(pathOf(first, '/resign'), {}, { expect: 200 })).body;
  assert.deepEqual([ended.status, ended.sealed, ended.fairness.secret], ['finished', true, null]);
  assert.equal((await viewOf(ada, first, '?at=3')).fairness.secret, null);
  await ada.get(pathOf(first, '/export'), { expect: 409 });
  assert.equal((await ada.get('/v1/me/games/export', { expect: 200 })).text, '');
  for (const body of [{ at: 3 }, { same_luck: true }]) {
    assert.equal(
      await refusal(ada, first, '/fork', { ...body, seats: ['me', 'me'] }),
      '409 game_not_finished',
    );
  }
  for (const rest of ['', '/log', '/board.svg', '/messages', '/invitation', '/ratings']) {
    await ada.get(pathOf(second, rest), { expect: 404 });
    for (const outsider of [cy, anonymous])
      await outsider.get(pathOf(first, rest), { expect: 404 });
  }
  assert.doesNotMatch(
    (await anonymous.get('/v1/games?status=active,finished')).text,
    RegExp(`${first}|${second}`),
  );

  await cy.post(pathOf(second, '/resign'), {}, { expect: 200 });
  const isOpen = async (game) => (await anonymous.get(pathOf(game))).status === 200;
  await until(async () => (await isOpen(first)) && isOpen(second), 'the round to open');
  const { secret, commitment } = (await viewOf(anonymous, first)).fairness;
  assert.equal((await viewOf(anonymous, second)).fairness.secret, secret);
  assert.equal((await noticesOf(ada)).filter((type) => type === 'finished').length, 1);
  const next = await tournamentWhen(ada, cup, ({ you }) => you.games.length > 0);
  assert.notEqual((await viewOf(ada, next.you.games[0])).fairness.commitment, commitment);
});

test('the organiser nudges, adds time once, and pauses, and each is on the record', async () => {
  const [ada, bob] = await people(2);
  const cup = await startTournament(host, [ada, bob], {
    game: { ruleset: 'zilch', clock: { per_turn: 600 } },
  });
  const [{ game }] = runningGames(cup);
  const deadline = async () => Date.parse((await viewOf(ada, game)).turn.deadline) / 1000;
  // A stall would count as downtime, which moves every deadline.
  await database.sql("UPDATE uptime SET beat = now() + '1 hour'");
  const before = await deadline();
  await act(cup, { type: 'nudge', game, reason: 'We are waiting.' });
  assert.match((await allItems(ada, '/v1/me/notices')).at(-1).text, /your turn.*We are waiting/);
  assert.ok(!(await noticesOf(bob)).includes('organiser'));

  const key = { headers: { 'idempotency-key': 'more time' } };
  for (const attempt of [key, key])
    await act(cup, { type: 'add_time', game, player: ada.name, seconds: 100 }, attempt);
  assert.equal((await deadline()) - before, 100);
  await act(cup, { type: 'pause', game, seconds: 5000 });
  assert.ok(Math.abs((await deadline()) - before - 5100) <= 1);
  assert.ok((await viewOf(bob, game)).paused_until);
  await act(cup, { type: 'resume', game });
  assert.ok((await deadline()) - before < 1000);
  const record = await allItems(anonymous, tournamentPath(cup, '/actions?limit=2'));
  assert.deepEqual(
    record.map(({ type }) => type),
    ['resume', 'pause', 'add_time', 'nudge', 'start'],
  );
  assert.deepEqual(
    [record[2].organiser, record[2].player, record[2].seconds],
    ['host', ada.name, 100],
  );
});

test('an annulled game is replayed and unrated, and an award decides one', async () => {
  const players = await people(4);
  const cup = await startTournament(host, players, {
    format: 'knockout',
    game: { ruleset: 'carcassonne', rated: true },
  });
  const [first, second] = runningGames(cup).map(({ game }) => game);
  const rated = async () =>
    (await anonymous.get(`/v1/players/${players[0].name}`)).body.ratings.carcassonne?.games ?? 0;
  await players[3].post(pathOf(first, '/resign'), {}, { expect: 200 });
  await until(async () => (await rated()) === 1, 'the rating');
  const { games, results } = (await act(cup, { type: 'annul', game: first })).rounds[0].pairings[0];
  assert.deepEqual(
    results.map(({ status, replaced }) => [status, replaced]),
    [
      ['annulled', true],
      ['running', false],
    ],
  );
  await until(async () => (await rated()) === 0, 'the rating to go');

  await act(cup, { type: 'award', game: games[1], player: players[1].name }, { expect: 422 });
  await act(cup, { type: 'award', game: games[1], player: players[3].name });
  const { rounds } = await act(cup, { type: 'award', game: second, player: players[2].name });
  assert.deepEqual(rounds[1].pairings[0].players, names([players[2], players[3]]));
  assert.equal((await viewOf(host, second)).status, 'cancelled');
  assert.equal(
    (await act(cup, { type: 'annul', game: second }, { expect: 409 })).reason,
    'round_is_past',
  );

  await host.post(tournamentPath(cup, '/cancel'), {}, { expect: 200 });
  assert.equal((await viewOf(host, rounds[1].pairings[0].games[0])).status, 'cancelled');
});

test('no-shows, blocks, withdrawals and deleted accounts stall nothing', async () => {
  const players = await people(6);
  await players[0].put(`/v1/me/blocks/${players[1].name}`, undefined, { expect: 204 });
  const game = { ruleset: 'carcassonne', clock: { per_turn: 3600, on_timeout: 'forfeit' } };
  const cup = await startTournament(host, players, { rounds: 2, game });
  assert.deepEqual(cup.rounds[0].pairings[0].players, names([players[0], players[2]]));
  await players[2].delete('/v1/me', { expect: 204 });
  await act(cup, { type: 'withdraw', player: players[3].name });
  await players[5].post(tournamentPath(cup, '/leave'), {}, { expect: 200 });
  await players[5].post(
    tournamentPath(cup, '/join'),
    { join_code: cup.join_code },
    { expect: 409 },
  );
  const { standings } = await resignToTheEnd(
    players,
    await tournamentWhen(host, cup, ({ round }) => round === 2),
  );
  assert.deepEqual(
    names(standings.filter(({ withdrawn }) => !withdrawn)).sort(),
    names([players[0], players[1], players[4]]).sort(),
  );

  // These two must meet in spite of the block, and neither ever moves.
  game.clock.per_turn = 1;
  const idle = await startTournament(host, players.slice(0, 2), { format: 'round_robin', game });
  const end = await tournamentWhen(host, idle, ({ status }) => status === 'finished');
  assert.equal(end.standings[0].player, end.rounds[0].pairings[0].players[1]);
});

test('at its time a tournament starts by itself, or is cancelled if too few have come', async () => {
  const starts_at = new Date(Date.now() + 3_600_000).toISOString();
  const full = await createTournament(host, await people(2), { starts_at });
  const empty = await createTournament(host, await people(1), { starts_at });
  assert.equal(
    (await host.post(tournamentPath(empty, '/start'), {}, { expect: 409 })).body.reason,
    'too_few_players',
  );
  await database.sql(`UPDATE tournaments SET starts_at = now() WHERE starts_at IS NOT NULL;
    SELECT schedule_job('tournament', id, now()) FROM tournaments WHERE starts_at IS NOT NULL`);
  await tournamentWhen(host, full, (view) => runningGames(view).length === 1);
  await tournamentWhen(host, empty, ({ status }) => status === 'cancelled');
  assert.deepEqual(await reasonsOfEnd(host, empty), ['cancelled']);
});

test('its players and its organiser are told once of its end, and who has left is not', async () => {
  const [first, second, leaver] = await people(3);
  const name = 'The {game} Cup';
  const cup = await startTournament(host, [first, second, leaver], { name, format: 'round_robin' });
  await leaver.post(tournamentPath(cup, '/leave'), {}, { expect: 200 });
  const withoutLeaver = (view) =>
    runningGames(view).every(({ players }) => !players.includes(leaver.name));
  await tournamentWhen(host, cup, withoutLeaver);
  await resignToTheEnd([first, second], cup);
  await endNotices(first, cup);
  await database.sql(`SELECT schedule_job('tournament', '${cup.id}', now())`);
  await until(async () => !(await database.sql(`SELECT 1 FROM jobs WHERE subject = '${cup.id}'`)));

  const [won, ...more] = await endNotices(first, cup);
  assert.deepEqual([won.text, more], [`You have won the tournament "${name}".`, []]);
  assert.ok(won.url.endsWith(`/tournaments/${cup.id}`));
  for (const other of [second, host])
    assert.deepEqual(await reasonsOfEnd(other, cup), ['finished']);
  assert.ok(!(await noticesOf(leaver)).includes('tournament'));
});

test('its players are told who has cancelled it', async () => {
  const players = await people(2);
  const cup = await startTournament(host, players);
  await host.post(tournamentPath(cup, '/cancel'), {}, { expect: 200 });
  const [{ text }] = await endNotices(players[1], cup);
  assert.equal(text, 'host has cancelled the tournament "Cup".');
});

test('a bad tournament is refused with its field, and a repeated request makes one', async () => {
  const good = { name: 'Cup', format: 'swiss', game: { ruleset: 'carcassonne' } };
  const bad = {
    '/format': { format: undefined },
    '/best_of': { best_of: 2 },
    '/playoff': { playoff: 6 },
    '/rounds': { format: 'knockout', rounds: 3 },
    '/starts_at': { starts_at: '2001-01-01T00:00:00Z' },
    '/game/seats': { game: { ruleset: 'zilch', seats: ['me'] } },
    '/game/clock': { game: { ruleset: 'zilch', clock: null } },
    '/game/ruleset': { game: { ruleset: 'high_deck' } },
    '/game/options/followers': { game: { ruleset: 'carcassonne', options: { followers: 0 } } },
  };
  for (const [pointer, change] of Object.entries(bad)) {
    assert.equal(
      (await host.post('/v1/tournaments', { ...good, ...change }, { expect: 422 })).body.pointer,
      pointer,
    );
  }
  const create = async () =>
    (
      await host.post('/v1/tournaments', good, {
        expect: 201,
        headers: { 'idempotency-key': 'cup' },
      })
    ).body.id;
  assert.equal(await create(), await create());
});

test('an organiser who does not play has a display name, and leaves nobody waiting', async () => {
  const organiser = await service.signUp('chair', { display_name: 'The Chair' });
  const players = await people(2);
  const open = await createTournament(organiser, players);
  const running = await startTournament(organiser, players);
  assert.deepEqual(open.organisers, [{ player: 'chair', display_name: 'The Chair' }]);

  await organiser.delete('/v1/me', { expect: 204 });
  assert.equal((await tournamentOf(players[0], open)).status, 'cancelled');
  assert.deepEqual(await reasonsOfEnd(players[0], open), ['cancelled']);
  assert.equal((await resignToTheEnd(players, running)).status, 'finished');
});

test('a new tournament or club says where it is', async () => {
  const cup = { name: 'Cup', preset: 'championship', game: { ruleset: 'carcassonne' } };
  for (const [path, fields] of Object.entries({ tournaments: cup, clubs: { name: 'Club' } })) {
    const founder = await service.signUp();
    const { headers, body } = await founder.post(`/v1/${path}`, fields, { expect: 201 });
    assert.equal(headers.location, `/v1/${path}/${body.id}`);
  }
});

test('the names of a club and its tournament are reported and removed', async () => {
  const [founder, stranger, moderator, ...players] = await people(5);
  await service.bastide(['admin', 'appoint', moderator.name]);
  const fields = { name: 'Rude club', description: 'Rude words', visibility: 'private' };
  const club = (await founder.post('/v1/clubs', fields, { expect: 201 })).body.id;
  const cup = await startTournament(founder, players, { name: 'Rude cup', club });
  const report = (about, expect) =>
    stranger.post('/v1/reports', { ...about, reason: 'Look.' }, { expect });
  await report({ club }, 404);
  await report({ club, tournament: cup.id }, 422);
  await report({ tournament: cup.id }, 201);

  const [filed] = await allItems(moderator, '/v1/moderation/reports');
  assert.deepEqual(
    [filed.player, filed.tournament, filed.evidence.title],
    [founder.name, cup.id, 'Rude cup'],
  );
  const removal = { type: 'remove_tournament_name', report: filed.id, reason: 'No.' };
  await moderator.post('/v1/moderation/actions', removal, { expect: 201 });
  const { stdout } = await service.bastide(['admin', 'remove-club-name', club, 'No.']);
  assert.equal(JSON.parse(stdout).removed, 'Rude club: Rude words');

  const { rounds } = await resignToTheEnd(players, cup);
  const paths = [`/v1/clubs/${club}`, tournamentPath(cup), pathOf(rounds[0].pairings[0].games[0])];
  for (const path of paths) {
    assert.doesNotMatch((await founder.get(path, { expect: 200 })).text, /rude/i);
  }
  assert.doesNotMatch((await endNotices(founder, cup))[0].text, /rude/i);
  assert.deepEqual(await noticesOf(founder), ['moderation', 'moderation', 'tournament']);
});

test('in the CSV a name stays text', async () => {
  const players = [
    await service.signUp('-1-2', { display_name: '=SUM(A1), "x"' }),
    await service.signUp('007', { display_name: 'Zoë' }),
  ];
  const cup = await createTournament(host, players);
  const { text } = await anonymous.get(tournamentPath(cup, '/standings.csv'), { expect: 200 });
  assert.deepEqual(text.split('\r\n').slice(1), [
    `1,"'-1-2","'=SUM(A1), ""x""",0,0,0,false`,
    `1,"'007","Zoë",0,0,0,false`,
    '',
  ]);
});

test('a private club has a link, organisers, its own tournaments and their table', async () => {
  const [founder, ada, bob, outsider] = await people(4);
  const club = (
    await founder.post('/v1/clubs', { name: 'Club', visibility: 'private' }, { expect: 201 })
  ).body;
  const path = `/v1/clubs/${club.id}`;
  await outsider.get(path, { expect: 404 });
  assert.equal(
    (await anonymous.get(`${path}?join_code=${club.join_code}`)).body.join_code,
    undefined,
  );
  for (const member of [ada, bob])
    await member.post(`${path}/join`, { join_code: club.join_code }, { expect: 200 });
  await founder.patch(path, { new_join_code: true }, { expect: 200 });
  await outsider.post(`${path}/join`, { join_code: club.join_code }, { expect: 404 });

  const fields = {
    name: 'Cup',
    format: 'round_robin',
    club: club.id,
    visibility: 'private',
    game: { ruleset: 'zilch' },
  };
  await ada.post('/v1/tournaments', fields, { expect: 403 });
  const cup = await createTournament(founder, [], fields);
  await outsider.get(tournamentPath(cup), { expect: 404 });
  const listed = async (player) =>
    (await allItems(player, `/v1/tournaments?club=${club.id}`)).length;
  assert.deepEqual([await listed(ada), await listed(outsider)], [1, 0]);
  for (const member of [ada, bob])
    await member.post(tournamentPath(cup, '/join'), {}, { expect: 200 });

  assert.equal(
    (await founder.post(`${path}/leave`, {}, { expect: 409 })).body.reason,
    'last_organiser',
  );
  await founder.delete('/v1/me', { expect: 204 });
  await ada.post(tournamentPath(cup, '/start'), {}, { expect: 200 });
  await resignToTheEnd([bob, ada], cup);
  assert.deepEqual(
    (await bob.get(path)).body.members.map(({ player, organiser, played, points }) => [
      player,
      organiser,
      played,
      points,
    ]),
    [
      [bob.name, false, 1, 1],
      [ada.name, true, 1, 0],
    ],
  );
});

test('leaving a private club can be repeated under its key', async () => {
  const [founder, member] = await people(2);
  const fields = { name: 'Inner Circle', visibility: 'private' };
  const { id, join_code } = (await founder.post('/v1/clubs', fields, { expect: 201 })).body;
  await member.post(`/v1/clubs/${id}/join`, { join_code }, { expect: 200 });
  const headers = { 'idempotency-key': 'farewell' };
  for (const player of [member, member, founder, founder]) {
    await player.post(`/v1/clubs/${id}/leave`, {}, { headers, expect: 204 });
  }
  await member.post(`/v1/clubs/${id}/leave`, {}, { expect: 404 });
});
