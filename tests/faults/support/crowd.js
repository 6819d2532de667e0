// Players who play on through any fault as a careful client does, and who remember each answer.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../http/support/client.js';
import { chooser } from '../../http/support/games.js';
import { until } from '../../http/support/until.js';

/** How often each fault is repeated. CI's short form is once. */
export const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 1);

const THINKING_MS = 15;

// Each has a host. An absent guest joins and never moves, so the clock must.
export const TABLES = [
  { ruleset: 'carcassonne', guest: 'present' },
  { ruleset: 'carcassonne', guest: 'present', options: { hand: 1 } },
  { ruleset: 'hunters_and_gatherers', guest: 'present' },
  { ruleset: 'zilch', guest: 'present' },
  { ruleset: 'carcassonne', guest: 'bot' },
  { ruleset: 'carcassonne', guest: 'absent', clock: { per_turn: 1 } },
];

export class Crowd {
  /**
   * Each as `{id, table, players, acknowledged, plans}`. The last two hold the entries that moves
   * got, and the plans that were accepted.
   */
  games = [];
  players = [];
  moves = 0;
  /** How many requests had to be repeated, by the problem's code or the network's. */
  setbacks = {};
  #places;
  #turns = 0;
  #choose = chooser();
  #leaving = false;
  #playing;

  /** `places` are servers or proxies. Each request goes to the next. */
  constructor(places) {
    this.#places = places;
  }

  /** Seats more players, who sign up at `service`. */
  async arrive(service, tables = TABLES) {
    const seat = async (table) => {
      const players = [await service.signUp()];
      if (table.guest !== 'bot') players.push(await service.signUp());
      this.players.push(...players);
      return { table, players };
    };
    const parties = await Promise.all(tables.map(seat));
    this.#playing = Promise.all([
      this.#playing,
      ...parties.map((party) => this.#keepPlaying(party)),
    ]);
    return this.progress();
  }

  /** Resolves once some more moves have been acknowledged. */
  async progress(moves = 25) {
    const goal = this.moves + moves;
    await Promise.race([until(() => this.moves >= goal, 'more moves'), this.#playing]);
    return this;
  }

  /** Resolves once a request has had to be repeated for one more of these causes. */
  async setback(...codes) {
    const count = () => codes.reduce((sum, code) => sum + (this.setbacks[code] ?? 0), 0);
    const before = count();
    await Promise.race([until(() => count() > before, codes.join(' or ')), this.#playing]);
  }

  /** Plays every game to its end. */
  async leave() {
    this.#leaving = true;
    await this.#playing;
  }

  /** Repeats a request, under one key, until it gets an answer that is no 5xx. */
  async #insist(player, method, target, body, headers = {}) {
    const options = { headers: { ...headers, 'idempotency-key': randomUUID() }, described: false };
    return until(async () => {
      const place = this.#places[this.#turns++ % this.#places.length];
      const reply = await new Client(place, player)
        .request(method, target, body, options)
        .catch((error) => ({ status: 599, body: { code: 'no_answer', detail: error.message } }));
      assert.notEqual(reply.status, 500, `${method} ${target}: ${reply.text}`);
      if (reply.status < 500) return reply;
      const cause = reply.body?.code ?? `proxy_${reply.status}`;
      this.setbacks[cause] = (this.setbacks[cause] ?? 0) + 1;
    }, `an answer to ${method} ${target}`);
  }

  async #succeed(...request) {
    const { status, body, text } = await this.#insist(...request);
    assert.ok(status < 300, `${request[1]} ${request[2]}: ${text}`);
    return body;
  }

  async #keepPlaying({ table, players }) {
    const [host, guest] = players;
    const seats = ['me', guest ? `player:${guest.name}` : 'bot:random'];
    const { ruleset, options, clock } = table;
    const terms = { ruleset, options, seats, clock, shuffle_seats: false };
    while (!this.#leaving) {
      const { id } = await this.#succeed(host, 'POST', '/v1/games', terms);
      const game = { id, table, players, acknowledged: [], plans: [] };
      this.games.push(game);
      if (guest) await this.#succeed(guest, 'POST', `/v1/games/${id}/join`);
      const present = table.guest === 'present' ? players : [host];
      await Promise.all(present.map((player) => this.#play(game, player)));
    }
  }

  async #play(game, player) {
    const waiting = `/v1/games/${game.id}?until=my_turn&wait=30`;
    // A game that stands still has lost a turn, a bot's move or a time-out.
    const myTurn = () =>
      until(async () => {
        const view = await this.#succeed(player, 'GET', waiting);
        return (view.turn?.mine || view.status === 'finished') && view;
      }, `a turn in ${game.id}`);

    for (let view = await myTurn(); view.status !== 'finished';) {
      if (!this.#leaving) await sleep(THINKING_MS);
      view = await this.#move(game, player, view);
      if (view?.ahead?.moves.length) await this.#plan(game, player, view);
      if (!view?.turn?.mine) view = await myTurn();
    }
  }

  /** Queues a turn with no figure. The other player's move may come first, and then it is refused. */
  async #plan(game, player, { version, ahead }) {
    const move = this.#choose(ahead.moves);
    const target = `/v1/games/${game.id}/plan?version=${version}`;
    let reply = await this.#insist(player, 'PUT', target, { turns: [[move, 'pass']] });
    if (reply.body.reason === 'past_turn')
      reply = await this.#insist(player, 'PUT', target, { turns: [move] });
    if (reply.status === 412) return;
    assert.equal(reply.status, 200, reply.text);
    game.plans.push({ seat: ahead.seat, version, move });
  }

  async #move(game, player, { version, turn }) {
    const move = this.#choose(turn.moves);
    const target = `/v1/games/${game.id}/moves`;
    const reply = await this.#insist(player, 'POST', target, move, { 'if-match': `"${version}"` });
    if (reply.status === 412 && game.table.clock) return undefined; // a time-out came first
    assert.equal(reply.status, 200, reply.text);
    assert.deepEqual(
      [reply.body.entries[0].version, reply.body.entries[0].move],
      [version + 1, move],
    );
    game.acknowledged.push(reply.body.entries[0]);
    this.moves++;
    return reply.body;
  }
}
