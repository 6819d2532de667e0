// The bot that docs/frontends.md shows, run as it stands there.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { createGame, playOn, shortGame, viewOf } from './support/games.js';
import { atExit, temporaryFolder } from './support/leftovers.js';
import { environment, root } from './support/programs.js';
import { startService } from './support/service.js';

const service = await startService();

function startBot(token) {
  const page = readFileSync(path.join(root, 'docs/frontends.md'), 'utf8');
  const file = path.join(temporaryFolder(), 'bot.mjs');
  writeFileSync(file, /```js\n(\/\/ bot\.mjs[^]*?)```/.exec(page)[1]);
  const env = environment({ URL: service.server.url, TOKEN: token });
  const child = spawn(process.execPath, [file], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  atExit(() => child.kill());
  return child;
}

test('the example bot takes up invitations and plays to the end, over a restart', async (t) => {
  const [ada, robot] = [await service.signUp(), await service.signUp()];
  const seats = [`player:${robot.name}`, 'me'];
  const early = await createGame(ada, { seats, ...shortGame(6) });
  const bot = startBot((await robot.post('/v1/tokens', { label: 'bot' })).body.token);
  t.after(() => bot.kill());

  for (const [index, make] of [
    () => early,
    () => createGame(ada, { seats, ruleset: 'paris' }),
  ].entries()) {
    const { id } = await make();
    await viewOf(ada, id, '?until=my_turn&wait=60');
    if (index === 0) await service.server.restart();
    const { status, seats } = await playOn(ada, id);
    assert.deepEqual([status, seats[0].player], ['finished', robot.name]);
  }
});
