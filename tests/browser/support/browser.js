// Chromium for a test file, and visitors in it. A test fails if a visitor's page throws, breaks the
// Content-Security-Policy or asks another site for anything.
import assert from 'node:assert/strict';
import { after, test as plainTest } from 'node:test';
import axe from 'axe-core';
import { launchChromium } from './chromium.js';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const PATIENCE_MS = 30_000;

/** A folder for a picture of each screen that `assertFits` checks. */
const { SCREENSHOTS } = process.env;

const browser = await launchChromium();
const faults = [];

after(() => browser.close());

/** As node:test's, and ends the visits that the test began. */
export function test(name, body) {
  plainTest(name, async () => {
    try {
      await body();
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      assert.deepEqual(faults.splice(0), []);
    }
  });
}

/** Origins beside the server's that a test has set up itself, and that its pages may ask. */
export const otherOrigins = new Set();

function watchForFaults(context, origin) {
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => {
    const refusal = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !refusal) faults.push(message.text());
  });
  context.on('request', (request) => {
    const asked = new URL(request.url()).origin;
    if (asked !== origin && !otherOrigins.has(asked)) faults.push(`asked for ${request.url()}`);
  });
}

/** Opens `path` in a browser of its own, signed in as `player` if that client has a token. */
export async function visit(player, path, device = PHONE) {
  const { origin } = new URL(player.server.url);
  const session = JSON.stringify({ name: player.name, token: player.token });
  const localStorage = player.token ? [{ name: 'bastide.session', value: session }] : [];
  const context = await browser.newContext({
    baseURL: origin,
    reducedMotion: 'reduce',
    serviceWorkers: 'block', // it would fetch the whole client for each visitor
    // Nobody looks at the pixels, and drawing them is much of the tests' time.
    deviceScaleFactor: SCREENSHOTS ? 1 : 0.25,
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
    ...device,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  watchForFaults(context, origin);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const field = (page, label) => page.getByLabel(label, { exact: true });

export const region = (page, name) => page.getByRole('region', { name, exact: true });

export const see = (page, text) => page.getByText(text).first().waitFor();

/** The next request to `address` reaches the server, and its answer never reaches the page. */
export const loseAnswer = (page, address) =>
  page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function seriousViolations(options) {
  const { violations } = await window.axe.run({
    ...options,
    resultTypes: ['violations'],
    preload: false,
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}

/** Holds the page against axe-core in both themes, and against the width of its screen. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(seriousViolations, {}), []);
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.deepEqual(await page.evaluate(seriousViolations, { runOnly: ['color-contrast'] }), []);
  await page.emulateMedia({ colorScheme: 'light' });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
}

/** Checks that a game's screen leaves the table its room, and cuts off none of its buttons. */
export async function assertFits(page, name, leastHeight = 230) {
  if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });
  const { height } = await page.locator('.stage').boundingBox();
  assert.ok(height >= leastHeight, `${name}: the table is ${height} px high`);
  const cutOff = await page
    .locator('.buttons > *, .tabs button, .banner button')
    .evaluateAll((all) =>
      all.flatMap((one) => {
        const { right, bottom } = one.getBoundingClientRect();
        const fits =
          right <= innerWidth + 1 &&
          bottom <= innerHeight + 1 &&
          one.scrollWidth <= one.clientWidth + 1;
        return fits ? [] : one.textContent;
      }),
    );
  assert.deepEqual(cutOff, [], name);
}
