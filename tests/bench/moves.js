// Real games over HTTP, beside pgbench's bare move on the same database.
//
//   node tests/bench/moves.js [SECONDS] [ROUNDS]
import { CLIENTS, bareMoves, load, printTable } from './measure.js';
import { residentMegabytes, startDurableService, whole } from './measure.js';

const [seconds = 4, rounds = 7] = process.argv.slice(2).map(Number);
const service = await startDurableService();
console.log(`An idle server holds ${residentMegabytes(service.server).toFixed(1)} MB.`);

const loads = {
  pgbench: (clients) => bareMoves(service, { seconds, clients }),
  'hot seat': (clients) => load(service, 'hot-seat', { seconds, clients }),
  'two players': (clients) => load(service, 'two-players', { seconds, clients }),
  'two players, whole turns': (clients) => load(service, 'whole-turns', { seconds, clients }),
};

// The loads take turns, so that a slow spell of the machine falls on all alike.
async function runLoads(clients) {
  const runs = Object.fromEntries(Object.keys(loads).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(loads)) runs[name].push(await run(clients));
  }
  return runs;
}

function rowsOf(runs) {
  const median = (name, figure) => runs[name].map(figure).sort((a, b) => a - b)[rounds >> 1];
  const rate = (run) => run.rate;
  const cpu = (run) => run.serverUs + run.databaseUs;

  return Object.keys(loads).map((name) => ({
    Load: name,
    'Moves a second': whole(median(name, rate)),
    'Of pgbench': `${whole((100 * median(name, rate)) / median('pgbench', rate))}%`,
    'Median ms': median(name, (run) => run.medianMs)?.toFixed(1),
    '99th ms': median(name, (run) => run.p99Ms)?.toFixed(1),
    'Server µs': whole(median(name, (run) => run.serverUs)),
    'Database µs': whole(median(name, (run) => run.databaseUs)),
    'Both, of pgbench': `${(median(name, cpu) / median('pgbench', cpu)).toFixed(2)}×`,
    'Client µs': whole(median(name, (run) => run.clientUs)),
  }));
}

for (const clients of [CLIENTS, 1]) {
  const runs = await runLoads(clients);
  console.log(
    `Clients: ${clients}. Medians of ${rounds} rounds of ${seconds} s; CPU for one move.\n`,
  );
  printTable(rowsOf(runs));
}
await service.stop();
