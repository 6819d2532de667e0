// What mail servers really do: TLS, logins, refusals and silence.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { loopbackCertificate } from './support/certificate.js';
import { allItems, startGame } from './support/games.js';
import { ScriptedRelay } from './support/scripted-relay.js';
import { startService, until } from './support/service.js';

const certificate = await loopbackCertificate();
const relay = await new ScriptedRelay().start(certificate);
const LOGIN = ['games@club.example', 'p@ss:w/ord#1'];
const SETTINGS = {
  BASTIDE_SMTP_URL: relay.url,
  BASTIDE_SMTP_USER: LOGIN[0],
  BASTIDE_SMTP_PASSWORD: LOGIN[1],
  BASTIDE_CA_FILE: certificate.file,
  BASTIDE_MAIL_FROM: 'Spieleclub Köln, e.V. <games@club.example>',
  BASTIDE_PUBLIC_URL: 'https://play.club.example',
  BASTIDE_MAIL_DELAY: '0',
};
const service = await startService(SETTINGS);
const { database, server } = service;

const never = () => new Promise(() => {});
const restart = (changes) => server.restart({ ...SETTINGS, ...changes });
const header = ({ message }, name) =>
  new RegExp(`^${name}: (.*(?:\n .*)*)`, 'm').exec(message)?.[1];
const jobOf = (player) => `SELECT 1 FROM jobs WHERE kind = 'mail' AND owner_id = ${player.id}`;
const settled = (player) => until(async () => !(await database.sql(jobOf(player))));

beforeEach(() => (relay.script = {}));

/** A new player, who is owed the mail that asks to confirm their address. */
async function addressee() {
  const player = await service.signUp();
  player.email = `${player.name}@players.example`;
  await player.patch('/v1/me', { email: player.email }, { expect: 200 });
  return player;
}

async function oneMail(through = relay) {
  const player = await addressee();
  await settled(player);
  const mails = through.mailsTo(player.email);
  assert.equal(mails.length, 1);
  return mails[0];
}

test('it greets with a full name, and logs in after STARTTLS', async () => {
  const mail = await oneMail();
  assert.deepEqual(
    [mail.greeting, mail.secure, mail.login, mail.from],
    ['play.club.example', true, LOGIN, 'games@club.example'],
  );
  assert.match(mail.message, /^[\n -~]*$/);
  const [, name] = /^=\?UTF-8\?B\?(\S+)\?= <games@club\.example>$/.exec(header(mail, 'From'));
  assert.equal(Buffer.from(name, 'base64').toString(), 'Spieleclub Köln, e.V.');
  await until(() => mail.quit);
});

test('a queued mail is sent with any text, unless it has expired', async () => {
  const { id } = await service.signUp();
  await database.sql(`
    WITH added AS (
      INSERT INTO queued_mails (player_id, address, subject, body, expires_at) VALUES
        (${id}, 'late@players.example', 'Late', 'Late', now()),
        (${id}, 'old@players.example', E'Grüße\\nBcc: x', E'One\\n.\\nTwo\\n', now() + '1 hour')
      RETURNING id)
    SELECT schedule_job('queued_mail', id::text, now(), ${id}) FROM added`);
  await until(async () => !(await database.sql('SELECT 1 FROM queued_mails')));
  const [mail] = relay.mailsTo('old@players.example');
  assert.match(header(mail, 'Subject'), /^=\?UTF-8\?B\?\S+\?=$/);
  assert.ok(mail.message.endsWith('One\n..\nTwo'), mail.message);
  assert.deepEqual(relay.mailsTo('late@players.example'), []);
});

test('a relay that answers the final dot after 11 seconds gets the mail once', async () => {
  relay.script.DOT = () => sleep(11_000);
  await oneMail();
});

test('the mail waits while the fault is the operator’s, and keeps its Message-ID', async () => {
  const faults = [
    ['GREETING', '554 No service'],
    ['EHLO', '550 Who are you?'],
    ['AUTH', '535 5.7.8 Wrong password'],
    ['MAIL', '550 5.1.0 Not your domain'],
    ['RCPT', '554 5.7.1 Relay access denied'],
    ['RCPT', '550 Sender verify failed'],
    ['RCPT', '450 4.2.0 Greylisted'],
    ['DOT', '451 4.3.0 Disk full'],
  ];
  const refuse = ([step, reply]) => (relay.script = { [step]: () => reply });
  const attempts = (player) =>
    database.sql(`SELECT attempts FROM mail_addresses WHERE player_id = ${player.id}`);
  const idle = (player) => `${jobOf(player)} AND lease IS NULL`;
  refuse(faults[0]);
  const player = await addressee();
  for (const next of [...faults.slice(1), []]) {
    await until(async () => Number(await attempts(player)) && database.sql(idle(player)));
    refuse(next);
    await database.sql(`
      UPDATE mail_addresses SET attempts = 0 WHERE player_id = ${player.id};
      SELECT schedule_job('mail', '${player.id}', now(), ${player.id})`);
  }
  await settled(player);

  const ids = relay.mailsTo(player.email).map((mail) => header(mail, 'Message-ID'));
  assert.ok(ids.length >= 2);
  assert.equal(new Set(ids).size, 1);
  assert.deepEqual(await allItems(player, '/v1/me/notices'), []);
  assert.match(server.log, /mail_failed.*550 5\.1\.0 Not your domain/);
  assert.doesNotMatch(server.log, /players\.example|p@ss/);
});

