// Playing by tapping, as a person who reads only the screen.
import assert from 'node:assert/strict';
import { toolKey } from '../../../web/board/tools.js';
import { pathOf } from '../../http/support/games.js';
import { SMALL_PHONE, visit } from './browser.js';

export const pageOf = (game) => `/games/${game.id}`;

/** Display names of 32 characters. */
export const ADA = 'Adelheid Wilhelmina von Württemb';
export const BO = 'Bonifatius Maximilian Wackernage';

export const twoLongNames = async (service) => [
  await service.signUp('ada', { display_name: ADA }),
  await service.signUp('bo', { display_name: BO }),
];

/** The camera follows a change of the board's size only in the next frame. */
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** Opens a game on a small phone. */
export async function onPhone(player, game) {
  const page = await visit(player, pageOf(game), SMALL_PHONE);
  await page.locator('main.game').waitFor();
  await nextFrame(page);
  return page;
}

const MAIN_BUTTON = '.acting .buttons:not([inert]) .primary[aria-disabled=false]';

export const shows = (page, version) => page.locator(`main[data-version="${version}"]`).waitFor();

const shownVersion = async (page) =>
  Number(await page.locator('main').getAttribute('data-version'));

export const targets = (page) => page.locator('.target');

/** The target at a place, such as "0 -1" for a square or "0 -1 S" for a spot. */
export const target = (page, place) => page.locator(`.target[data-place="${place}"]`);

/** Taps a target. Markers may overlap, and the board must give the tap to the nearest. */
export async function tapPlace(page, place) {
  await target(page, place).press('Shift'); // as a player would pan to it
  await nextFrame(page);
  await target(page, place).tap({ force: true });
}

/** Taps a point of the board, given in squares. */
export async function tapPoint(page, x, y) {
  await page.locator('.overlay > g[transform*="scale"]:not([transform$="scale(1)"])').waitFor();
  const point = await page.locator('.overlay > g').evaluate(
    (group, [across, down]) => {
      const { x, y } = new DOMPoint(across * 100, down * 100).matrixTransform(group.getScreenCTM());
      return [x, y];
    },
    [x, y],
  );
  await page.touchscreen.tap(...point);
}

/** Presses the main button once it is ready. Resolves to the label that it had. */
export async function press(page) {
  const main = page.locator(MAIN_BUTTON);
  const label = (await main.innerText()).trim().split('\n')[0];
  await main.click();
  return label;
}

/** Resolves to true when the game has left `version`, or to false at the turn's next question. */
async function movedOn(page, version) {
  const state = await page.waitForFunction(
    ([old, ready]) => {
      if (document.querySelector('main').dataset.version !== old) return 'moved';
      const question = document.querySelector(
        `.target, ${ready}, .toolbox:not(:has([aria-pressed=true]))`,
      );
      return question && !document.querySelector('.buttons[inert], .target.picked') && 'asked';
    },
    [String(version), MAIN_BUTTON],
  );
  return (await state.jsonValue()) === 'moved';
}

/** Presses on through a drafted turn, letting `answer` tap for each further question. */
export async function finishTurn(page, version, answer = () => tapUnlessPassing(page)) {
  for (await press(page); !(await movedOn(page, version)); await press(page)) await answer();
}

async function tapUnlessPassing(page) {
  if (await page.locator('.action-bar button', { hasText: /Pass|Skip/ }).count()) return;
  await targets(page).first().press('Enter');
}

/** Taps a target that `choose` picks from those that a finger can reach. */
export async function tapAnyTarget(page, choose) {
  await nextFrame(page);
  const points = await targets(page).evaluateAll((all) =>
    all.flatMap((target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      return document.elementFromPoint(...middle)?.closest('.target') ? [middle] : [];
    }),
  );
  assert.ok(points.length > 0, 'no target is in sight');
  const [x, y] = choose(points);
  await (page.viewportSize().width < 900 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Lays the tile somewhere, and answers what follows in the same way. */
export async function tapTurn(page, choose) {
  await page.locator('.acting .buttons:not([inert])').waitFor();
  const version = await shownVersion(page);
  await tapAnyTarget(page, choose);
  await finishTurn(page, version, () => tapAnyTarget(page, choose));
}

/** Picks one move of a tile game: its tool if there are several, then its place. */
export async function pickMove(page, move, view) {
  const { x, y, spot, side, corner, quarter } = move;
  const tool = page.locator(`.toolbox [data-tool="${toolKey(move)}"]`);
  if (await tool.count()) await tool.tap();
  const square = quarter ? view.state.quarters.find((one) => one.quarter === quarter) : { x, y };
  if (square.x === undefined) return;
  const place = [square.x, square.y, spot ?? side ?? corner].join(' ').trim();
  if (await page.locator('.closed').count()) await tapPlace(page, `${x} ${y}`);
  await tapPlace(page, place);
  await target(page, place).and(page.locator('.picked')).waitFor();
}

/** The move that took a game from `version` to the next. */
export async function moveAfter(player, game, version) {
  const { body } = await player.get(pathOf(game, `/log?after=${version}&limit=1`));
  return body.items[0].move;
}
