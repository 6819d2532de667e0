// Creating and playing games, as a client that knows no rules.
import assert from 'node:assert/strict';

/** A game's path, from its id or any view of it. */
export const pathOf = (game, rest = '') => `/v1/games/${game.id ?? game}${rest}`;

/** Resolves to the view of a new game: hot-seat Carcassonne, unless `fields` say otherwise. */
export async function createGame(player, fields = {}) {
  const body = { ruleset: 'carcassonne', seats: ['me', 'me'], ...fields };
  return (await player.post('/v1/games', body, { expect: 201 })).body;
}

/** Seats the players in order, by invitation. Resolves to the first one's view of the start. */
export async function startGame([host, ...guests], fields = {}) {
  const seats = ['me', ...guests.map(({ name }) => `player:${name}`)];
  const game = await createGame(host, { seats, ...fields });
  for (const guest of guests) await guest.post(pathOf(game, '/join'), undefined, { expect: 200 });
  return viewOf(host, game);
}

export async function viewOf(player, game, query = '') {
  return (await player.get(pathOf(game, query), { expect: 200 })).body;
}

/** Posts a move in any of its forms. Resolves to the view after it. */
export async function move(player, game, body, options = {}) {
  return (await player.post(pathOf(game, '/moves'), body, { expect: 200, ...options })).body;
}

/** Posts to one of a game's routes, which must refuse. Resolves to such as "409 not_your_turn". */
export async function refusal(player, game, rest, body, options) {
  const reply = await player.post(pathOf(game, rest), body, options);
  assert.ok(reply.status >= 400, `${rest} was not refused`);
  return `${reply.status} ${reply.body.code}`;
}

/** Resolves to the types of a player's notices, in order. */
export const noticesOf = async (player) =>
  (await allItems(player, '/v1/me/notices')).map(({ type }) => type);

/** Resolves to every item of a list, page after page. */
export async function allItems(player, target) {
  const items = [];
  for (let after = ''; ;) {
    const paged = after ? `${target}${target.includes('?') ? '&' : '?'}after=${after}` : target;
    const { body } = await player.get(paged, { expect: 200 });
    items.push(...body.items);
    if (!body.more) return items;
    after = body.next;
  }
}

export const logOf = (player, game) => allItems(player, pathOf(game, '/log?limit=1000'));

/** Gives a function that picks from a list, the same way for the same seed. */
export function chooser(seed = 1) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Resolves to `{player, view}` once it is the turn of one of the players, or the game has ended. */
export async function nextTurn(players, game) {
  for (let view = game.turn?.mine ? game : await viewOf(players[0], game); ;) {
    const holder = view.seats[view.turn?.seat]?.player;
    const player = players.find(({ name }) => name === holder);
    if (!view.turn) return { player: players[0], view };
    if (view.turn.mine) return { player, view };
    if (player) view = await viewOf(player, game);
    if (view.turn && !view.turn.mine) {
      view = await viewOf(players[0], game, `?after=${view.version}&wait=30`);
    }
  }
}

/**
 * Posts listed moves for whichever of the players is to move, and waits for all other seats. `game`
 * is an id, or a view that is up to date. It stops at the end, or before a move once `stop(view)`
 * holds, and resolves to that view.
 */
export async function playOn(players, game, { choose = chooser(), stop, headers } = {}) {
  for (let last = game; ;) {
    const { player, view } = await nextTurn([players].flat(), last);
    if (!view.turn || stop?.(view)) return view;
    last = await move(player, view, choose(view.turn.moves), { headers });
  }
}

/** Plays the rest of the turn that `view` shows. Resolves to the mover's view after it. */
export async function playTurn(player, view, choose = chooser()) {
  assert.ok(view.turn?.moves, 'playTurn takes the view of the player who is to move');
  const { seat } = view.turn;
  let now = view;
  while (now.turn?.mine && now.turn.seat === seat) {
    now = await move(player, now, choose(now.turn.moves));
  }
  return now;
}

/** Fields for a game of Carcassonne that is over after so many turns, all with straight roads. */
export const shortGame = (turns = 4) => ({ options: { deck: Array(turns).fill('U') } });
