// Takes the README's pictures, from games that it plays on a real server. Run it after a change to
// the client's looks, and commit what it writes. It needs Chromium and pngquant.
//
//   scripts/scratch.sh node scripts/draw-screenshots.js
/** @import { Page } from 'playwright-core' */
/** @import { View } from '../web/api/types.js' */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../tests/browser/support/chromium.js';
import { call } from './call.js';

const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev', 'Emil', 'Farah'];
const TILES_LAID = 21;

/** Every so many moves a player takes the first legal one, so that the review has something to find. */
const CARELESS_EVERY = 7;

/** Time for the tiles' pictures to load. */
const SETTLE_MS = 2000;

/** @typedef {{name: string, token: string}} Player */

const origin = String(process.env.BASTIDE_URL);
const browser = await launchChromium();

/** @type {(player: Player, path: string) => Promise<Page>} */
async function visit({ name, token }, path) {
  const localStorage = [{ name: 'bastide.session', value: JSON.stringify({ name, token }) }];
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 1.5,
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  await page.goto(origin + path);
  return page;
}

/** @type {(page: Page, name: string) => Promise<void>} */
async function save(page, name) {
  await page.mouse.move(0, 0);
  await sleep(SETTLE_MS);
  const input = await page.screenshot();
  writeFileSync(`docs/pictures/${name}.png`, execFileSync('pngquant', ['--nofs', '-'], { input }));
  await page.close();
}

/** @param {Player[]} players Resolves to a game between the first two, in which the first is to move. */
async function halfPlayedGame(players) {
  const [host, guest] = players;
  const seats = ['me', `player:${guest.name}`];
  const terms = { ruleset: 'carcassonne', seats, options: { hand: 1 }, hints: true };
  const path = `/games/${(await call('/games', terms, host.token)).id}`;
  /** @type {View} */
  let game = await call(`${path}/join`, {}, guest.token);
  while (game.turn && (game.state.tiles.length < TILES_LAID || game.turn.phase !== 'tile')) {
    const { token } = players[game.turn.seat];
    const move =
      game.version % CARELESS_EVERY
        ? (await call(`${path}/hint`, undefined, token)).move
        : (await call(path, undefined, token)).turn.moves[0];
    game = await call(`${path}/moves`, move, token);
  }
  return path;
}

/** @param {Player[]} players */
async function drawGameAndReview(players) {
  const [ada, bruno] = players;
  const path = await halfPlayedGame(players);
  await save(await visit(ada, path), 'game');

  await call(`${path}/resign`, {}, bruno.token);
  await call(`${path}/review`, {}, ada.token);
  await call(`${path}/review?wait=60`);
  const page = await visit(ada, path);
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await page.locator('.costliest button').first().click();
  await save(page, 'review');
}

/** @type {(path: string, players: Player[]) => Promise<void>} Plays a game to its end, at random. */
async function playOut(path, players) {
  for (let game = await call(path); game.turn;) {
    const { token } = players.find(({ name }) => name === game.seats[game.turn.seat].player) ?? {};
    if (!game.turn.mine) game = await call(path, undefined, token);
    game = await call(`${path}/moves`, game.turn.moves.at(Math.random() < 0.5 ? 0 : -1), token);
  }
}

/** @param {Player[]} players */
async function drawLeague(players) {
  const [{ token }] = players;
  const league = { name: 'Winter league', format: 'round_robin', visibility: 'public' };
  const { id } = await call('/tournaments', { ...league, game: { ruleset: 'carcassonne' } }, token);
  const path = `/tournaments/${id}`;
  for (const player of players) await call(`${path}/join`, {}, player.token);
  await call(`${path}/start`, {}, token);
  for (let round = 0; round < 3; round++) {
    await sleep(SETTLE_MS);
    for (const { games } of (await call(path)).rounds[round].pairings) {
      await playOut(`/games/${games[0]}`, players);
    }
  }
  const page = await visit(players[0], path);
  await page
    .getByRole('heading', { level: 1 })
    .evaluate((h1) =>
      h1.ownerDocument.documentElement.scrollBy(0, h1.getBoundingClientRect().top - 16),
    );
  await save(page, 'league');
}

const players = [];
for (const name of NAMES) players.push(await call('/players', { name }));
await drawGameAndReview(players);
await drawLeague(players);
await browser.close();
