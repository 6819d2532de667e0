// E-mail, sent to a real SMTP server on loopback.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, pathOf, playTurn, startGame } from './support/games.js';
import { MailServer } from './support/mail-server.js';
import { quietNow } from './support/quiet-hours.js';
import { startService, until } from './support/service.js';

const SITE = 'https://bastide.example';
const smtp = await new MailServer().start();
const service = await startService({
  BASTIDE_SMTP_URL: smtp.url,
  BASTIDE_MAIL_FROM: 'The Club <club@bastide.example>',
  BASTIDE_PUBLIC_URL: `${SITE}/`,
  BASTIDE_MAIL_DELAY: '3600',
});
const { anonymous, database } = service;
const rival = await service.signUp();

const pathIn = (text) => /https:\/\/bastide\.example(\/v1\/email\/\w+\/\w+)/.exec(text)[1];
const profile = async (player) => (await player.get('/v1/me', { expect: 200 })).body;

/** Resolves to all of a player's mails, once the server has none left to send them. */
async function mailsOf(player) {
  const owed = `SELECT 1 FROM jobs WHERE kind = 'mail' AND owner_id = ${player.id}
                AND run_at < now() + '10 minutes'`;
  await until(async () => !(await database.sql(owed)), 'the mail to be sent');
  return smtp.mailsTo(player.email);
}

const passAnHour = (player) =>
  database.sql(`
    UPDATE notices SET created_at = created_at - interval '1 hour' WHERE player_id = ${player.id};
    SELECT schedule_job('mail', '${player.id}', now(), ${player.id})`);

async function mailsAnHourOn(player) {
  await passAnHour(player);
  return mailsOf(player);
}

async function withAddress() {
  const player = await service.signUp();
  player.email = `${player.name}@bastide.example`;
  await player.patch('/v1/me', { email: player.email }, { expect: 200 });
  return { player, link: pathIn((await mailsOf(player))[0].text) };
}

async function subscriber() {
  const { player, link } = await withAddress();
  await anonymous.post(link, undefined, { expect: 200 });
  return player;
}

test('an address gets nothing more until its link’s button is pressed', async () => {
  const { player, link } = await withAddress();
  assert.match((await anonymous.get(link, { expect: 200 })).text, /<form method=post>/);
  assert.equal((await profile(player)).email_confirmed, false);
  await startGame([player, rival]);
  assert.equal((await mailsAnHourOn(player)).length, 1);

  await anonymous.post(link, undefined, { expect: 200 });
  assert.equal((await profile(player)).email_confirmed, true);
  const same = await player.patch('/v1/me', { email: player.email });
  assert.equal(same.body.email_confirmed, true);
});

test('a link confirms no other address, and expires', async () => {
  const { player, link } = await withAddress();
  player.email = `new.${player.email}`;
  await player.patch('/v1/me', { email: player.email }, { expect: 200 });
  await anonymous.post(link, undefined, { expect: 404 });

  const fresh = pathIn((await mailsOf(player))[0].text);
  await database.sql(`UPDATE mail_addresses SET confirm_by = now() WHERE player_id = ${player.id}`);
  await anonymous.post(fresh, undefined, { expect: 404 });
  assert.equal((await profile(player)).email_confirmed, false);
});

test('waiting games share one mail, which leaves out a turn that was taken', async () => {
  const ada = await subscriber();
  const named = await startGame([ada, rival], { name: 'Château "Bcc: x" 🏰' });
  const plain = await startGame([ada, rival]);
  const taken = await startGame([ada, rival]);
  const invitation = await createGame(rival, { seats: ['me', `player:${ada.name}`] });
  await playTurn(ada, taken);
  assert.equal((await mailsOf(ada)).length, 1, 'nothing is mailed before the delay');

  const [, { headers, text }] = await mailsAnHourOn(ada);
  assert.equal(headers.subject, '3 games are waiting for you');
  assert.equal(headers.from, 'The Club <club@bastide.example>');
  assert.equal(headers['x-mailfrom'], 'club@bastide.example');
  assert.deepEqual(
    text.match(/\S+\/games\/\w+/g).sort(),
    [named, plain, invitation].map(({ id }) => `${SITE}/games/${id}`).sort(),
  );
  assert.ok(text.includes(`your turn in Carcassonne, "${named.name}"`), text);
  assert.ok(text.includes(`Move by ${named.turn.deadline.slice(0, 10)}`), text);
  assert.equal((await mailsAnHourOn(ada)).length, 2, 'no turn is mailed twice');
});

