// bastide engine, as a bot's author uses it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { engineExample, enginePage } from './support/engine.js';
import { bastide, environment, output, program } from './support/programs.js';

const engine = spawn(program, ['engine'], {
  env: environment(),
  stdio: ['pipe', 'pipe', 'inherit'],
});
const answers = createInterface(engine.stdout)[Symbol.asyncIterator]();

after(async () => {
  engine.stdin.end();
  assert.equal(await new Promise((resolve) => engine.on('close', resolve)), 0);
});

async function send(line) {
  engine.stdin.write(`${line}\n`);
  return JSON.parse((await answers.next()).value);
}

async function ask(command, fields) {
  const answer = await send(JSON.stringify({ command, ...fields }));
  assert.equal(answer.error, undefined);
  return answer;
}

const refusal = async (command, fields) =>
  (await send(JSON.stringify({ command, ...fields }))).error;

/** Plays so many of the moves that a seeded random bot gives. */
async function playOn(position, moves = Infinity) {
  const { game } = position;
  for (let seed = 0; seed < moves && position.to_act !== null; seed++) {
    const { advice } = await ask('bot', { game, level: 'random', seed });
    position = await ask('play', { game, move: advice[0].move });
  }
  return position;
}

const withoutNumbers = ({ game: _game, seed: _seed, ...position }) => position;
const stateOf = async ({ game }, viewer) => (await ask('view', { game, viewer })).state;
const { rulesets } = await ask('rulesets');

test('every ruleset plays to its end, and a copy has the same luck', async () => {
  for (const { name } of rulesets) {
    const options = name === 'zilch' ? { target: 2000 } : {};
    const first = await playOn(await ask('start', { ruleset: name, options, seed: 3 }), 5);
    const second = await ask('copy', { game: first.game });
    const end = await playOn(first);
    assert.ok(end.ranks.includes(1), name);
    assert.deepEqual(withoutNumbers(await playOn(second)), withoutNumbers(end));
    assert.equal((await refusal('play', { game: end.game, move: 'pass' })).code, 'game_not_active');
  }
});

test('a saved position starts the same game again, in every ruleset', async () => {
  for (const { name } of rulesets) {
    const { game } = await playOn(await ask('start', { ruleset: name, seed: 4 }), 7);
    const { saved, ...shown } = await ask('view', { game, include: ['saved'] });
    const again = await ask('start', { ...saved, include: ['state'] });
    assert.deepEqual(withoutNumbers(again), withoutNumbers(shown));
  }
});

test('a game can wait for chance, whose outcomes a search can sample', async () => {
  const { game, to_act } = await ask('start', { ruleset: 'carcassonne', stop_at_chance: true });
  assert.equal(to_act, 'chance');
  assert.equal((await refusal('play', { game, move: 'pass' })).code, 'not_your_turn');
  const drawn = [];
  for (const seed of [1, 1, 2, 3, 4, 5]) {
    const copy = await ask('copy', { game });
    const { events } = await ask('chance', { game: copy.game, seed, include: ['events'] });
    drawn.push(events.find(({ type }) => type === 'draw').tile);
  }
  assert.equal(drawn[0], drawn[1]);
  assert.ok(new Set(drawn).size > 2);
});

test("a seat's view, copy and saved position hold nothing of another's hand", async () => {
  const real = await ask('start', { ruleset: 'carcassonne', options: { hand: 3 }, seed: 1 });
  const { game } = real;
  const { hands } = await stateOf(real);
  const seen = await ask('view', { game, viewer: 1, seed: 1, include: ['saved'] });
  assert.deepEqual(seen.moves, []);
  assert.deepEqual(seen.state.hands, [[null, null, null], hands[1]]);
  const copy = await ask('copy', { game, viewer: 1, seed: 1 });
  for (const guess of [copy, await ask('start', seen.saved)]) {
    assert.deepEqual(await stateOf(guess, 1), seen.state);
    assert.notDeepEqual((await stateOf(guess)).hands[0], hands[0]);
  }
  const ofCopy = await ask('view', { game: copy.game, viewer: 1, seed: 1, include: ['saved'] });
  assert.deepEqual(ofCopy.saved, seen.saved);
});

test('a bad line gets an error that names its cause, and changes nothing', async () => {
  const before = await ask('start', { ruleset: 'carcassonne', seed: 1, include: ['state'] });
  const { game } = before;
  const { dropped } = await ask('drop', { game: (await ask('copy', { game })).game });
  for (const [request, code, cause] of [
    ['', 'unreadable_body', /JSON/],
    ['[]', 'unreadable_body', /one JSON object/],
    ['['.repeat(40), 'unreadable_body', /32 levels/],
    ['x'.repeat(3 << 20), 'body_too_large', /1048576 bytes/],
    [{}, 'missing_field', /command/],
    [{ command: 'plya' }, 'invalid_field', /"play"/],
    [{ command: 'view', game, id: [] }, 'invalid_field', /id/],
    [{ command: 'view', game, veiwer: 0 }, 'unknown_field', /viewer/],
    [{ command: 'view', game, viewer: 2 }, 'invalid_field', /0 to 1/],
    [{ command: 'view', game: dropped }, 'not_found', /dropped/],
    [{ command: 'chance', game }, 'not_your_turn', /stop_at_chance/],
    [{ command: 'play', game, move: 'place_tile 9 9 0' }, 'illegal_move', /9,9/],
    [{ command: 'bot', game, level: 'wise' }, 'invalid_field', /greedy/],
    [{ command: 'bot', game, level: 'strong', think_ms: 60001 }, 'invalid_field', /60000/],
    [{ command: 'start', ruleset: 'paris', seats: 3 }, 'invalid_field', /2/],
    [{ command: 'start', ruleset: 'paris', snapshot: 'AAAA' }, 'invalid_field', /snapshot/],
  ]) {
    const { error } = await send(typeof request === 'string' ? request : JSON.stringify(request));
    assert.equal(error.code, code, error.detail);
    assert.match(error.detail, cause);
  }
  assert.deepEqual(withoutNumbers(await ask('view', { game })), withoutNumbers(before));
});

test('it holds 65,536 games, and answers a last line that has no line feed', async () => {
  const start = '{"command":"start","ruleset":"banoffee"}';
  const input = `\uFEFF${`${start}\r\n`.repeat(65537)}{"command":"drop","game":1}\n${start}`;
  const lines = (await bastide(['engine'], { input })).stdout.trim().split('\n');
  const [last, refused, , next] = lines.slice(-4).map((line) => JSON.parse(line));
  assert.deepEqual([last.game, refused.error.limit, next.game], [65536, 65536, 65537]);
});

test("the manual's session and script do as it says", async () => {
  const [, input, shown] = /<<'END'\n([^]*?)END\n```\n\n```text\n([^]*?)```/.exec(enginePage);
  assert.equal((await bastide(['engine'], { input })).stdout, shown);
  assert.match(await output('python3', [engineExample('random_games.py'), '60']), /^60 games, \d/);
});
