// What any way of running Bastide must be able to do.
import assert from 'node:assert/strict';
import { Client } from '../../http/support/client.js';
import { createGame, playOn, shortGame } from '../../http/support/games.js';

/** `server` needs only a `url`. */
export async function assertServesAGame(server) {
  const visitor = new Client(server);
  await visitor.get('/', { expect: 200 });
  const { body } = await visitor.post('/v1/players', { name: 'ada' }, { expect: 201 });
  const ada = new Client(server, body);
  const game = await createGame(ada, { ...shortGame(), seats: ['me', 'bot:random'] });
  assert.equal((await playOn(ada, game)).status, 'finished');
}
