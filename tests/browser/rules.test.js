// The rules pages, a game's Rules panel, and the guided first game.
import assert from 'node:assert/strict';
import { createGame, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { API_TEXT } from './support/api-text.js';
import {
  assertAccessible,
  button,
  field,
  see,
  SMALL_PHONE,
  test,
  visit,
} from './support/browser.js';
import { pageOf, tapPoint, tapTurn } from './support/tapping.js';

const service = await startService();
const ada = await service.signUp('ada');
const stranger = service.anonymous;

test('every game has rules with a scoring card and pictures, for anybody to read', async () => {
  const page = await visit(stranger, '/rules/no_such_game');
  await see(page, 'There is no game of that name here.');
  for (const { name, title } of (await ada.get('/v1/rulesets')).body.items) {
    await page.getByRole('link', { name: title, exact: true }).click();
    await page.locator('.position :is(.figure, .cloth)').first().waitFor();
    assert.ok(page.url().endsWith(`/rules/${name}`));
    assert.equal(await page.locator('.scoring-card table').count(), 1);
    const text = await page.locator('article').innerText();
    assert.match(text, /\bwins\./);
    assert.doesNotMatch(text, API_TEXT);
    assert.doesNotMatch(text, /[*`<|]/);
    if (name === 'high_deck') await assertAccessible(page);
    await page.getByRole('link', { name: 'The rules of the other games' }).click();
  }
});

async function rulesPanel(fields) {
  const page = await visit(ada, pageOf(await createGame(ada, fields)));
  await button(page, 'Rules').tap();
  await page.locator('.rules').waitFor();
  return page.locator('.rules').innerText();
}

test('the Rules panel has only what is in play, with the numbers of that game', async () => {
  const plain = await rulesPanel({});
  assert.match(plain, /^Scoring card/);
  assert.match(plain, /Road\s+1 per tile/);
  assert.doesNotMatch(plain, /Expansions|dragon|\binn\b|edition|Variant|hand of/i);

  const options = { expansions: ['princess_and_dragon'], princess: 'may', preset: 'kitchen_table' };
  const varied = await rulesPanel({ options: { ...options, followers: 9 } });
  assert.match(varied, /Road\s+2 per tile[^]*Field\s+never\s+4 per complete city/);
  assert.match(varied, /You start with 9 followers[^]*The dragon takes six steps/);
  assert.deepEqual(varied.match(/Variant: \w+ \w+ \w+/g), ['Variant: you may leave']);
  assert.doesNotMatch(varied, /\binn\b|builder goes|besieged/i);
});

test('a newcomer goes from the welcome page through the guided game', async () => {
  const page = await visit(stranger, '/', SMALL_PHONE);
  await page.locator('a[href="/learn"]').first().tap();
  await see(page, 'Lay seven tiles with a teacher');
  await field(page, 'Your name').fill('Zoë Smith');
  await button(page, 'Start the lesson').tap();
  const lessons = [
    /must match/,
    /cloister/,
    /A city pays/,
    /is taken/,
    /farmer/,
    /for 9/,
    /last tile/,
  ];
  for (const [index, lesson] of lessons.entries()) {
    await page
      .locator('.lesson', { hasText: `${index + 1} of 7.` })
      .getByText(lesson)
      .waitFor();
    if (index === 0) {
      await tapPoint(page, 1.5, 0.5);
      await see(page, 'The tile would fit here too');
    }
    if (index === 3) {
      await page.goto('/');
      await page.getByRole('link', { name: /Your first game.*Teacher/ }).tap();
    }
    if (index === 4) await assertAccessible(page);
    await tapTurn(page, ([first]) => first);
  }
  await see(page, 'That is the whole game!');

  const { token } = await page.evaluate(() => JSON.parse(localStorage['bastide.session']));
  const zoe = ada.withToken(token);
  const [game] = (await zoe.get('/v1/me/games')).body.items;
  const { body: log } = await zoe.get(`/v1/games/${game.id}/log`);
  const scored = log.items
    .flatMap(({ events }) => events)
    .filter(({ type, complete, source }) => type === 'score' && (complete || source === 'field'))
    .map(({ seat, source, points }) => `${seat} ${source} ${points}`);
  const promised = ['0 road 3', '0 city 4', '0 city 8', '1 city 8', '0 cloister 9'];
  assert.deepEqual(scored.slice(0, 5), promised);
  assert.ok(scored.includes('0 field 6'));
  assert.equal((await viewOf(zoe, game)).seats[0].rank, 1);

  await button(page, 'Play a bot').tap();
  await see(page, 'Greedy bot');
});
