// Plays a game against a bot through a client that was generated from openapi.yaml, and prints the
// last view. The compiler checks every path and field here against that file.
import assert from 'node:assert/strict';
import createClient from 'openapi-fetch';
import type { paths } from './generated.js';

function need<Data>({ data, error }: { data?: Data; error?: unknown }): Data {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const baseUrl = process.argv[2];
const { token } = need(
  await createClient<paths>({ baseUrl }).POST('/v1/players', { body: { name: 'generated' } }),
);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let game = need(
  await api.POST('/v1/games', {
    body: {
      ruleset: 'carcassonne',
      options: { deck: ['U', 'U', 'V', 'V', 'E', 'E', 'B', 'B'] },
      seats: ['me', 'bot:random'],
      clock: { per_turn: 60 },
    },
  }),
);
const path = { id: game.id };
game = need(
  await api.POST('/v1/games/{id}/moves', {
    params: { path },
    body: ['place_tile 0 1 0', { type: 'pass' }],
  }),
);
while (game.status === 'active') {
  const move = game.turn?.moves?.[0];
  game = need(
    move
      ? await api.POST('/v1/games/{id}/moves', { params: { path }, body: move })
      : await api.GET('/v1/games/{id}', {
          params: { path, query: { until: 'my_turn', wait: 30 } },
        }),
  );
}

const query = { access_token: token };
const notices = need(await api.GET('/v1/me/notices', { params: { query } }));
assert.ok(notices.items.every((notice) => notice.game === game.id));

const log = need(await api.GET('/v1/games/{id}/log', { params: { path } }));
const columns: number[] = log.items.flatMap(({ move }) => (move?.type === 'place_tile' ? move.x : []));
assert.ok(game.ruleset === 'carcassonne' && game.state);
assert.deepEqual(columns, game.state.tiles.slice(1).map((tile) => tile.x));
console.log(JSON.stringify(game));
