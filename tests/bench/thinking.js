// People's moves while no bot thinks, and while every bot thread does.
//
//   node tests/bench/thinking.js [SECONDS]
import { createGame } from '../http/support/games.js';
import { load, printTable, startDurableService, whole } from './measure.js';

const [seconds = 10] = process.argv.slice(2).map(Number);
const HOSTS = 16; // twice the most bot threads, since each host gets only a share of them
const service = await startDurableService();

async function measure(bots) {
  const rows = [];
  for (const clients of [1, 16]) {
    const run = await load(service, 'hot-seat', { seconds, clients });
    rows.push({
      Bots: bots,
      Clients: clients,
      'Moves a second': whole(run.rate),
      'Median ms': run.medianMs.toFixed(1),
      '99th ms': run.p99Ms.toFixed(1),
      "Server's cores": ((run.serverUs * run.rate) / 1e6).toFixed(1),
    });
  }
  return rows;
}

const idle = await measure('idle');
for (let host = 0; host < HOSTS; host++) {
  await createGame(await service.signUp(), { seats: ['bot:strong', 'bot:strong'] });
}
const busy = await measure('all thinking');
await service.stop();
printTable([...idle, ...busy]);
