// Getting back in: links, recovery that survives a lost answer, and tokens that expire.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MailServer } from './support/mail-server.js';
import { startService, until } from './support/service.js';

const mailServer = await new MailServer().start();
const service = await startService({ BASTIDE_SMTP_URL: mailServer.url });
const { anonymous, database } = service;

const signIn = (body, expect = 201) =>
  anonymous.post('/v1/tokens', { scope: 'account', ...body }, { expect }).then(({ body }) => body);
const statusOf = async (token) => (await anonymous.withToken(token).get('/v1/me')).status;
const codeOf = (url) => new URL(url).searchParams.get('sign_in');

/** Resolves to the mails to an address whose subject matches, once there are so many. */
async function mailsAbout(address, subject, count = 1) {
  const found = () =>
    mailServer.mailsTo(address).filter(({ headers }) => subject.test(headers.subject));
  await until(() => found().length >= count, `${count} mails about ${subject}`);
  return found();
}

async function withAddress(typed, address = typed) {
  const player = await service.signUp();
  await player.patch('/v1/me', { email: typed }, { expect: 200 });
  const [{ text }] = await mailsAbout(address, /confirm/i);
  await anonymous.post(text.match(/\/v1\/email\/confirm\/\w+/)[0], '', { expect: 200 });
  return player;
}

async function mailedLink(email, address = email, count = 1) {
  await anonymous.post('/v1/sign-in-links', { email }, { expect: 202 });
  const mails = await mailsAbout(address, /Sign in/, count);
  return mails.at(-1).text.match(/http\S+/)[0];
}

test('a mailed link signs in once, and opening it spends nothing', async () => {
  const ada = await withAddress('ada@example.org');
  const url = new URL(await mailedLink(' ADA@Example.org\n', 'ada@example.org'));
  await anonymous.get(url.pathname + url.search, { expect: 200 });
  const grant = await signIn({ sign_in_code: codeOf(url) });
  assert.equal(grant.player, ada.name);
  assert.equal((await signIn({ sign_in_code: codeOf(url) }, 401)).reason, 'link_expired');
});

test('a stranger learns nothing of an address, and an unconfirmed one gets no link', async () => {
  await withAddress('known@example.org');
  const doubtful = await service.signUp();
  await doubtful.patch('/v1/me', { email: 'doubtful@example.org' }, { expect: 200 });
  const answers = [];
  for (const name of ['unknown', 'doubtful', 'known']) {
    const email = `${name}@example.org`;
    answers.push((await anonymous.post('/v1/sign-in-links', { email }, { expect: 202 })).text);
  }
  assert.equal(new Set(answers).size, 1);
  await mailsAbout('known@example.org', /Sign in/);
  await until(
    async () => !(await database.rows("SELECT 1 FROM jobs WHERE kind = 'sign_in_mail'")).length,
    'the jobs',
  );
  assert.deepEqual(
    await database.rows(`SELECT 1 FROM sign_in_links WHERE player_id = ${doubtful.id}`),
    [],
  );
  assert.deepEqual(mailServer.mailsTo('unknown@example.org'), []);
});

test('a domain in any script is taken, and shown as it was typed', async () => {
  const ada = await withAddress(' ada@Mühle.example ', 'ada@xn--mhle-0ra.example');
  const { body } = await ada.get('/v1/me');
  assert.deepEqual([body.email, body.email_confirmed], ['ada@Mühle.example', true]);
  const url = await mailedLink('ada@mühle.example', 'ada@xn--mhle-0ra.example');
  assert.equal((await signIn({ sign_in_code: codeOf(url) })).player, ada.name);
  for (const email of ['zoë@example.org', 'a@müh le.example', 'a@ü\r\nBcc: b@example.org']) {
    await ada.patch('/v1/me', { email }, { expect: 422 });
  }
});

test('a device and the operator make links too, and a link expires', async () => {
  const ada = await service.signUp();
  const { body } = await ada.post('/v1/sign-in-links', {}, { expect: 201 });
  assert.equal(codeOf(body.url), body.code);
  const racing = await Promise.all(
    [1, 2, 3].map(() => anonymous.post('/v1/tokens', { sign_in_code: body.code })),
  );
  assert.deepEqual(racing.map(({ status }) => status).sort(), [201, 401, 401]);

  const link = async () =>
    codeOf((await service.bastide(['admin', 'link', ada.name])).stdout.trim());
  assert.equal((await signIn({ sign_in_code: await link() })).player, ada.name);
  const late = await link();
  await database.sql("UPDATE sign_in_links SET expires_at = expires_at - interval '15 minutes'");
  await signIn({ sign_in_code: late }, 401);
});

