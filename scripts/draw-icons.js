// Draws the installed app's icons from web/icon.svg. Run it after changing that file, and commit
// what it writes: the build itself needs no browser.
import { readFileSync } from 'node:fs';
import { launchChromium } from '../tests/browser/support/chromium.js';

const icon = readFileSync('web/icon.svg', 'utf8');
const ground = /<rect[^>]*>/;

/** A system cuts its own shape from this, and keeps only the middle 80% for certain. */
const maskable = icon
  .replace('viewBox="0 0 32 32"', 'viewBox="-4 -3 40 40"')
  .replace('width="32" height="32" rx="7"', 'x="-4" y="-3" width="40" height="40"');

/** @type {[name: string, size: number, svg: string][]} */
const ICONS = [
  ['icon-192', 192, icon],
  ['icon-512', 512, icon],
  ['icon-maskable', 512, maskable],
  ['icon-badge', 96, icon.replace(ground, '')], // Android shows only its outline
];

const browser = await launchChromium();
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: `web/install/${name}.png`, omitBackground: true });
}
await browser.close();
