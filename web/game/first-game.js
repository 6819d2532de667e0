// The game that a newcomer gets at one tap.
import { post } from '../api/client.js';
import { navigate } from '../ui/router.js';

const FIRST_GAME = { ruleset: 'carcassonne', seats: ['me', 'bot:greedy'], hints: true };

export async function playFirstGame() {
  navigate(`/games/${(await post('/v1/games', FIRST_GAME)).id}`);
}
