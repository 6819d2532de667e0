// A whole game in Debian's Firefox, which Playwright drives by WebDriver BiDi.
/* global document */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firefox } from 'playwright-core';
import { chooser, viewOf } from '../http/support/games.js';
import { output } from '../http/support/programs.js';
import { startService, until } from '../http/support/service.js';

const service = await startService();

const MAIN_BUTTON = '.acting .buttons:not([inert]) .primary[aria-disabled=false]';

/** Without look-ups of names, it reaches nothing but the server's address. */
async function launchFirefox() {
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: await output('sh', ['-c', 'command -v firefox-esr || command -v firefox']),
    firefoxUserPrefs: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'ui.prefersReducedMotion': 1,
    },
  });
}

/** The middles of the targets that the mouse can reach, and of the main button if it is ready. */
function whatIsAsked(mainButton) {
  const middlesOf = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      return document.elementFromPoint(...middle)?.closest(selector) ? [middle] : [];
    });
  return {
    over: Boolean(document.querySelector('.chart .line')),
    picked: Boolean(document.querySelector('.target.picked')),
    targets: middlesOf('.target'),
    button: middlesOf(mainButton)[0],
  };
}

/** Picks a target where there are any, and confirms it, until the results are shown. */
async function clickToTheEnd(page) {
  const choose = chooser(7);
  const nextQuestion = async () => {
    const asked = await page.evaluate(whatIsAsked, MAIN_BUTTON);
    return (asked.over || asked.button || (asked.targets.length && !asked.picked)) && asked;
  };
  for (let clicks = 0; clicks < 1000; clicks++) {
    const { over, picked, targets, button } = await until(nextQuestion, 'a question');
    if (over) return;
    await page.mouse.click(...(targets.length && !picked ? choose(targets) : button));
  }
  assert.fail('The game has not ended.');
}

test('a newcomer finishes a base game against a bot by clicking', async (t) => {
  const browser = await launchFirefox();
  t.after(() => browser.close());
  t.diagnostic(`Firefox ${browser.version()}`);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));

  await page.goto(`${service.server.url}/new`);
  await page.getByLabel('Your name', { exact: true }).fill('ada');
  await page.getByLabel('Seat 2', { exact: true }).selectOption('bot:random');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.locator('main.game').waitFor();
  await clickToTheEnd(page);

  const game = await service.database.sql('SELECT id FROM games');
  const { end_reason, state } = await viewOf(service.anonymous, game);
  assert.equal(end_reason, 'completed');
  assert.equal(await page.locator('.land .tile').count(), state.tiles.length);
  assert.equal(state.tiles.length + state.discarded.length, 72);
  assert.deepEqual(faults, []);
});
