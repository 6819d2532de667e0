// Harm that a whole service recovers from.
import { Client } from '../../http/support/client.js';
import { until } from '../../http/support/until.js';

/** The dead servers' leases are ended here, to spare the test the wait for that. */
export async function killAndRestart({ servers, database }) {
  await Promise.all(servers.map((server) => server.kill()));
  await database.sql('UPDATE jobs SET run_at = now(), attempts = 0 WHERE lease IS NOT NULL');
  await Promise.all(servers.map((server) => server.start()));
}

/** Calls `whileDown` between the crash and the start, and resolves once all servers are ready. */
export async function crashDatabase({ servers, database }, whileDown = () => {}) {
  await database.crash();
  whileDown();
  await database.start();
  for (const server of servers) {
    await until(async () => (await new Client(server).get('/readyz')).status === 200);
  }
}

/**
 * Restarts the servers with this time-out for the database. A short one is for the faults alone:
 * a busy machine runs into it too, and only the crowd repeats such a request.
 */
export async function setDatabaseTimeout({ servers }, ms) {
  for (const server of servers) await server.restart({ BASTIDE_DATABASE_TIMEOUT_MS: String(ms) });
}
