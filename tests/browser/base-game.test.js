// From an invitation to a rematch: two browsers play a whole base game.
import assert from 'node:assert/strict';
import { chooser, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, button, DESKTOP, field, see, test, visit } from './support/browser.js';
import { shows, tapTurn } from './support/tapping.js';

const service = await startService();

async function host() {
  const page = await visit(service.anonymous, '/new', DESKTOP);
  await field(page, 'Your name').fill('ada');
  await field(page, 'Seat 2').selectOption('open');
  await button(page, 'Start the game').click();
  return [page, await field(page, 'Invitation link').inputValue()];
}

async function join(link) {
  const page = await visit(service.anonymous, link);
  await field(page, 'Your name').fill('bo');
  await assertAccessible(page);
  await button(page, 'Take a seat').tap();
  return page;
}

async function assertResults(page, view) {
  const rows = page.getByRole('table', { name: 'Where the points came from' }).locator('tbody tr');
  await rows.first().waitFor();
  for (const { seat, score } of view.seats) {
    const cells = await rows.locator(`td:nth-of-type(${seat + 1})`).allInnerTexts();
    assert.equal(
      cells.reduce((total, cell) => total + Number(cell), 0),
      score,
    );
  }
  assert.equal(await page.getByText('Earlier', { exact: true }).count(), 0);
  assert.equal(await page.locator('.chart .line').count(), 2);
}

test('a desktop and a phone finish a base game by clicking', async () => {
  const [ada, link] = await host();
  const bo = await join(link);
  const game = new URL(link).pathname.split('/').pop();
  const choose = chooser(7);
  await ada.locator('.acting').waitFor();

  let view = await viewOf(service.anonymous, game);
  while (view.turn) {
    const page = [ada, bo][view.turn.seat];
    await shows(page, view.version);
    await tapTurn(page, choose);
    view = await viewOf(service.anonymous, game);
  }
  assert.equal(view.state.tiles.length + view.state.discarded.length, 72);
  for (const page of [ada, bo]) await assertResults(page, view);
  await assertAccessible(bo);

  await field(ada, 'Replay').fill('20');
  await shows(ada, 20);
  const earlier = await viewOf(service.anonymous, game, '?at=20');
  assert.equal(await ada.locator('.land .tile').count(), earlier.state.tiles.length);
  await button(ada, 'Play on from here').click();
  await button(ada, 'With the same players, and new luck').click();
  await see(ada, 'The game starts when every seat is taken.');
  const fork = await viewOf(service.anonymous, ada.url().split('/').pop());
  assert.deepEqual(fork.forked_from, { game, version: 20 });

  await button(bo, 'Rematch').tap();
  await see(bo, 'The game starts when every seat is taken.');
  await ada.goto('/');
  await ada.getByRole('region', { name: 'Invitations' }).getByRole('link').click();
  await button(ada, 'Take a seat').click();
  await see(bo, '69 tiles left');
});
