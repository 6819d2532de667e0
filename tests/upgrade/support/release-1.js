// Release 1's own program, which scripts/build-release-1.sh builds.
import path from 'node:path';
import { Client } from '../../http/support/client.js';
import { root } from '../../http/support/programs.js';
import { Server } from '../../http/support/server.js';

const program = path.resolve(root, process.env.RELEASE_1 ?? 'build/release-1', 'build/bastide');

/** Its replies lack what has been added to openapi.yaml since. */
class OldClient extends Client {
  request(method, target, body, options) {
    return super.request(method, target, body, { described: false, ...options });
  }
}

/** Starts it on a database. Resolves to `{server, signUp}`. */
export async function startRelease1(database, settings = {}) {
  const server = await new Server({ DATABASE_URL: database.url, ...settings }, program).start();
  let players = 0;
  const signUp = async () => {
    const fields = { name: `veteran${++players}` };
    const { body } = await new OldClient(server).post('/v1/players', fields, { expect: 201 });
    return new OldClient(server, body);
  };
  return { server, signUp };
}
