// Playing by tapping, as a person who reads only the screen.
import assert from 'node:assert/strict';
import { pathOf } from '../../http/support/games.js';

export const pageOf = (game) => `/games/${game.id}`;

const MAIN_BUTTON = '.acting .buttons:not([inert]) .primary[aria-disabled=false]';

export const shows = (page, version) => page.locator(`main[data-version="${version}"]`).waitFor();

export const shownVersion = async (page) =>
  Number(await page.locator('main').getAttribute('data-version'));

export const targets = (page) => page.locator('.target');

/** Presses the main button once it is ready. Resolves to the label that it had. */
export async function press(page) {
  const main = page.locator(MAIN_BUTTON);
  const label = (await main.innerText()).trim();
  await main.click();
  return label;
}

/** Resolves to true when the game has left `version`, or to false at the turn's next question. */
async function movedOn(page, version) {
  const state = await page.waitForFunction(
    ([old, ready]) => {
      if (document.querySelector('main').dataset.version !== old) return 'moved';
      const question = document.querySelector('.target') || document.querySelector(ready);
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

const mayPass = (page) => page.locator('.buttons .primary', { hasText: 'Pass' }).count();

async function tapUnlessPassing(page) {
  if (!(await mayPass(page))) await targets(page).first().press('Enter');
}

/** Taps a target that `choose` picks from those that a finger can reach. */
export async function tapAnyTarget(page, choose) {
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

const titled = (name) => name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());

/** Picks one labelled move of a tile game: its tool if there are several, then its place. */
export async function pickMove(page, move) {
  const tool = page.locator('.toolbox').getByRole('button', {
    name: move.tile ? move.label : titled(move.figure ?? move.type),
    exact: true,
  });
  if (await tool.count()) await tool.tap();
  if (!('x' in move || 'quarter' in move)) return;
  const target = page.locator(`.target[aria-label="${move.label}"]`);
  // The preview of passing can add a line to the bar, which moves the board.
  if (await mayPass(page)) await page.locator(MAIN_BUTTON).waitFor();
  // As a player would pan to it.
  await target.press('Shift');
  await target.tap({ force: true }); // markers may overlap, and the nearest must win
  await target.and(page.locator('.picked')).waitFor();
}

/** The move that took a game from `version` to the next. */
export async function moveAfter(player, game, version) {
  const { body } = await player.get(pathOf(game, `/log?after=${version}&limit=1`));
  return body.items[0].move;
}
