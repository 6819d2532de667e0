// The installable app, and the account page's settings for notices.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { allItems, createGame, startGame } from '../http/support/games.js';
import { PushBrowser } from '../http/support/push-browser.js';
import { Receiver, status } from '../http/support/receiver.js';
import { ScriptedRelay } from '../http/support/scripted-relay.js';
import { startService, until } from '../http/support/service.js';
import { assertAccessible, button, field, PHONE, see, test, visit } from './support/browser.js';

const service = await startService({
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
  BASTIDE_SMTP_URL: (await new ScriptedRelay().start()).url,
});
const host = await service.signUp();
const WITH_WORKER = { ...PHONE, serviceWorkers: 'allow', permissions: ['notifications'] };
const invite = ({ name }) => createGame(host, { seats: ['me', `player:${name}`] });
const controlled = (page) => until(() => page.evaluate(() => !!navigator.serviceWorker.controller));

/** Passes requests on to the server, so that a test can cut it off or give it a new release. */
async function startProxy() {
  const proxy = { isDown: false, cacheSuffix: '' };
  const server = http.createServer(async (request, response) => {
    if (proxy.isDown) return void response.destroy();
    const { url, method, headers } = request;
    if (url.endsWith('service-worker.js')) {
      const { text, type } = await service.anonymous.get(url);
      response.writeHead(200, { 'content-type': type, 'service-worker-allowed': '/' });
      return void response.end(text.replace(/bastide-\w+/, `$&${proxy.cacheSuffix}`));
    }
    const onward = http.request(service.server.url + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    response.on('close', () => onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}

/**
 * The browser can reach no push service, and the headless build shows no notification. These two
 * stand in for just those parts, in the page and in the service worker.
 */
function standInForPushService(json) {
  const subscription = {
    ...json,
    toJSON: () => json,
    unsubscribe: async () => sessionStorage.clear(),
  };
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => (sessionStorage.key(0) ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.setItem('key', applicationServerKey);
    return subscription;
  };
}

function standInForNotifications() {
  self.shown = [];
  self.registration.showNotification = async (title, options) =>
    self.shown.push({ title, ...options });
  navigator.setAppBadge = async (count) => (self.badge = count);
}

test('the manifest names an app with its icons', async () => {
  const page = await visit(service.anonymous, '/');
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display, icons.length], [[], 'standalone', 3]);
  for (const { src, sizes } of icons) {
    const { bytes } = await service.anonymous.get(src, { expect: 200 });
    assert.equal(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`, sizes);
  }
});

test('the app starts offline, and a new release replaces the cached one', async () => {
  const proxy = await startProxy();
  const page = await visit((await service.signUp()).on(proxy), '/', WITH_WORKER);
  await controlled(page);
  const [first] = await page.evaluate(() => caches.keys());
  proxy.isDown = true;
  await page.goto('/account');
  await see(page, 'No connection');

  Object.assign(proxy, { isDown: false, cacheSuffix: '-next' });
  await page.evaluate(async () => {
    window.isOldRelease = true;
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    document.dispatchEvent(new Event('visibilitychange'));
    await changed;
  });
  await until(async () => String(await page.evaluate(() => caches.keys())) === `${first}-next`);
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name: 'New game' }).click(),
  ]);
  assert.equal(await page.evaluate(() => window.isOldRelease), undefined);
});

test('a push is offered, shown and counted on the badge, and a tap opens its game', async () => {
  const [ada, receiver] = [await service.signUp(), await new Receiver().start()];
  const keys = new PushBrowser(receiver.url);
  await startGame([ada, host]);
  const page = await visit(ada, '/', WITH_WORKER);
  await page.addInitScript(standInForPushService, keys.subscription);
  await page.reload();
  await button(page, 'Turn on notifications').click();
  await see(page, 'This device gets notifications.');
  const { vapid_public_key } = (await ada.get('/v1/server')).body;
  assert.equal(await page.evaluate(() => sessionStorage.getItem('key')), vapid_public_key);

  const game = await invite(ada);
  const data = JSON.stringify(keys.read((await receiver.received(1))[0].bytes));
  const [worker] = page.context().serviceWorkers();
  const devTools = await page.context().newCDPSession(page);
  const registered = once(devTools, 'ServiceWorker.workerRegistrationUpdated');
  await worker.evaluate(standInForNotifications);
  await devTools.send('ServiceWorker.enable');
  const [
    {
      registrations: [{ registrationId }],
    },
  ] = await registered;
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: service.server.url,
    registrationId,
    data,
  });
  const shown = await until(() => worker.evaluate(() => self.shown[0]));
  assert.deepEqual(
    [shown.title, shown.body, await worker.evaluate(() => self.badge)],
    ['You are invited to a game', `${host.name} invites you to Carcassonne.`, 1],
  );

  await worker.evaluate(({ data }) => {
    self.WindowClient.prototype.focus = async () => {}; // which only a real tap allows
    const tap = { notification: { data, close() {} }, waitUntil() {} };
    self.dispatchEvent(Object.assign(new Event('notificationclick'), tap));
  }, shown);
  await page.waitForURL(`/games/${game.id}`);

  await page.goto('/account');
  await button(page, 'Turn off notifications').click();
  await see(page, 'This device gets no notifications.');
  assert.deepEqual(await allItems(ada, '/v1/me/push-subscriptions'), []);
});

test('a player chooses notices and quiet hours, and watches a webhook’s deliveries', async () => {
  const [ada, receiver] = [await service.signUp(), await new Receiver(status(410)).start()];
  const settings = async () => (await ada.get('/v1/me/notice-settings')).body;
  const page = await visit(ada, '/account', { ...PHONE, timezoneId: 'Europe/Lisbon' });
  const tournamentBox = field(page, 'Tournament ended, by push');
  await tournamentBox.evaluate((box) => box.scrollIntoView({ block: 'center' }));
  const heading = await page.getByRole('columnheader', { name: 'Push' }).boundingBox();
  assert.ok(heading.y >= -1, 'the columns are still headed');
  await field(page, 'Message, by push').uncheck();
  await until(async () => !(await settings()).channels.push.message);
  await field(page, 'Quiet until').fill('22:00');
  await button(page, 'Set quiet hours').click();
  await see(page, 'must end at another time');
  await field(page, 'Quiet until').fill('06:30');
  await button(page, 'Set quiet hours').click();
  await see(page, 'Quiet from 22:00 until 06:30, Europe/Lisbon time.');
  await button(page, 'Remove quiet hours').click();
  await see(page, 'You have no quiet hours.');

  await field(page, 'Send my notices to').fill('https://discord.com/api/webhooks/1/a');
  assert.equal(await field(page, 'In the form for').inputValue(), 'discord');
  await field(page, 'Send my notices to').fill(receiver.url);
  await button(page, 'Add webhook').click();
  assert.match(await field(page, 'Its secret, shown only now').inputValue(), /^whsec_/);
  await page.getByText('Last deliveries').click();
  await see(page, 'Nothing has been sent yet.');
  await invite(ada);
  await see(page, 'Invitation: failed. The receiver answered 410.');
  await assertAccessible(page);
  await button(page, 'Switch on').click();
  await button(page, 'Switch off').waitFor();
});
