// The server's memory over a long run.
//
//   node tests/bench/memory.js [MOVES]
import { load, printTable, residentMegabytes, startDurableService, whole } from './measure.js';

const [moves = 1e6] = process.argv.slice(2).map(Number);
const service = await startDurableService();
const sample = (done) => ({
  Moves: whole(done),
  'Resident MB': residentMegabytes(service.server).toFixed(1),
});

const rows = [sample(0)];
for (let step = 0, done = 0; step < 10; step++) {
  const work = step % 2 ? 'hot-seat' : 'two-players';
  done += (await load(service, work, { seconds: 600, requests: moves / 10 })).count;
  rows.push(sample(done));
}
await service.stop();
printTable(rows);
