// Starting a game: the form, the invitation and the waiting room.
import assert from 'node:assert/strict';
import { createGame, pathOf, startGame, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, button, field, see, test } from './support/browser.js';
import { longName, visitSmall } from './support/small-phone.js';
import { pageOf, targets } from './support/tapping.js';

const service = await startService();
const password = 'a long enough password';
const hostName = longName('Høst');
const host = await service.signUp(longName('host'), { display_name: hostName });
const guest = await service.signUp(longName('guest'), { password });

const linkTo = (game) => `${pageOf(game)}?join_code=${game.join_code}`;
const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });

async function submitForm(page, player) {
  await button(page, 'Start the game').tap();
  await page.waitForURL(/games/);
  return viewOf(player, page.url().split('/').pop());
}

async function settingsOn(page) {
  await page.locator('.facts').waitFor();
  const [terms, texts] = await Promise.all(
    ['dt', 'dd'].map((tag) => page.locator(`.facts ${tag}`).allInnerTexts()),
  );
  return Object.fromEntries(terms.map((term, row) => [term, texts[row]]));
}

test('the form states its rules, and sets presets, expansions, seats and the clock', async () => {
  const page = await visitSmall(host, '/new');
  await field(page, 'Edition').selectOption('first_edition');
  await page.getByRole('checkbox', { name: /^The River The/ }).tap();
  await page.getByText('House rules', { exact: true }).tap();
  assert.equal(await field(page, 'Farmers’ points for a city').inputValue(), '4');
  await see(page, 'For each player. From 1 to 50.');
  await field(page, 'Followers').fill('9');
  await button(page, 'Add a seat').tap();
  await field(page, 'Seat 3').selectOption('player:');
  await field(page, 'Username for seat 3').fill('nobody');
  await field(page, 'Clock').selectOption('1 day a turn');
  await see(page, 'The third time in a row, the player forfeits');
  await field(page, 'When time runs out').selectOption('forfeit');
  await button(page, 'Start the game').tap();
  await page.getByRole('alert').getByText('Nobody has that username.').waitFor();
  assert.equal(await field(page, 'Username for seat 3').getAttribute('aria-invalid'), 'true');
  await assertAccessible(page);
  await field(page, 'Seat 3').selectOption('bot:random');

  const { options, seats, clock } = await submitForm(page, host);
  assert.deepEqual(
    [options.expansions, options.farms, options.followers, options.hand],
    [['river'], 'by_city', 9, 0],
  );
  assert.deepEqual(
    seats.map(({ player, bot }) => player ?? bot),
    [host.name, 'greedy', 'random'],
  );
  assert.deepEqual([clock.per_turn, clock.on_timeout, clock.vacation], [86400, 'forfeit', true]);
});

test('between people, the form chooses three days a turn and the next tile drawn early', async () => {
  const page = await visitSmall(host, '/new');
  assert.equal(await field(page, 'Clock').inputValue(), 'none');
  await field(page, 'Seat 2').selectOption('open');
  await see(page, 'You see your next tile while you wait');
  const { options, clock } = await submitForm(page, host);
  assert.deepEqual([options.hand, clock.per_turn], [1, 3 * 86400]);
  assert.equal((await settingsOn(page))['Your next tile'], 'Drawn early');
  await assertAccessible(page);
});

test('a game with a chess clock starts when both have said that they are ready', async () => {
  const page = await visitSmall(host, '/new');
  await field(page, 'Seat 2').selectOption('player:');
  await field(page, 'Username for seat 2').fill(guest.name);
  await field(page, 'Clock').selectOption('Live: 15 minutes each, plus 10 seconds a turn');
  await field(page, 'Added after each turn').selectOption('5 seconds');
  const game = await submitForm(page, host);
  const terms = { per_turn: 0, bank: 900, increment: 5, on_timeout: 'forfeit', vacation: false };
  assert.deepEqual(game.clock, { ...terms, ready: true });

  const other = await visitSmall(guest, pageOf(game));
  assert.equal((await settingsOn(other)).Clock, '15 minutes each, plus 5 seconds a turn');
  await button(other, 'Take a seat').tap();
  await button(other, 'I am ready').tap();
  await see(other, `Waiting for ${hostName} to be ready.`);
  await page.getByText('ready', { exact: true }).waitFor();
  await assertAccessible(page);
  await button(page, 'I am ready').tap();
  await page
    .locator('.time-left')
    .getByText(/^1[45]:\d\d left/)
    .first()
    .waitFor();
  assert.equal((await viewOf(guest, game)).status, 'active');
});

test('the host sees who declined, and gives the seat to a bot', async () => {
  const game = await createGame(host, { seats: ['me', `player:${guest.name}`] });
  const page = await visitSmall(host, pageOf(game));
  await button(await visitSmall(guest, pageOf(game)), 'Decline').tap();
  await see(page, `${guest.name} declined this seat.`);
  await button(page, 'Change seat 2').tap();
  await field(page, 'Username for seat 2').fill('nobody');
  await button(page, 'Give the seat').tap();
  await see(page, 'Nobody has that username.');
  await assertAccessible(page);
  await field(page, 'Seat 2').selectOption('bot:random');
  await button(page, 'Give the seat').tap();
  await targets(page).first().waitFor();
});

test('a private invitation shows host, game and clock before a name, and says when it is full', async () => {
  const clock = { per_turn: 91 * 60, bank: 86400, vacation: false };
  const terms = { name: longName('Cup'), seats: ['open', 'me'], visibility: 'private', clock };
  const game = await createGame(host, terms);
  const page = await visitSmall(service.anonymous, linkTo(game));
  await see(page, `${hostName} invites you to play.`);
  await link(page, 'How to play Carcassonne').waitFor();
  assert.deepEqual(await settingsOn(page), {
    Clock: '1 hour 31 minutes a turn',
    'Spare time': '1 day each, for the whole game',
    'When time runs out':
      'A bot plays that turn. The third time in a row, the player forfeits and ranks last.',
    Vacations: 'Do not stop the clock',
    'Who may watch': 'Only its players',
  });
  await field(page, 'Your name').fill('李 小龍');
  assert.match(await field(page, 'Username').inputValue(), /^player\d+$/);
  await assertAccessible(page);
  await button(page, 'Take a seat').tap();
  await targets(page).first().waitFor();
  assert.equal((await viewOf(host, game)).seats[0].display_name, '李 小龍');

  const late = await visitSmall(service.anonymous, linkTo(game));
  await see(late, 'This game is full');
  assert.equal(await field(late, 'Your name').count(), 0);
  await assertAccessible(late);
  await late.goto(linkTo({ ...game, join_code: 'wrong' }));
  await see(late, 'This invitation link is not right.');

  const cancelled = await createGame(host, terms);
  await host.post(pathOf(cancelled, '/leave'), {}, { expect: 200 });
  await late.goto(linkTo(cancelled));
  await see(late, 'This game was cancelled.');
});

test('a player who is signed out is offered sign-in at a private game, and comes back to it', async () => {
  const game = await startGame([guest, host], { visibility: 'private' });
  const page = await visitSmall(service.anonymous, pageOf(game));
  await see(page, 'Sign in to see this game');
  await assertAccessible(page);
  await link(page, 'Sign in').tap();
  await page.locator('input[name=name]').fill(guest.name);
  await page.locator('input[type=password]').fill(password);
  await page.keyboard.press('Enter');
  await targets(page).first().waitFor();
});
