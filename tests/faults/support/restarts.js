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