test('no mail goes if the only turn was taken', async () => {
  const ada = await subscriber();
  await playTurn(ada, await startGame([ada, rival]));
  assert.equal((await mailsAnHourOn(ada)).length, 1);
});

test('a turn that waits when the address is confirmed is mailed, and older news is not', async () => {
  const { player, link } = await withAddress();
  await rival.post(pathOf(await startGame([player, rival]), '/resign'), {}, { expect: 200 });
  const { id } = await startGame([player, rival]);
  await player.patch('/v1/me', { display_name: 'Ada' }, { expect: 200 });
  await passAnHour(player);
  await anonymous.post(link, undefined, { expect: 200 });
  const [, { text }] = await mailsOf(player);
  assert.deepEqual(text.match(/\/games\/\w+/g), [`/games/${id}`]);

  await anonymous.post(link, undefined, { expect: 200 });
  assert.equal((await mailsAnHourOn(player)).length, 2);
});

test('a mail says who invites, and tells of a refusal, an end and a cancelling', async () => {
  const ada = await subscriber();
  const last = async () => {
    const { headers, text } = (await mailsAnHourOn(ada)).at(-1);
    return `${headers.subject}: ${text.split('\n')[2].trim()}`.replace(rival.name, 'Bob');
  };
  const invite = (host, guest) => createGame(host, { seats: ['me', `player:${guest.name}`] });
  const act = (player, game, what) => player.post(pathOf(game, what), {}, { expect: 200 });

  const invitation = await invite(rival, ada);
  assert.equal(await last(), 'You are invited to a game: Bob invites you to Carcassonne.');
  await act(rival, invitation, '/leave');
  assert.equal(await last(), 'Your game was cancelled: Bob has cancelled Carcassonne.');
  await act(rival, await invite(ada, rival), '/leave');
  assert.match(await last(), /: Bob declined your invitation to Carcassonne\.$/);
  await act(rival, await startGame([ada, rival]), '/resign');
  assert.equal(await last(), 'Your game has ended: You are the winner in Carcassonne.');

  await act(ada, await startGame([ada, rival]), '/resign');
  const seen = (await act(rival, await startGame([ada, rival]), '/resign')).body;
  await ada.put(pathOf(seen, '/seen'), { version: seen.version }, { expect: 200 });
  assert.equal((await mailsAnHourOn(ada)).length, 5, 'no mail tells what one did or has seen');
});

test('mail follows the player’s choice of notices, and waits out quiet hours', async () => {
  const ada = await subscriber();
  const choose = (body) => ada.patch('/v1/me/notice-settings', body, { expect: 200 });
  await choose({
    channels: { mail: { your_turn: false, message: true } },
    quiet_hours: quietNow(),
  });
  const game = await startGame([ada, rival]);
  await rival.post(pathOf(game, '/messages'), { text: 'Hello' }, { expect: 201 });
  assert.equal((await mailsAnHourOn(ada)).length, 1);

  await choose({ quiet_hours: null });
  assert.equal((await mailsOf(ada))[1].headers.subject, 'You have a message');
});

test('one click unsubscribes, and the account can subscribe again', async () => {
  const ada = await subscriber();
  await startGame([ada, rival]);
  const [, { headers, text }] = await mailsAnHourOn(ada);
  const link = pathIn(headers['list-unsubscribe']);
  assert.equal(pathIn(text), link);
  await anonymous.get(link, { expect: 200 });
  assert.equal((await profile(ada)).email_notices, true);

  await startGame([ada, rival]);
  await anonymous.post(link, headers['list-unsubscribe-post'], { expect: 200 });
  assert.equal((await mailsAnHourOn(ada)).length, 2);

  await ada.patch('/v1/me', { email_notices: true }, { expect: 200 });
  await startGame([ada, rival]);
  assert.equal((await mailsAnHourOn(ada))[2].headers.subject, 'It is your turn');
});

test('mail outlasts a mail server that is down', async () => {
  const ada = await subscriber();
  await smtp.stop();
  await startGame([ada, rival]);
  await passAnHour(ada);
  await until(() => service.server.log.includes('mail_failed'));
  await smtp.start();
  assert.equal((await mailsOf(ada)).length, 2);
});

test('without BASTIDE_SMTP_URL no mail is sent', async () => {
  const ada = await subscriber();
  await service.server.restart({ BASTIDE_SMTP_URL: '' });
  await startGame([ada, rival]);
  assert.equal((await mailsAnHourOn(ada)).length, 1);
  assert.equal((await profile(ada)).email_available, false);
});
