// A database and the servers on it. Tests get one from service.js; benchmarks make their own.
import { Client } from './client.js';
import { bastide } from './programs.js';
import { Server } from './server.js';

export class Deployment {
  servers = [];
  #players = 0;

  /** `settings` are environment variables for all its servers. */
  constructor(database, settings = {}) {
    this.database = database;
    this.settings = { DATABASE_URL: database.url, ...settings };
  }

  /** The first server. */
  get server() {
    return this.servers[0];
  }

  /** A client of the first server, without a token. */
  get anonymous() {
    return new Client(this.server);
  }

  /** Starts one more server on the same database. */
  async addServer(settings) {
    const server = new Server({ ...this.settings, ...settings });
    this.servers.push(server);
    return server.start();
  }

  async removeServer(server) {
    this.servers = this.servers.filter((other) => other !== server);
    await server.stop();
  }

  /** Resolves to a new player's client. */
  async signUp(name = `player${++this.#players}`, fields = {}) {
    const { body } = await this.anonymous.post('/v1/players', { name, ...fields }, { expect: 201 });
    return new Client(this.server, body);
  }

  /** Runs `bastide ARGS…` on this database. Resolves to `{status, stdout, stderr}`. */
  bastide(args, { env, ...options } = {}) {
    return bastide(args, { ...options, env: { DATABASE_URL: this.database.url, ...env } });
  }

  /** Stops the servers, and throws if one has crashed or a sanitizer has reported. */
  async stop() {
    const results = await Promise.allSettled(this.servers.map((server) => server.stop()));
    const failure = results.find(({ status }) => status === 'rejected');
    if (failure) throw failure.reason;
  }
}
