// Random games of Carcassonne through `bastide playout`: their rate, their instructions, and a
// checksum of their moves and scores that a speed-up must leave as it was.
//
//   node tests/bench/engine.js
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../http/support/leftovers.js';
import { output, program } from '../http/support/programs.js';
import { printTable, whole } from './measure.js';

const expansions = [
  'river',
  'inns_and_cathedrals',
  'traders_and_builders',
  'king_and_scout',
  'cathars',
  'count',
  'princess_and_dragon',
];

// The instructions are the difference between two counted runs, which leaves out the start-up.
const GAMES = [
  { name: 'Base', options: {}, tiles: 72, timed: 100000, counted: [200, 1200] },
  {
    name: 'Seven expansions',
    options: { expansions },
    tiles: 177,
    timed: 5000,
    counted: [20, 120],
  },
  { name: 'Mega', options: { copies: 77 }, tiles: 5544, timed: 500, counted: [2, 12] },
];

function playout(options, games) {
  return ['playout', 'carcassonne', '--games', String(games), '--options', JSON.stringify(options)];
}

async function instructions(options, games) {
  const file = path.join(temporaryFolder(), 'callgrind.out');
  const flags = ['--tool=callgrind', `--callgrind-out-file=${file}`];
  await output('valgrind', [...flags, program, ...playout(options, games)], { timeout: 0 });
  return Number(/^summary: (\d+)/m.exec(readFileSync(file, 'utf8'))[1]);
}

const rows = [];
for (const { name, options, tiles, timed, counted } of GAMES) {
  const [few, many] = counted;
  const more = (await instructions(options, many)) - (await instructions(options, few));
  const run = JSON.parse(await output(program, playout(options, timed), { timeout: 0 }));
  rows.push({
    Game: name,
    'Games a CPU-second': whole(run.games_per_cpu_second),
    'ns a tile': whole(1e9 / run.games_per_cpu_second / tiles),
    'Instructions a game': whole(more / (many - few)),
    'Instructions a tile': whole(more / (many - few) / tiles),
    'Mean score': run.mean_score.toFixed(1),
    Checksum: run.checksum,
  });
}
printTable(rows);
