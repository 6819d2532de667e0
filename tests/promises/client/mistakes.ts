// The compiler must refuse each line that is marked, and no other. This file is never run.
import createClient from 'openapi-fetch';
import type { components, paths } from './generated.js';

const api = createClient<paths>();
const [games, moves] = ['/v1/games', '/v1/games/{id}/moves'] as const;
const params = { path: { id: 'k3v9x2m7q4hd5r8t' } };
const seats = ['me', 'me'];

api.POST(moves, { params, body: { type: 'place_tile', x: 0, y: 1, rotation: 0 } });
api.POST(moves, { params, body: ['place_tile 0 1 0', 'pass'] });
api.POST(moves, { params, body: { type: 'plase_tile', x: 'a' } }); // wrong: the type
api.POST(moves, { params, body: { type: 'place_tile', x: 'a', y: 1, rotation: 0 } }); // wrong: x
api.POST(moves, { params, body: { type: 'place_tile', x: 0, y: 1 } }); // wrong: no rotation

api.POST(games, { body: { ruleset: 'paris', seats, options: { version: 'full' } } });
api.POST(games, { body: { ruleset: 'paris', seats, options: { version: 'long' } } }); // wrong
api.POST(games, { body: { ruleset: 'zilch', seats, options: { version: 'full' } } }); // wrong

declare const game: components['schemas']['Game'];
if (game.ruleset === 'carcassonne') game.state?.tiles[0].x.toFixed();
if (game.ruleset === 'zilch') game.state?.tiles; // wrong: Zilch has no tiles

declare const event: components['schemas']['Event'];
if (event.type === 'score') event.points.toFixed();
if (event.type === 'skore') event.text; // wrong: the type
