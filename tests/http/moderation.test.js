// Reports, what moderators and the operator do about them, and who may sign up.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, createGame, move, pathOf, refusal, startGame, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const { anonymous } = service;

async function admin(...args) {
  const { status, stdout, stderr } = await service.bastide(['admin', ...args]);
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

const moderator = await service.signUp('cleo');
await admin('appoint', 'cleo');

const act = async (body, expect = 201) =>
  (await moderator.post('/v1/moderation/actions', { reason: 'Rude.', ...body }, { expect })).body;
const report = async (player, body, options) =>
  (await player.post('/v1/reports', { reason: 'Look.', ...body }, { expect: 201, ...options }))
    .body;
const queue = () => allItems(moderator, '/v1/moderation/reports?limit=2');
const toldOf = async (player) =>
  (await allItems(player, '/v1/me/notices')).filter(({ type }) => type === 'moderation');

async function table(fields) {
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  return { ada, bob, game: await startGame([ada, bob], fields) };
}

test('a reported message is shown to moderators, removed, recorded, and its author is told', async () => {
  const { ada, bob, game } = await table({ ruleset: 'paris', visibility: 'private' });
  const say = async (player, text) =>
    (await player.post(pathOf(game, '/messages'), { text })).body.id;
  await say(ada, 'Hello.');
  const message = await say(bob, 'An insult.');
  const key = { headers: { 'idempotency-key': 'report' } };
  const filed = await report(ada, { game: game.id, message }, key);
  assert.deepEqual(await report(ada, { game: game.id, message }, key), filed);

  const [shown, ...rest] = await queue();
  assert.deepEqual([shown.reporter, shown.player, rest], [ada.name, bob.name, []]);
  assert.deepEqual(
    shown.evidence.messages.map(({ text }) => text),
    ['Hello.', 'An insult.'],
  );
  await moderator.get(pathOf(game), { expect: 404 });

  const record = await act({ type: 'remove_message', report: filed.id });
  assert.deepEqual(
    [record.moderator, record.player, record.removed],
    ['cleo', bob.name, 'An insult.'],
  );
  assert.deepEqual(await allItems(moderator, `/v1/moderation/actions?player=${bob.name}`), [
    record,
  ]);
  assert.deepEqual(
    (await allItems(ada, pathOf(game, '/messages'))).map(({ text }) => text),
    ['Hello.'],
  );
  assert.deepEqual(await queue(), []);
  const [notice] = await toldOf(bob);
  assert.match(notice.text, /removed a message.*Rude\./);
  assert.doesNotMatch(JSON.stringify(notice), RegExp(`cleo|"${ada.name}"`));
});

test('a moderator sees no more of a game than a stranger does', async () => {
  const { game } = await table({ ruleset: 'paris', visibility: 'public' });
  for (const rest of ['', '/log', '/board.txt']) {
    const [staff, stranger] = await Promise.all(
      [moderator, anonymous].map((one) => one.get(pathOf(game, rest))),
    );
    assert.equal(staff.text, stranger.text);
  }
});

test('the queue takes turns between reporters, each of whom has a limit', async () => {
  const { ada, bob, game } = await table({ visibility: 'private' });
  for (let count = 0; count < 20; count++) await report(ada, { player: bob.name });
  assert.equal((await report(ada, { player: bob.name }, { expect: 409 })).limit, 20);
  await report(bob, { player: ada.name });
  const open = await queue();
  assert.deepEqual(
    open.slice(0, 3).map(({ reporter }) => reporter),
    [ada.name, bob.name, ada.name],
  );
  assert.equal((await admin('reports')).split('\n').length, 21);
  for (const { id } of open) await act({ type: 'dismiss', report: id });
  assert.deepEqual([await queue(), await toldOf(bob)], [[], []]);

  await report(moderator, { game: game.id }, { expect: 404 });
  await report(ada, { game: game.id, message: 9 }, { expect: 404 });
  await report(ada, {}, { expect: 422 });
});

test('a muted player plays on, but writes nothing for others', async () => {
  const { ada, game } = await table({ name: 'Titled' });
  await act({ type: 'mute', player: ada.name, duration: 3600 });
  assert.equal(await refusal(ada, game, '/messages', { text: 'Hi' }), '403 muted');
  await ada.post(
    '/v1/games',
    { ruleset: 'zilch', seats: ['me', 'open'], name: 'Hi' },
    { expect: 403 },
  );
  await ada.patch('/v1/me', { display_name: 'Hi' }, { expect: 403 });
  await move(ada, game, game.turn.moves[0]);
  assert.equal((await ada.post(pathOf(game, '/fork'), {}, { expect: 201 })).body.name, null);
  await act({ type: 'unmute', player: ada.name });
  await ada.post(pathOf(game, '/messages'), { text: 'Sorry.' }, { expect: 201 });
  assert.deepEqual(
    (await toldOf(ada)).map(({ reason }) => reason),
    ['mute', 'unmute'],
  );
});

test('a suspended player only reads, with old tokens and new, until the time is up', async () => {
  const { ada, game } = await table();
  const { until } = await act({ type: 'suspend', player: ada.name });
  const fresh = ada.withToken((await ada.post('/v1/tokens', {}, { expect: 201 })).body.token);
  for (const device of [ada, fresh]) {
    assert.equal(await refusal(device, game, '/moves', game.turn.moves[0]), '403 suspended');
  }
  assert.equal((await ada.get('/v1/me')).body.suspended_until, until);
  await ada.patch(
    '/v1/me/notice-settings',
    { channels: { push: { invited: false } } },
    { expect: 200 },
  );
  await ada.delete('/v1/me/webhooks/1', { expect: 404 });
  await ada.delete('/v1/me/push-subscriptions/1', { expect: 404 });
  await admin('reinstate', ada.name, 'A mistake.');
  await move(fresh, game, game.turn.moves[0]);
});

test('a rename reaches games and tokens, and the old name still signs in', async () => {
  const ada = await service.signUp('rudename', { password: 'correct horse', display_name: 'Rude' });
  const game = await createGame(ada, { seats: ['me', 'open'] });
  assert.equal(
    (await act({ type: 'rename', player: 'rudename', name: 'CLEO' }, 409)).code,
    'name_taken',
  );
  await act({ type: 'rename', player: 'rudename', name: 'politename' });
  await act({ type: 'remove_display_name', player: 'politename' });
  assert.doesNotMatch(JSON.stringify(await viewOf(anonymous, game)), /rude/i);
  assert.equal((await createGame(ada)).creator, 'politename');
  const back = await anonymous.post('/v1/tokens', { name: 'rudename', password: 'correct horse' });
  assert.equal(back.body.player, 'politename');
  await anonymous.post('/v1/players', { name: 'RudeName' }, { expect: 409 });

  await act({ type: 'rename', player: (await service.signUp()).name, name: 'rudename' }, 409);
  await act({ type: 'rename', player: 'politename', name: 'rudename' });
  assert.equal((await viewOf(anonymous, game)).creator, 'rudename');
});

test('a title is removed, and a game is cancelled for all at its table', async () => {
  const { ada, bob, game } = await table({ name: 'A rude title' });
  const { etag } = (await bob.get(pathOf(game))).headers;
  assert.equal((await act({ type: 'remove_title', game: game.id })).removed, 'A rude title');
  const after = await bob.get(pathOf(game), { headers: { 'if-none-match': etag }, expect: 200 });
  assert.equal(after.body.name, null);

  await act({ type: 'cancel_game', game: game.id });
  const { status, end_reason } = await viewOf(bob, game);
  assert.deepEqual([status, end_reason], ['cancelled', 'moderated']);
  assert.doesNotMatch((await bob.get('/v1/me/notices')).text, /cleo/);
  assert.deepEqual(
    (await toldOf(ada)).map(({ reason }) => reason),
    ['remove_title', 'cancel_game'],
  );
  assert.deepEqual(
    (await toldOf(bob)).map(({ reason }) => reason),
    ['cancel_game'],
  );
  await act({ type: 'cancel_game', game: game.id }, 409);
});

test('staff carry a badge that no name gives, and only the operator acts on them', async () => {
  const impostor = await service.signUp('admin');
  const game = await startGame([moderator, impostor]);
  assert.deepEqual(
    game.seats.map(({ staff }) => !!staff),
    [true, false],
  );
  assert.equal((await moderator.post(pathOf(game, '/messages'), { text: 'Hi' })).body.staff, true);
  assert.equal(await admin('moderators'), 'cleo');
  await act({ type: 'appoint', player: 'admin' }, 403);
  await admin('appoint', 'admin');
  assert.equal((await act({ type: 'suspend', player: 'admin' }, 403)).reason, 'operator_only');
  assert.equal(JSON.parse(await admin('demote', 'admin', 'Retired.')).moderator, null);
  await impostor.get('/v1/moderation/reports', { expect: 403 });
});

test('an act that lacks its subject is refused with the field, and records nothing', async () => {
  const before = await allItems(moderator, '/v1/moderation/actions');
  const lacking = {
    warn: '/player',
    remove_message: '/message',
    cancel_game: '/game',
    dismiss: '/report',
  };
  for (const [type, pointer] of Object.entries(lacking)) {
    assert.equal((await act({ type }, 422)).pointer, pointer);
  }
  assert.deepEqual(await allItems(moderator, '/v1/moderation/actions?limit=3'), before);
  for (const args of [
    [],
    ['mutee'],
    ['mute', 'cleo'],
    ['warn', 'cleo', 'a', 'b'],
    ['link', 'cleo', '--uses', '1'],
  ]) {
    const { status, stderr } = await service.bastide(['admin', ...args]);
    assert.deepEqual([status, /Usage|Did you mean "mute"/.test(stderr)], [2, true], stderr);
  }
  assert.match((await service.bastide(['admin', 'link', 'nobody'])).stderr, /No player is named/);
});

test('a closed server takes only invited people, and reserved names stay free', async () => {
  const closed = anonymous.on(await service.addServer({ BASTIDE_SIGN_UP: 'invitation' }));
  const signUp = async (name, invitation, expect) =>
    (await closed.post('/v1/players', { name, invitation }, { expect })).body;
  const invitation = new URL(await admin('invite', 'Club', '--uses', '2')).searchParams.get(
    'invitation',
  );
  await admin('reserve', 'Chair');
  assert.equal((await signUp('first', undefined, 403)).code, 'invitation_needed');
  assert.equal((await signUp('chair', invitation, 409)).reason, 'name_reserved');
  await signUp('first', invitation, 201);
  await signUp('second', invitation, 201);
  assert.equal((await signUp('third', invitation, 403)).reason, 'invitation_expired');

  const { body } = await moderator.post('/v1/moderation/invitations', {}, { expect: 201 });
  await moderator.delete(`/v1/moderation/invitations/${body.id}`, { expect: 204 });
  await signUp('third', body.code, 403);
  await admin('rename', 'first', 'Chair', 'Elected.');
  await anonymous.get('/v1/players/chair', { expect: 200 });
});