test('a change of password or address is mailed to the old address, and voids its links', async () => {
  const ada = await withAddress('old@example.org');
  const url = await mailedLink('old@example.org');
  await ada.patch('/v1/me', { password: 'correct horse' }, { expect: 200 });
  await mailsAbout('old@example.org', /password/);
  await ada.patch('/v1/me', { email: 'new@example.org' }, { expect: 200 });
  const [{ text }] = await mailsAbout('old@example.org', /address .* changed/);
  assert.doesNotMatch(text, /new@example/);
  await signIn({ sign_in_code: codeOf(url) }, 401);
});

test('the old recovery code is good until the new token is used', async () => {
  const ada = await service.signUp();
  const recover = (recovery_code, expect) => signIn({ name: ada.name, recovery_code }, expect);
  const isValid = async (recovery_code) =>
    (await ada.post('/v1/me/recovery-code/check', { recovery_code }, { expect: 200 })).body.valid;
  const lost = await recover(ada.recovery_code);
  const received = await recover(ada.recovery_code);
  for (const separator of ['-', '\u2011', ' \u2013 ', '\u00a0']) {
    assert.equal(await isValid(ada.recovery_code.replaceAll('-', separator)), true);
  }

  assert.equal(await statusOf(received.token), 200);
  assert.equal(await statusOf(lost.token), 401);
  assert.deepEqual(
    await Promise.all([ada, lost, received].map(({ recovery_code }) => isValid(recovery_code))),
    [false, false, true],
  );
  await recover(ada.recovery_code, 401);
});

test('the next recovery code works though its token was never used, or was revoked', async () => {
  const ada = await service.signUp();
  const first = await signIn({ name: ada.name, recovery_code: ada.recovery_code });
  await ada.delete('/v1/tokens/others', { expect: 204 });
  const second = await signIn({ name: ada.name, recovery_code: first.recovery_code });
  await signIn({ name: ada.name, recovery_code: ada.recovery_code }, 401);
  assert.equal(await statusOf(second.token), 200);
});

test('tokens say when they were last used, may expire, and can all be signed out', async () => {
  const ada = await service.signUp(undefined, { label: 'Laptop' });
  const add = async (body) => (await ada.post('/v1/tokens', body, { expect: 201 })).body;
  const [brief, lasting] = [await add({ expires_in: 3600 }), await add({})];
  const list = async () => (await ada.get('/v1/tokens')).body.items;
  assert.equal(Date.parse(brief.expires) - Date.parse(brief.created), 3_600_000);
  assert.equal(await statusOf(brief.token), 200);
  assert.deepEqual(
    (await list()).map(({ label, last_used }) => [label, last_used !== null]),
    [
      ['Laptop', true],
      [null, true],
      [null, false],
    ],
  );

  await database.sql(`UPDATE tokens SET expires_at = now() WHERE id = ${brief.id}`);
  assert.equal(await statusOf(brief.token), 401);
  assert.equal((await list()).length, 2);
  await ada.delete('/v1/tokens/others', { expect: 204 });
  assert.deepEqual([await statusOf(lasting.token), await statusOf(ada.token)], [401, 200]);
});

test('saving a confirmed address again uses up no limit', async () => {
  const ada = await withAddress('same@example.org');
  const limited = ada.on(await service.addServer({ BASTIDE_RATE_LIMIT: '1000' }));
  for (let save = 0; save < 12; save++) {
    await limited.patch(
      '/v1/me',
      { email: 'same@example.org', email_notices: false },
      { expect: 200 },
    );
  }
  const statuses = [];
  for (let ask = 0; ask < 6; ask++) {
    statuses.push((await limited.post('/v1/sign-in-links', { email: 'none@example.org' })).status);
  }
  assert.deepEqual(statuses, [202, 202, 202, 202, 202, 429]);
});
