// What a Mega board costs the browser's main thread, in CPU time, on a phone's screen.
//
//   node tests/bench/board.js [COPIES]
import { launchChromium } from '../browser/support/chromium.js';
import { chooser, createGame, pathOf } from '../http/support/games.js';
import { printTable, startDurableService } from './measure.js';

const [copies = 77] = process.argv.slice(2).map(Number);
const FRAMES = 60;

const service = await startDurableService();
const player = await service.signUp();
const { url } = service.server;

async function playAllButLastTiles() {
  const choose = chooser();
  const headers = { authorization: `Bearer ${player.token}`, prefer: 'return=minimal' };
  let view = await createGame(player, { options: { copies } });
  for (let left = view.state.tiles_left; left > 20; left--) {
    const body = JSON.stringify([choose(view.turn.moves), { type: 'pass' }]);
    view = await (
      await fetch(url + pathOf(view, '/moves'), { method: 'POST', headers, body })
    ).json();
  }
  return view;
}

const game = await playAllButLastTiles();
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 360, height: 700 },
  reducedMotion: 'reduce',
});
page.setDefaultTimeout(120_000);
await page.goto(url);
await page.evaluate(
  (session) => globalThis.localStorage.setItem('bastide.session', session),
  JSON.stringify({ name: player.name, token: player.token }),
);
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

async function busyMs() {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

async function measure(what, times, work) {
  const before = await busyMs();
  await work();
  return { Action: what, 'Main thread, CPU ms': (((await busyMs()) - before) / times).toFixed(1) };
}

const nextFrame = () => page.evaluate(() => new Promise(globalThis.requestAnimationFrame));

/** The first frames of a gesture make the bitmaps, and are left out. */
async function pan(what) {
  const drag = async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      await page.mouse.move(120 + 2 * frame, 330);
      await nextFrame();
    }
  };
  await page.mouse.move(100, 330);
  await page.mouse.down();
  await drag(FRAMES / 2);
  const row = await measure(what, FRAMES, () => drag(FRAMES));
  await page.mouse.up();
  return row;
}

const rows = [
  await measure('Opening the game', 1, async () => {
    await page.goto(`${url}/games/${game.id}`);
    await page.locator('.land .tile').first().waitFor();
    await nextFrame();
  }),
  await pan('A frame of panning, close by'),
];
await page.getByRole('button', { name: 'Show the whole board' }).click();
rows.push(await pan('A frame of panning, whole board'));

await browser.close();
await service.stop();
printTable(rows);
