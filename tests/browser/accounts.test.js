// Keeping an account: each way back in after a browser has lost its storage, the account page,
// signing in to another frontend, and moderation.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { createGame, pathOf, startGame, viewOf } from '../http/support/games.js';
import { MailServer } from '../http/support/mail-server.js';
import { startService, until } from '../http/support/service.js';
import {
  assertAccessible,
  button,
  field,
  otherOrigins,
  see,
  test,
  visit,
} from './support/browser.js';
import { startFrontend } from './support/frontend.js';

const smtp = await new MailServer().start();
const service = await startService({ BASTIDE_SMTP_URL: smtp.url });
const closed = await service.addServer({
  BASTIDE_SIGN_UP: 'invitation',
  BASTIDE_PUBLIC_URL: service.server.url,
});
const frontend = await startFrontend(service.server.url);
const { anonymous } = service;

const region = (page, name) => page.getByRole('region', { name });
const shownCode = (page) => field(page, 'Recovery code').and(page.locator('output')).last();

async function submit(page, fields, action) {
  for (const [label, value] of Object.entries(fields)) await field(page, label).fill(value);
  await button(page, action).click();
}

async function linkMailedTo(address, start) {
  const find = () =>
    smtp
      .mailsTo(address)
      .flatMap(({ text }) => text.match(/http\S+/g))
      .findLast((url) => url.includes(start));
  await until(find, `a mail with ${start}`);
  return find();
}

/** A device that has signed up, and still holds the recovery code. */
async function firstDevice(player, path) {
  const page = await visit(anonymous, '/docs');
  const session = { name: player.name, token: player.token, recoveryCode: player.recovery_code };
  await page.evaluate(
    (text) => localStorage.setItem('bastide.session', text),
    JSON.stringify(session),
  );
  await page.goto(path);
  return page;
}

/** Reads the QR code as a camera would: from its pixels. */
async function scan(picture) {
  const SIZE = 300;
  const pixels = await picture.evaluate((svg, size) => {
    const context = new OffscreenCanvas(size, size).getContext('2d');
    const scale = size / svg.viewBox.baseVal.width;
    context.fillStyle = svg.querySelector('rect').getAttribute('fill');
    context.fillRect(0, 0, size, size);
    context.scale(scale, scale);
    context.fillStyle = svg.querySelector('path').getAttribute('fill');
    context.fill(new Path2D(svg.querySelector('path').getAttribute('d')));
    return btoa(
      Array.from(context.getImageData(0, 0, size, size).data, (byte) =>
        String.fromCharCode(byte),
      ).join(''),
    );
  }, SIZE);
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), SIZE, SIZE).data;
}

test('a browser that has lost its storage gets its games back by password, mail, QR code and operator', async () => {
  const [ada, bob] = [await service.signUp('ada'), await service.signUp()];
  const page = await firstDevice(ada, '/');
  await see(page, 'Only this browser can reach your games');
  await startGame([ada, bob], { name: 'The long game' });
  await region(page, 'Do not lose your games').getByRole('link').click();
  await submit(page, { Password: 'correct horse' }, 'Set password');
  await submit(page, { Address: 'ada@mühle.example' }, 'Save e-mail');
  await see(page, 'Not confirmed yet');
  await assertAccessible(page);
  await button(page, 'Add a device').click();
  const scanned = await scan(page.getByRole('img', { name: 'QR code' }));
  await page.goto(await linkMailedTo('ada@xn--mhle-0ra.example', '/confirm/'));
  await anonymous.post(new URL(page.url()).pathname, '', { expect: 200 });
  await page.goto('/');
  await see(page, 'The long game');
  assert.equal(await page.getByText('can reach your games').count(), 0);

  const openLink = (url) => page.goto(url).then(() => button(page, 'Sign in').click());
  const ways = {
    password: () => submit(page, { Username: 'ada', Password: 'correct horse' }, 'Sign in'),
    async mail() {
      await button(page, 'Mail me a link').click();
      await submit(page, { 'E-mail address': 'ada@mühle.example' }, 'Send the link');
      await openLink(await linkMailedTo('ada@xn--mhle-0ra.example', 'sign_in='));
    },
    device: () => openLink(scanned),
    operator: async () => {
      const env = { BASTIDE_PUBLIC_URL: service.server.url };
      await openLink((await service.bastide(['admin', 'link', 'ada'], { env })).stdout.trim());
    },
  };
  for (const way of Object.values(ways)) {
    await page.evaluate(() => localStorage.clear());
    await page.goto('/account');
    await way();
    await see(page, 'The long game');
  }
  await openLink(scanned);
  await see(page, 'This link has been used');
  await page.goto('/');
  await see(page, 'Hello, ada');
});

