// Every route, as a stranger, as an outsider, from another seat, and with each scope of token.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, move, playOn, shortGame, startGame } from './support/games.js';
import { PushBrowser } from './support/push-browser.js';
import { routes } from './support/routes.js';
import { startService } from './support/service.js';

const service = await startService({ BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1' });
const { anonymous } = service;

// A stranger has no token, and an outsider no part in the game. The neighbour has its second seat.
// The last three are the tokens of the player whose turn it is, and whose things the path names.
const CALLERS = ['stranger', 'outsider', 'neighbour', 'read', 'play', 'account'];

// Each gives the values of a path's parameters, and may give a body.
let newcomers = 0;
const terms = { ...shortGame(), hints: true };
const league = { name: 'League', format: 'round_robin', game: { ruleset: 'zilch' } };
const subjects = {
  async running({ owner, neighbour }, visibility) {
    return startGame([owner, neighbour], { ...terms, visibility });
  },
  async moving(...scene) {
    const { id, turn } = await subjects.running(...scene);
    return { id, body: turn.moves[0] };
  },
  async moved(scene, visibility) {
    const { id, body } = await subjects.moving(scene, visibility);
    return move(scene.owner, id, body);
  },
  async played({ owner, neighbour }, visibility) {
    const options = { ...terms.options, hand: 1 };
    const game = await startGame([owner, neighbour], { options, visibility });
    return move(owner, game, 'place_tile 1 0 0; pass');
  },
  unready({ owner, neighbour }, visibility) {
    return startGame([owner, neighbour], { clock: { per_turn: 0, bank: 900 }, visibility });
  },
  async finished({ owner, neighbour }, visibility) {
    const players = [owner, neighbour];
    return playOn(players, await startGame(players, { ...shortGame(1), visibility }));
  },
  async reviewed(scene, visibility) {
    const { id } = await subjects.finished(scene, visibility);
    await scene.owner.post(`/v1/games/${id}/review`);
    const { turns } = (await scene.owner.get(`/v1/games/${id}/review?wait=60`)).body;
    return { id, version: turns[0].version, line: 'best' };
  },
  invitation({ owner, neighbour }, visibility) {
    return createGame(neighbour, { seats: ['me', `player:${owner.name}`], visibility });
  },
  async hosting({ owner, neighbour }, visibility) {
    return {
      ...(await subjects.invitation({ owner: neighbour, neighbour: owner }, visibility)),
      seat: 1,
    };
  },
  // No rating is in its range, so it is never paired.
  async seek({ owner }) {
    const body = { ruleset: 'paris', range: { min: 0, max: 0 } };
    return { id: (await owner.post('/v1/seeks', body, { expect: 201 })).body.id };
  },
  async token({ owner }) {
    return { id: (await owner.post('/v1/tokens', {}, { expect: 201 })).body.id };
  },
  // These players have no games, so nothing is ever sent to it.
  async webhook({ owner }) {
    const body = { url: `${service.server.url}/healthz` };
    return { id: (await owner.post('/v1/me/webhooks', body, { expect: 201 })).body.id, body };
  },
  hookChange: async (scene) => ({ ...(await subjects.webhook(scene)), body: { active: false } }),
  async subscription({ owner }) {
    const body = new PushBrowser(`${service.server.url}/healthz`).subscription;
    const reply = await owner.post('/v1/me/push-subscriptions', body, { expect: 201 });
    return { id: reply.body.id, body };
  },
  authorization: () => ({
    query: new URLSearchParams({
      response_type: 'code',
      client_id: 'a frontend',
      redirect_uri: 'https://frontend.example/',
      code_challenge: 'c'.repeat(43),
      code_challenge_method: 'S256',
    }),
  }),
  async reporting() {
    return { body: { player: (await service.signUp()).name, reason: 'Rude.' } };
  },
  // The owner is a moderator.
  async moderating({ owner, neighbour }) {
    await service.database.sql(`UPDATE players SET role = 'moderator' WHERE id = ${owner.id}`);
    const invited = await owner.post('/v1/moderation/invitations', {}, { expect: 201 });
    return { id: invited.body.id, body: { type: 'warn', player: neighbour.name, reason: 'Rude.' } };
  },
  async club({ owner, neighbour }) {
    const { id, join_code } = (await owner.post('/v1/clubs', { name: 'Club' }, { expect: 201 }))
      .body;
    await neighbour.post(`/v1/clubs/${id}/join`, { join_code }, { expect: 200 });
    return { id, name: neighbour.name };
  },
  async tournament({ owner, neighbour }) {
    const { id, join_code } = (await owner.post('/v1/tournaments', league, { expect: 201 })).body;
    for (const player of [owner, neighbour]) {
      await player.post(`/v1/tournaments/${id}/join`, { join_code }, { expect: 200 });
    }
    return { id, body: { type: 'withdraw', player: neighbour.name } };
  },
  player: async () => ({ name: (await service.signUp()).name }),
  newcomer: () => ({ body: { name: `new${newcomers++}` } }),
  ruleset: () => ({ name: 'carcassonne', id: 'U' }),
  piece: () => ({ name: 'follower' }),
  link: () => ({ code: 'forged' }),
};

const seats = ['me', 'me'];
const all = (status) => CALLERS.map(() => status);

// prettier-ignore
const TABLE = {
  'POST /v1/players':                       [all(201), 'newcomer'],
  'GET /v1/players':                        [all(200)],
  'GET /v1/players/{name}':                 [all(200), 'player'],
  'GET /v1/me':                             [[401, 200, 200, 200, 200, 200]],
  'PATCH /v1/me':                           [[401, 200, 200, 403, 403, 200], null, { display_name: 'A' }],
  'DELETE /v1/me':                          [[401, 204, 204, 403, 403, 204]],
  'POST /v1/me/recovery-code':              [[401, 200, 200, 403, 403, 200]],
  'POST /v1/me/recovery-code/check':        [[401, 200, 200, 403, 403, 200], null, { recovery_code: 'x' }],
  'GET /v1/me/export':                      [[401, 200, 200, 403, 403, 200]],
  'GET /v1/me/blocks':                      [[401, 200, 200, 200, 200, 200]],
  'PUT /v1/me/blocks/{name}':               [[401, 204, 204, 403, 403, 204], 'player'],
  'DELETE /v1/me/blocks/{name}':            [[401, 204, 204, 403, 403, 204], 'player'],
  'GET /v1/tokens':                         [[401, 200, 200, 403, 403, 200]],
  'POST /v1/tokens':                        [[401, 201, 201, 403, 403, 201]],
  'DELETE /v1/tokens/current':              [[401, 204, 204, 204, 204, 204]],
  'DELETE /v1/tokens/{id}':                 [[401, 404, 404, 403, 403, 204], 'token'],
  'DELETE /v1/tokens/others':               [[401, 204, 204, 403, 403, 204]],
  'POST /v1/sign-in-links':                 [[401, 201, 201, 403, 403, 201], null, {}],
  'GET /v1/oauth/authorization':            [all(200), 'authorization'],
  'POST /v1/oauth/authorization':           [[401, 201, 201, 403, 403, 201], 'authorization'],
  'POST /v1/oauth/token':                   [all(400)],

  'POST /v1/reports':                       [[401, 201, 201, 403, 201, 201], 'reporting'],
  'GET /v1/moderation/reports':             [[401, 403, 403, 403, 403, 200], 'moderating'],
  'GET /v1/moderation/actions':             [[401, 403, 403, 403, 403, 200], 'moderating'],
  'POST /v1/moderation/actions':            [[401, 403, 403, 403, 403, 201], 'moderating'],
  'GET /v1/moderation/invitations':         [[401, 403, 403, 403, 403, 200], 'moderating'],
  'POST /v1/moderation/invitations':        [[401, 403, 403, 403, 403, 201], 'moderating', {}],
  'DELETE /v1/moderation/invitations/{id}': [[401, 403, 403, 403, 403, 204], 'moderating'],

  'GET /v1/me/notices':                     [[401, 200, 200, 200, 200, 200]],
  'GET /v1/me/notice-settings':             [[401, 200, 200, 200, 200, 200]],
  'PATCH /v1/me/notice-settings':           [[401, 200, 200, 403, 403, 200], null, { quiet_hours: null }],
  'GET /v1/me/push-subscriptions':          [[401, 200, 200, 403, 200, 200]],
  'POST /v1/me/push-subscriptions':         [[401, 201, 201, 403, 201, 201], 'subscription'],
  'DELETE /v1/me/push-subscriptions/{id}':  [[401, 404, 404, 403, 404, 204], 'subscription'],
  'GET /v1/me/webhooks':                    [[401, 200, 200, 403, 403, 200]],
  'POST /v1/me/webhooks':                   [[401, 201, 201, 403, 403, 201], 'webhook'],
  'GET /v1/me/webhooks/{id}':               [[401, 404, 404, 403, 403, 200], 'webhook'],
  'PATCH /v1/me/webhooks/{id}':             [[401, 404, 404, 403, 403, 200], 'hookChange'],
  'DELETE /v1/me/webhooks/{id}':            [[401, 404, 404, 403, 403, 204], 'webhook'],
  'GET /v1/email/confirm/{code}':           [all(404), 'link'],
  'POST /v1/email/confirm/{code}':          [all(404), 'link'],
  'GET /v1/email/unsubscribe/{code}':       [all(404), 'link'],
  'POST /v1/email/unsubscribe/{code}':      [all(404), 'link'],

  'POST /v1/games':                         [[401, 201, 201, 403, 201, 201], null, { ruleset: 'zilch', seats }],
  'GET /v1/games':                          [all(200)],
  'GET /v1/me/games':                       [[401, 200, 200, 200, 200, 200]],
  'GET /v1/games/{id}':                     [all(200), 'running'],
  'GET /v1/games/{id}/board.txt':           [all(200), 'running'],
  'GET /v1/games/{id}/board.svg':           [all(200), 'running'],
  'GET /v1/games/{id}/log':                 [all(200), 'running'],
  'GET /v1/games/{id}/export':              [all(200), 'finished'],
  'POST /v1/games/{id}/review':             [[401, 200, 200, 403, 200, 200], 'reviewed'],
  'GET /v1/games/{id}/review':              [all(200), 'reviewed'],
  'GET /v1/games/{id}/review/{version}/{line}': [all(200), 'reviewed'],
  'GET /v1/games/{id}/hint':                [[401, 403, 409, 200, 200, 200], 'running'],
  'GET /v1/games/{id}/seen':                [[401, 403, 200, 200, 200, 200], 'running'],
  'PUT /v1/games/{id}/seen':                [[401, 403, 200, 403, 200, 200], 'running', { version: 1 }],
  'GET /v1/games/{id}/messages':            [all(200), 'running'],
  'POST /v1/games/{id}/messages':           [[401, 403, 201, 403, 201, 201], 'running', { text: 'Hi' }],
  'POST /v1/games/{id}/moves':              [[401, 403, 409, 403, 200, 200], 'moving'],
  'POST /v1/games/{id}/preview':            [[401, 403, 409, 403, 200, 200], 'moving'],
  'POST /v1/games/{id}/undo':               [[401, 403, 409, 403, 200, 200], 'moved'],
  'POST /v1/games/{id}/takeback':           [[401, 403, 409, 403, 200, 200], 'played'],
  'GET /v1/games/{id}/plan':                [[401, 403, 200, 200, 200, 200], 'played'],
  'PUT /v1/games/{id}/plan':                [[401, 403, 409, 403, 200, 200], 'played', { turns: ['place_tile 2 0 0; pass'] }],
  'DELETE /v1/games/{id}/plan':             [[401, 403, 200, 403, 200, 200], 'played'],
  'GET /v1/games/{id}/orders':              [[401, 403, 200, 200, 200, 200], 'running'],
  'PUT /v1/games/{id}/orders':              [[401, 403, 200, 403, 200, 200], 'running', { forced_moves: true }],
  'GET /v1/games/{id}/notes':               [[401, 403, 200, 200, 200, 200], 'running'],
  'PUT /v1/games/{id}/notes':               [[401, 403, 200, 403, 200, 200], 'running', { text: 'Farm' }],
  'POST /v1/games/{id}/ready':              [[401, 403, 200, 403, 200, 200], 'unready'],
  'POST /v1/games/{id}/join':               [[401, 409, 409, 403, 200, 200], 'invitation'],
  'POST /v1/games/{id}/leave':              [[401, 403, 200, 403, 200, 200], 'invitation'],
  'POST /v1/games/{id}/resign':             [[401, 403, 200, 403, 200, 200], 'running'],
  'GET /v1/games/{id}/invitation':          [all(200), 'invitation'],
  'PUT /v1/games/{id}/seats/{seat}':        [[401, 403, 403, 403, 200, 200], 'hosting', { holder: 'open' }],
  'POST /v1/games/{id}/rematch':            [[401, 403, 201, 403, 201, 201], 'finished'],
  'POST /v1/games/{id}/fork':               [[401, 201, 201, 403, 201, 201], 'finished', { seats }],

  'GET /v1/me/games/export':                [[401, 200, 200, 200, 200, 200]],
  'GET /v1/games/{id}/ratings':             [all(200), 'running'],
  'GET /v1/rulesets/{name}/leaders':        [all(200), 'ruleset'],
  'GET /v1/seeks':                          [[401, 200, 200, 200, 200, 200]],
  'POST /v1/seeks':                         [[401, 201, 201, 403, 201, 201], null, { ruleset: 'zilch' }],
  'GET /v1/seeks/{id}':                     [[401, 404, 404, 200, 200, 200], 'seek'],
  'DELETE /v1/seeks/{id}':                  [[401, 404, 404, 403, 204, 204], 'seek'],
  'POST /v1/clubs':                         [[401, 201, 201, 403, 201, 201], null, { name: 'Club' }],
  'GET /v1/clubs':                          [all(200)],
  'GET /v1/me/clubs':                       [[401, 200, 200, 200, 200, 200]],
  'GET /v1/clubs/{id}':                     [all(200), 'club'],
  'PATCH /v1/clubs/{id}':                   [[401, 403, 403, 403, 200, 200], 'club', { name: 'New' }],
  'DELETE /v1/clubs/{id}':                  [[401, 403, 403, 403, 204, 204], 'club'],
  'POST /v1/clubs/{id}/join':               [[401, 403, 200, 403, 200, 200], 'club'],
  'POST /v1/clubs/{id}/leave':              [[401, 204, 204, 403, 409, 409], 'club'],
  'PUT /v1/clubs/{id}/members/{name}':      [[401, 403, 403, 403, 200, 200], 'club', { organiser: true }],
  'DELETE /v1/clubs/{id}/members/{name}':   [[401, 403, 403, 403, 200, 200], 'club'],
  'POST /v1/tournaments':                   [[401, 201, 201, 403, 201, 201], null, league],
  'GET /v1/tournaments':                    [all(200)],
  'GET /v1/me/tournaments':                 [[401, 200, 200, 200, 200, 200]],
  'GET /v1/tournaments/{id}':               [all(200), 'tournament'],
  'GET /v1/tournaments/{id}/standings.csv': [all(200), 'tournament'],
  'POST /v1/tournaments/{id}/join':         [[401, 403, 200, 403, 200, 200], 'tournament', {}],
  'POST /v1/tournaments/{id}/leave':        [[401, 200, 200, 403, 200, 200], 'tournament', {}],
  'POST /v1/tournaments/{id}/start':        [[401, 403, 403, 403, 200, 200], 'tournament', {}],
  'POST /v1/tournaments/{id}/cancel':       [[401, 403, 403, 403, 200, 200], 'tournament', {}],
  'GET /v1/tournaments/{id}/actions':       [all(200), 'tournament'],
  'POST /v1/tournaments/{id}/actions':      [[401, 403, 403, 403, 200, 200], 'tournament'],

  'GET /v1/rulesets':                       [all(200)],
  'GET /v1/rulesets/{name}':                [all(200), 'ruleset'],
  'GET /v1/rulesets/{name}/tiles':          [all(200), 'ruleset'],
  'GET /v1/rulesets/{name}/tiles.svg':      [all(200), 'ruleset'],
  'GET /v1/rulesets/{name}/tiles/{id}.svg': [all(200), 'ruleset'],
  'GET /v1/pieces/{name}.svg':              [all(200), 'piece'],
  'GET /v1/server':                         [all(200)],
  'GET /healthz':                           [all(200)],
  'GET /readyz':                            [all(200)],
  'GET /metrics':                           [all(200)],
  'GET /openapi.yaml':                      [all(200)],
};

async function setScene(subject, visibility = 'unlisted') {
  const [owner, neighbour, outsider] = await Promise.all([1, 2, 3].map(() => service.signUp()));
  const scoped = async (scope) =>
    owner.withToken((await owner.post('/v1/tokens', { scope }, { expect: 201 })).body.token);
  const [read, play] = await Promise.all(['read', 'play'].map(scoped));
  const values = (await subjects[subject]?.({ owner, neighbour }, visibility)) ?? {};
  return {
    callers: { stranger: anonymous, outsider, neighbour, read, play, account: owner },
    values,
  };
}

function call(route, { callers, values }, caller) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const target = values.query ? `${path}?${values.query}` : path;
  const body = method === 'GET' ? undefined : (TABLE[route][2] ?? values.body);
  return callers[caller].request(method, target, body);
}

test('the table has every route of the API', () => {
  const names = routes.map(({ method, pattern }) => `${method} ${pattern}`);
  const unlisted = names.filter((name) => !(name in TABLE));
  assert.deepEqual(
    unlisted.filter((name) => /^(?!GET)|\/v1\//.test(name)),
    [],
  );
});

for (const [route, [statuses, subject]] of Object.entries(TABLE)) {
  test(route, async () => {
    const got = {};
    let scene;
    for (const caller of CALLERS) {
      scene ??= await setScene(subject);
      got[caller] = (await call(route, scene, caller)).status;
      if (got[caller] < 400 && !route.startsWith('GET')) scene = undefined; // it is used up
    }
    assert.deepEqual(got, Object.fromEntries(CALLERS.map((caller, i) => [caller, statuses[i]])));
  });
}

test('to all but its seats, a private game is as one that does not exist', async () => {
  for (const [route, [, subject]] of Object.entries(TABLE)) {
    if (!route.includes('/v1/games/{id}')) continue;
    const scene = await setScene(subject, 'private');
    const absent = { ...scene, values: { ...scene.values, id: 'k3v9x2m7q4hd5r8t' } };
    for (const caller of ['stranger', 'outsider']) {
      const [hidden, missing] = [
        await call(route, scene, caller),
        await call(route, absent, caller),
      ];
      assert.ok([401, 404].includes(hidden.status), `${route} as ${caller}: ${hidden.status}`);
      assert.equal(hidden.text, missing.text, `${route} as ${caller}`);
    }
  }
});

test('a wrong token is refused wherever a token counts', async () => {
  for (const { method, pattern, flags } of routes) {
    const route = `${method} ${pattern}`;
    if (flags.includes('ROUTE_STATIC')) continue;
    const scene = await setScene(TABLE[route][1]);
    scene.callers.forger = anonymous.withToken('bst_forged');
    assert.equal((await call(route, scene, 'forger')).status, 401, route);
  }
});
