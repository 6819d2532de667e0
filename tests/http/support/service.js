// What a test file starts with: a server on a database of its own.
//
//   const service = await startService();
//
//   test('a player knows their name', async () => {
//     const ada = await service.signUp();
//     const { body } = await ada.get('/v1/me', { expect: 200 });
//     assert.equal(body.name, ada.name);
//   });
import { after } from 'node:test';
import { Client } from './client.js';
import { Database } from './database.js';
import { bastide } from './programs.js';
import { Server } from './server.js';

export { bastide } from './programs.js';
export { until } from './until.js';

export class Service {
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

const started = [];
let fileEnded = false;

// Some versions of Node pass a file whose last hook throws, so the status is set here.
after(async () => {
  fileEnded = true;
  for (const service of started) {
    await service.stop().catch((error) => {
      console.error(error.message);
      process.on('exit', () => (process.exitCode = 1));
    });
  }
});

/** Starts a service that ends with the test file. Call it before the first test(), or in one. */
export async function startService(settings, database = new Database()) {
  const service = new Service(await database.start(), settings);
  started.push(service);
  await service.addServer();
  if (fileEnded) {
    await service.stop();
    throw new Error('Node ends a file at an await between tests: start services above the first.');
  }
  return service;
}
