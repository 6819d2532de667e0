// Games in which players act between their turns.
import { logOf, pathOf, startGame } from './games.js';

/** Starts a game with hands. Its deck has straight roads, unless one is given. */
export const startWithHands = (players, deck = Array(12).fill('U'), { options, ...fields } = {}) =>
  startGame(players, { options: { deck, hand: 1, ...options }, ...fields });

/** A whole turn that lays a straight road in the row of the start tile. */
export const road = (x) => `place_tile ${x} 0 0; pass`;

export async function putPlan(player, game, turns, when) {
  return (await player.put(pathOf(game, '/plan'), { turns, when }, { expect: 200 })).body;
}

/** Resolves to each laid tile as its x, with how it was played where the reader may know that. */
export async function tilesLaid(reader, game) {
  const laid = (await logOf(reader, game)).filter(({ move }) => move?.type === 'place_tile');
  return laid.map(({ move, via }) => (via ? `${move.x} ${via}` : `${move.x}`));
}

/** Three turns that wake the dragon and begin its walk, after which seat 1 must move it. */
export const dragonGame = {
  options: {
    expansions: ['princess_and_dragon'],
    deck: ['PD17', 'U', 'PD16', 'B', 'B', 'B', 'B'],
  },
  turns: [road(1), road(2), `${road(3)}; move_dragon 2 0`],
};
