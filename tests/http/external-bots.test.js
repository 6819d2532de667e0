// Outside programs in bastide match, well-behaved and not.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { engineExample } from './support/engine.js';
import { temporaryFolder } from './support/leftovers.js';
import { bastide, environment, program } from './support/programs.js';

const PATIENT = ['--think-ms', '20000'];

async function match(ruleset, entrants, flags) {
  const { status, stdout, stderr } = await bastide(['match', ruleset, ...entrants, ...flags]);
  assert.equal(status, 0, stderr);
  return { ...JSON.parse(stdout.trim().split('\n').at(-1)), stderr };
}

/** A program that runs `onTurn` for each turn, and keeps every line that it gets in `log`. */
function player(onTurn) {
  const folder = temporaryFolder();
  const [file, log] = [path.join(folder, 'player.py'), path.join(folder, 'log')];
  writeFileSync(
    file,
    `import json, os, sys, time
def answer(move, **more): print(json.dumps({"id": turn["id"], "move": move, **more}), flush=True)
for line in sys.stdin:
    with open(${JSON.stringify(log)}, "a") as log: log.write(line)
    turn = json.loads(line)
    if turn["type"] == "turn": ${onTurn}
`,
  );
  const lines = () => readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
  return { word: `exec:python3 "${file}"`, lines };
}

test("the manual's player beats the random bot", async () => {
  const word = `exec:python3 "${engineExample('player.py')}"`;
  const report = await match('carcassonne', [word, 'random'], ['--games', '2', ...PATIENT]);
  assert.deepEqual(report.bots, [word, 'random']);
  assert.deepEqual(
    [report.wins, report.forfeits],
    [
      [2, 0],
      [0, 0],
    ],
  );
});

test('a program is told every event once, and nothing of the other hand', async () => {
  const { word, lines } = player('answer(turn["moves"][0])');
  const flags = ['--games', '2', '--options', '{"hand":2}', ...PATIENT];
  await match('carcassonne', [word, 'random'], flags);
  for (const game of [1, 2]) {
    const told = lines().filter((line) => line.game === game);
    const [turns, end] = [told.slice(0, -1), told.at(-1)];
    assert.deepEqual([end.type, end.seat, end.forfeited], ['end', game - 1, []]);
    const laid = told.flatMap(({ events }) => events).filter(({ type }) => type === 'place_tile');
    assert.equal(laid.length, end.state.tiles.length - 1);
    for (const { state, events, seat } of turns) {
      assert.ok(state.hands[1 - seat].every((tile) => tile === null));
      assert.ok(events.every((event) => event.type !== 'dealt' || event.seat === seat));
    }
  }
});

describe('a program forfeits the game, and plays the next', { concurrency: 4 }, () => {
  for (const [fault, action, cause] of [
    ['if it dies', 'os._exit(1)', /ended/],
    ['if its move is illegal', 'answer("place_tile 9 9 0")', /9,9/],
    ['if it moves twice', '[answer(turn["moves"][0]) for _ in "ab"]', /id 1, and 2 is due/],
    ['if it writes no JSON', 'print("hello", flush=True)', /JSON/],
    ['if it floods', '[sys.stdout.write("x" * 9999) for _ in range(999)]', /65536 bytes/],
  ]) {
    test(fault, async () => {
      const { word } = player(`(${action}) if turn["game"] == 1 else answer(turn["moves"][0])`);
      const report = await match('carcassonne', [word, 'random'], ['--games', '2', ...PATIENT]);
      assert.deepEqual(report.forfeits, [1, 0]);
      assert.match(report.stderr, cause);
    });
  }
});

test('a forfeited seat loses, whatever its points', async () => {
  const report = await match('carcassonne', ['exec:true', 'random'], ['--games', '2']);
  assert.deepEqual(
    [report.wins, report.forfeits],
    [
      [0, 2],
      [2, 0],
    ],
  );
  assert.ok(report.mean_scores[0] > report.mean_scores[1]);
});

// In both tests the sleepers hold the match's standard error, which closes only once they are dead.
const SLEEPERS = 'exec:sleep 600 & echo started >&2; sleep 600';

test('a program that hangs is killed, with its children', async () => {
  const report = await match('paris', [SLEEPERS, 'random'], ['--games', '1', '--think-ms', '1']);
  assert.deepEqual(report.forfeits, [1, 0]);
  assert.match(report.stderr, /no answer within 5001 ms/);
});

test('a match that is interrupted leaves no program behind', async () => {
  const child = spawn(program, ['match', 'paris', SLEEPERS, 'random', ...PATIENT], {
    env: environment(),
  });
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'close'), [null, 'SIGINT']);
});
