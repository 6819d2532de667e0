// Finding an opponent, rated games, profiles and leaders.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathOf, playOn, shortGame, startGame, viewOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import {
  assertAccessible,
  button,
  field,
  loseAnswer,
  region,
  see,
  test,
} from './support/browser.js';
import { longName, visitSmall } from './support/small-phone.js';

const service = await startService();
const signUp = (name) => service.signUp(longName(name), { display_name: longName(`Ø${name}`) });

const gameOn = async (page) => {
  await page.waitForURL(/\/games\//);
  return page.url().split('/').pop();
};

test('one tap from home pairs a player with a stranger from the form, and the result shows their new ratings', async () => {
  const ada = await signUp('ada');
  const first = await visitSmall(ada, '/');
  await button(first, 'Play a person').tap();
  await region(first, 'Looking for an opponent').getByText('3 days a turn · Rated').waitFor();
  await assertAccessible(first);
  const second = await visitSmall(service.anonymous, '/play');
  await field(second, 'Your name').fill('Zoë');
  await button(second, 'Find an opponent').tap();
  const game = await gameOn(second);
  assert.equal(await gameOn(first), game);

  await ada.post(pathOf(game, '/resign'), {}, { expect: 200 });
  await region(first, 'New ratings').getByText('1338? (−162)').waitFor();
  await assertAccessible(first);
});

test('a seek from the form can be stopped, or taken by a player who reads its terms', async () => {
  const cy = await signUp('cy');
  const page = await visitSmall(cy, '/play');
  await button(page, 'Find an opponent').tap();
  await loseAnswer(page, '**/v1/seeks/*');
  await button(page, 'Stop looking').tap();
  await region(page, 'Looking for an opponent').waitFor({ state: 'detached' });
  assert.equal(await page.getByText('cannot be reached').count(), 0);
  await field(page, 'Game').selectOption('Zilch');
  await field(page, 'Clock').selectOption('1 day a turn');
  await button(page, 'Find an opponent').tap();
  await see(page, 'Zilch · 1 day a turn');

  const other = await visitSmall(await signUp('bo'), '/play');
  await button(region(other, 'Waiting for an opponent'), 'Play').tap();
  const dialog = other.getByRole('dialog');
  await dialog.getByText('The third time in a row').waitFor();
  await assertAccessible(other);
  await button(dialog, 'Start the game').tap();
  assert.equal(await gameOn(page), await gameOn(other));
});

test('a profile shows rating, record and public games, and the leaders lead to it', async () => {
  const [dee, eve] = [await signUp('dee'), await signUp('eve')];
  await playOn([dee, eve], await startGame([dee, eve], { name: 'Secret', ...shortGame(2) }));
  const leaders = async () => (await dee.get('/v1/rulesets/carcassonne/leaders')).body.items;
  let count = 0;
  while (!(await leaders()).length) {
    const game = await startGame([dee, eve], { rated: true, visibility: 'public' });
    await (count++ % 2 ? dee : eve).post(pathOf(game, '/resign'), {}, { expect: 200 });
    await until(async () => (await dee.get(pathOf(game, '/ratings'))).body.status === 'rated');
    assert.ok(count < 40, 'a rating settles');
  }

  const page = await visitSmall(eve, '/leaders');
  await see(page, 'Greedy bot');
  await assertAccessible(page);
  await page.getByRole('link', { name: longName('Ødee') }).tap();
  await page
    .getByRole('img', { name: new RegExp(`^From 1662 to \\d+ over ${count} games`) })
    .waitFor();
  const tally = `${Math.ceil(count / 2)} won, 0 drawn, ${Math.floor(count / 2)} lost`;
  await region(page, 'Record').getByText(tally).first().waitFor();
  await see(page, 'Against you');
  await region(page, 'Finished games').waitFor();
  assert.equal(await page.getByText('Secret').count(), 0);
  await assertAccessible(page);

  await page.goto(`/players/${eve.name}`);
  const saving = page.waitForEvent('download');
  await button(page, 'Download my finished games').tap();
  const saved = readFileSync(await (await saving).path(), 'utf8');
  assert.equal(saved.trim().split('\n').length, count + 1);
});

test('the form completes a username, and makes a rated game without hints', async () => {
  const [flo, gus] = [await signUp('flo'), await signUp('gus')];
  const page = await visitSmall(flo, '/new');
  await field(page, 'Seat 2').selectOption('player:');
  await field(page, 'Username for seat 2').fill('gu');
  const offered = await page.locator('datalist option').getAttribute('value');
  assert.equal(offered, gus.name);
  await field(page, 'Username for seat 2').fill(offered);
  await page.getByRole('checkbox', { name: /^Rated/ }).tap();
  await button(page, 'Start the game').tap();
  const { rated, hints } = await viewOf(flo, await gameOn(page));
  assert.deepEqual([rated, hints], [true, false]);
});
