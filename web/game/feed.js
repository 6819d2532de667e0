// One game as the server has it: its view and its log, kept up to date, and the moves sent to it.
/** @import { Entry, Move, View } from '../api/types.js' */
import { get, getAll, newKey, pause, persist, post, Problem } from '../api/client.js';
import { refreshInbox } from '../api/inbox.js';
import { deliver, sendTurn, unsentTurn } from '../api/outbox.js';
import { WAIT_SECONDS, whileVisible } from '../api/watching.js';
import { Store } from '../ui/store.js';
import { complain } from '../ui/toast.js';
import * as say from '../words/en.js';

/** The log of a Mega game has over ten thousand entries, so the early ones wait to be asked for. */
const RECENT_ENTRIES = 400;

/** Above this, features are most of an answer's weight, and are left out until they are wanted. */
const MAX_TILES_WITH_FEATURES = 300;

const PAUSE_AFTER_FAULT_MS = 5000;

/**
 * @typedef {object} Snapshot
 * @property {View} [game]
 * @property {Entry[]} entries
 * @property {boolean} sending
 * @property {Error} [error] Why the game cannot be shown.
 */

/** @extends {Store<Snapshot>} */
export class GameFeed extends Store {
  #wantsFeatures = false;
  #logCursor = -1;

  /**
   * @param {string} id
   * @param {number | 'none'} [seat] Shows only what this one of the player's seats may see.
   */
  constructor(id, seat) {
    super({ entries: [], sending: false });
    this.id = id;
    this.seat = seat;
    this.path = `/v1/games/${id}`;
  }

  /** @param {Partial<Snapshot>} changes */
  #change(changes) {
    this.set({ ...this.value, ...changes });
  }

  /** The query for any answer that is a view. */
  get query() {
    const tiles = this.value.game?.state?.tiles?.length ?? 0;
    const features = this.#wantsFeatures || tiles <= MAX_TILES_WITH_FEATURES;
    return { include: features ? 'labels,features' : 'labels', seat: this.seat };
  }

  /**
   * Answers can overtake each other, so an older view never replaces a newer one.
   * @param {View} game
   */
  accept(game) {
    if (game.version >= (this.value.game?.version ?? 0)) this.#change({ game, error: undefined });
    if (game.entries) this.#addEntries(game.entries);
    return game;
  }

  /** @param {Entry[]} more */
  #addEntries(more) {
    const known = new Set(this.value.entries.map(({ version }) => version));
    const added = more.filter(({ version }) => !known.has(version));
    if (!added.length) return;
    this.#change({
      entries: [...this.value.entries, ...added].sort((a, b) => a.version - b.version),
    });
  }

  /** @param {AbortSignal} [signal] */
  async refresh(signal) {
    return this.accept(await get(this.path, this.query, signal));
  }

  async wantFeatures() {
    if (this.#wantsFeatures) return;
    this.#wantsFeatures = true;
    if (!this.value.game?.features) await this.refresh().catch(complain);
  }

  async loadWholeLog() {
    if (this.value.entries[0]?.version > 1)
      this.#addEntries(await getAll(`${this.path}/log`, { seat: this.seat }));
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    /** @type {View} */
    const game = await get(this.path, { include: 'labels', seat: this.seat }, signal);
    const after = Math.max(0, game.version - RECENT_ENTRIES);
    const entries = await getAll(`${this.path}/log`, { after, seat: this.seat }, signal);
    this.#logCursor = Math.min(game.version, entries.at(-1)?.version ?? after);
    this.#change({ entries });
    this.accept(game);
    const unsent = unsentTurn(this.id);
    if (unsent) this.#receive(deliver(this.id, unsent, this.query)).catch(complain);
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    if (this.#logCursor < 0) await this.#open(signal);
    let game = await this.refresh(signal);
    while (game.status === 'open' || game.status === 'active' || this.#logCursor < game.version) {
      const query = { after: this.#logCursor, wait: WAIT_SECONDS, seat: this.seat };
      const { items } = await get(`${this.path}/log`, query, signal);
      this.#addEntries(items);
      this.#logCursor = items.at(-1)?.version ?? this.#logCursor;
      game = this.value.game ?? game;
      if (this.#logCursor > game.version) game = await this.refresh(signal);
    }
  }

  /**
   * A game that is on the screen stays there while the server fails, and so does its draft.
   * @param {AbortSignal} signal
   */
  async #followThroughFaults(signal) {
    for (;;) {
      try {
        return await this.#follow(signal);
      } catch (error) {
        if (!(error instanceof Problem && error.status >= 500 && this.value.game)) throw error;
        await pause(PAUSE_AFTER_FAULT_MS);
      }
    }
  }

  /** Follows the game until the function that it returns is called. */
  start() {
    return whileVisible(
      (signal) => this.#followThroughFaults(signal),
      (error) => this.#change({ error }),
    );
  }

  /** @param {Promise<View>} answer To a turn that is on its way. */
  async #receive(answer) {
    this.#change({ sending: true });
    try {
      return this.accept(await answer);
    } catch (error) {
      if (error instanceof Problem && error.status === 412) await this.refresh();
      throw error;
    } finally {
      this.#change({ sending: false });
    }
  }

  /**
   * @param {number} version Of the view that the moves were chosen from.
   * @param {Move[]} moves
   */
  async send(version, moves) {
    if (this.value.sending) throw new Error(say.screen.stillSending);
    return this.#receive(sendTurn(this.id, version, moves, this.query));
  }

  /**
   * @param {Move[]} moves
   * @returns {Promise<View>}
   */
  preview(moves) {
    return persist('POST', `${this.path}/preview`, { body: moves, query: this.query });
  }

  /**
   * Sets or removes something that is the player's own, such as a plan.
   * @param {'PUT' | 'DELETE'} method
   * @param {string} name
   * @param {object} [body]
   * @param {number} [version] The position that it is meant for, if that matters.
   */
  write(method, name, body, version) {
    const options = {
      body,
      query: { version, seat: this.seat },
      headers: { 'Idempotency-Key': newKey() },
    };
    return persist(method, `${this.path}/${name}`, options);
  }

  /**
   * @param {string} action Such as "undo" or "resign".
   * @param {object} [body]
   */
  async act(action, body) {
    await post(`${this.path}/${action}`, body);
    await this.refresh();
    refreshInbox();
  }
}