test('a refusal of the recipient is final, and the player is told', async () => {
  const [ada, bob] = [await addressee(), await service.signUp()];
  await settled(ada);
  const link = /\/v1\/email\/confirm\/\w+/.exec(relay.mailsTo(ada.email)[0].message)[0];
  await service.anonymous.post(link, undefined, { expect: 200 });
  await settled(ada);

  const tries = () => relay.sessions.filter(({ to }) => to === ada.email).length;
  relay.script.RCPT = () => '550 5.1.1 No such user: sender';
  await startGame([ada, bob]);
  await settled(ada);
  const told = (await allItems(ada, '/v1/me/notices')).at(-1);
  assert.deepEqual([told.type, told.url], ['mail_refused', 'https://play.club.example/account']);
  assert.match(told.text, /550 5\.1\.1 No such user: sender$/);
  assert.equal((await ada.get('/v1/me')).body.email_confirmed, false);

  await startGame([ada, bob]);
  await settled(ada);
  assert.equal(tries(), 2);
});

test('a refusal of the content drops that mail, and blames no address', async () => {
  relay.script.DOT = () => '554 5.6.0 Not this one';
  const { to } = await oneMail();
  assert.equal(
    await database.sql(`SELECT refusal FROM mail_addresses WHERE address = '${to}'`),
    '',
  );
});

test('a relay that falls silent holds up neither the mail’s record nor a shutdown', async () => {
  relay.script.QUIT = never;
  await oneMail();

  relay.script.RCPT = never;
  const player = await addressee();
  await until(() => relay.sessions.at(-1).to === player.email);
  await server.stop();
  relay.script = {};
  await server.start();
  await until(() => relay.mailsTo(player.email).length);
});

test('without a login it uses STARTTLS if it is offered, whatever the certificate', async () => {
  const none = { BASTIDE_SMTP_USER: '', BASTIDE_SMTP_PASSWORD: '', BASTIDE_CA_FILE: '' };
  await restart({ ...none, BASTIDE_PUBLIC_URL: '', BASTIDE_MAIL_FROM: 'Club, e.V. <a@b.example>' });
  const mail = await oneMail();
  assert.deepEqual(
    [mail.secure, mail.login, mail.greeting, header(mail, 'From')],
    [true, undefined, 'b.example', '"Club, e.V." <a@b.example>'],
  );
});

test('smtps takes a login in the URL', async () => {
  const implicit = await new ScriptedRelay().start(certificate, { implicit: true });
  const url = implicit.url.replace('//', `//${LOGIN.map(encodeURIComponent).join(':')}@`);
  const none = { BASTIDE_SMTP_USER: '', BASTIDE_PUBLIC_URL: '', BASTIDE_MAIL_FROM: '' };
  await restart({ ...none, BASTIDE_SMTP_URL: url });
  const { login, greeting } = await oneMail(implicit);
  assert.deepEqual([login, greeting], [LOGIN, '[127.0.0.1]']);
});

test('a password goes neither in the clear nor to an unknown certificate', async () => {
  const plain = await new ScriptedRelay().start();
  const unknown = await new ScriptedRelay().start(await loopbackCertificate());
  for (const { url, sessions } of [plain, unknown]) {
    await restart({ BASTIDE_SMTP_URL: url });
    await addressee();
    await until(() => server.log.includes('mail_failed'));
    assert.ok(sessions.length && sessions.every(({ login, from }) => !login && !from));
  }
});

test('a URL that no mail could go to stops the start, and is not repeated', async () => {
  const env = { BASTIDE_SMTP_URL: 'smtps://games@club.example:secret@127.0.0.1' };
  const { status, stderr } = await service.bastide(['serve'], { env });
  assert.equal(status, 1);
  assert.match(stderr, /BASTIDE_SMTP_URL must be.*BASTIDE_SMTP_PASSWORD\.$/m);
  assert.doesNotMatch(stderr, /secret/);
});