test('recovery survives a lost answer, shows the next code whole, and leads back to the game', async () => {
  const cy = await service.signUp('cy');
  const game = await createGame(cy, { visibility: 'private' });
  const old = await firstDevice(cy, '/account');
  assert.equal(await shownCode(old).textContent(), cy.recovery_code);

  const page = await visit(anonymous, `/games/${game.id}`);
  await page.getByRole('link', { name: 'Sign in' }).first().click();
  await button(page, 'Use my recovery code').click();
  await page.route('**/v1/tokens', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await submit(page, { Username: 'cy', 'Recovery code': cy.recovery_code }, 'Sign in');
  await see(page, 'The server cannot be reached');
  await button(page, 'Sign in').click();
  const next = await shownCode(page).textContent();
  const { x, width } = await shownCode(page).boundingBox();
  assert.ok(
    x + width <= 360 &&
      (await shownCode(page).evaluate((box) => box.scrollWidth <= box.clientWidth)),
  );
  await assertAccessible(page);
  await button(page, 'Later').click();
  await page.waitForURL(`**/games/${game.id}`);

  await old.reload();
  await button(old, 'Replace my recovery code').waitFor();
  await until(
    () => old.evaluate(() => !localStorage['bastide.session'].includes('recoveryCode')),
    'the spent code to go',
  );

  await page.goto('/account');
  await button(page, 'I have saved it').waitFor();
  await button(page, 'Sign out').click();
  assert.equal(await page.getByRole('dialog').locator('output').textContent(), next);
  await button(page, 'Yes, sign out').click();
  await button(page, 'Play a bot').waitFor();
  await anonymous.post('/v1/tokens', { name: 'cy', recovery_code: next }, { expect: 201 });
});

test('the account page sends only what changed, and asks before it takes anything away', async () => {
  const [di, other] = [await service.signUp('di'), await service.signUp()];
  await startGame([di, other], { name: 'No waiting', clock: { per_turn: 86400, vacation: false } });
  const page = await visit(di, '/account');
  const saved = [];
  page.on(
    'request',
    (request) => request.method() === 'PATCH' && saved.push(request.postDataJSON()),
  );
  await submit(page, { Address: 'di@example.test' }, 'Save e-mail');
  await button(page, 'Send the link again').waitFor();
  await page.getByLabel('Write to me about my games').uncheck();
  await button(page, 'Save e-mail').click();
  await until(() => saved.length === 2, 'two saves');
  assert.deepEqual(saved, [{ email: 'di@example.test' }, { email_notices: false }]);

  await region(page, 'Vacation').getByRole('link', { name: 'No waiting' }).waitFor();
  await submit(page, { 'Days away': '30' }, 'Start vacation');
  await button(page, 'I am back').waitFor();
  await submit(page, { 'No invitations or messages from': other.name }, 'Block');
  await button(page, 'Unblock').waitFor();

  await page.getByText('Make a token for a program').click();
  await submit(page, { Label: 'My bot' }, 'Make a token');
  const bot = di.withToken(await field(page, 'Its secret, shown only now').inputValue());
  await region(page, 'Devices and apps').getByRole('button', { name: 'Remove' }).click();
  await bot.get('/v1/me', { expect: 200 });
  await button(page, 'Yes, remove').click();
  await until(async () => (await bot.get('/v1/me')).status === 401, 'the token to go');

  const laptop = di.withToken((await di.post('/v1/tokens', {})).body.token);
  await page.getByLabel('Sign out all other devices').check();
  await submit(page, { Password: 'correct horse' }, 'Set password');
  await see(page, 'all other devices are signed out');
  await laptop.get('/v1/me', { expect: 401 });

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  assert.equal(JSON.parse(readFileSync(await download.path())).email[0].address, 'di@example.test');
  await button(page, 'Delete my account').click();
  await page.getByLabel('Also take my name off').check();
  await button(page, 'Yes, delete my account').click();
  await button(page, 'Play a bot').waitFor();
  assert.match((await other.get('/v1/me/games')).body.items[0].seats[0].player, /^former-/);
});

test('a frontend on a second origin signs in with a stock library, and moves', async () => {
  const eve = await service.signUp('eve', { password: 'correct horse' });
  const game = await createGame(eve);
  const page = await visit(anonymous, '/docs');
  otherOrigins.add(frontend);
  await page.goto(frontend);
  await see(page, `Let ${new URL(frontend).host} use your account?`);
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await submit(page, { Username: 'eve', Password: 'correct horse' }, 'Sign in');
  await see(page, 'start games, move and talk as you');
  await assertAccessible(page);
  await button(page, 'Deny').click();
  await see(page, 'Refused: access_denied');

  await page.goto(frontend);
  await button(page, 'Allow').click();
  await see(page, `Moved to version ${game.version + 1}`);
  assert.equal((await viewOf(eve, game)).version, game.version + 1);
  await page.goto('/account');
  await region(page, 'Devices and apps').getByText(new URL(frontend).host).waitFor();
  await region(page, 'Devices and apps').getByText('Chrome on Linux').waitFor();
});

test('a player is reported, a moderator acts, and the player is told', async () => {
  const [fay, pest, mod] = [
    await service.signUp(),
    await service.signUp('pest', { bot: true }),
    await service.signUp('mod'),
  ];
  await service.bastide(['admin', 'appoint', 'mod']);
  const reporter = await visit(fay, '/players');
  await reporter.getByRole('link', { name: 'pest' }).click();
  await button(reporter, 'Report this player').click();
  await submit(reporter, { 'What is wrong?': '<b>Spam</b>' }, 'Send report');
  await see(reporter, 'A moderator will look at it');
  await reporter.getByRole('link', { name: 'Challenge' }).click();
  await until(
    async () =>
      (
        await reporter.locator('input').evaluateAll((all) => all.map(({ value }) => value))
      ).includes('pest'),
    'a seat for the bot',
  );

  const desk = await visit(mod, '/moderation');
  await see(desk, '<b>Spam</b>');
  await button(desk, 'Decide').click();
  await field(desk, 'Action').selectOption('mute');
  await assertAccessible(desk);
  await submit(desk, { Reason: 'No advertising.' }, 'Do it');
  await see(desk, 'No report is waiting');
  await region(desk, 'Record').getByText('No advertising.').waitFor();

  const told = await visit(pest, '/');
  await see(told, 'A moderator has muted you');
  await see(told, 'No advertising.');
  const game = await startGame([pest, fay]);
  await pest.post(pathOf(game, '/messages'), { text: 'Buy!' }, { expect: 403 });
});

test('on a closed server, a moderator’s link lets a newcomer sign up', async () => {
  const host = await service.signUp('host');
  await service.bastide(['admin', 'appoint', 'host']);
  const desk = await visit(host.on(closed), '/moderation');
  await submit(desk, { 'Who it is for': 'Gus' }, 'Make a link');
  const link = await field(desk, 'The link, shown only now').inputValue();

  const page = await visit(anonymous.on(closed), '/');
  await submit(page, { 'Your name': 'gus' }, 'Play a bot');
  await page.getByRole('alert').getByText('invit').waitFor();
  await page.goto(link);
  await page.goto('/');
  await submit(page, { 'Your name': 'gus' }, 'Play a bot');
  await page.waitForURL('**/games/*');
});
