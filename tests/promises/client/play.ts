// Plays a game against a bot through a client that was generated from openapi.yaml, and prints the
// last view. The compiler checks every path and field here against that file.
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
  await api.POST('/v1/games', { body: { ruleset: 'carcassonne', seats: ['me', 'bot:random'] } }),
);
const path = { id: game.id };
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
console.log(JSON.stringify(game));
