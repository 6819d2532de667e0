// The program as an operator meets it: help, settings, migrations, outages and stopping.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Client } from './support/client.js';
import { root } from './support/programs.js';
import { bastide, startService, until } from './support/service.js';

const service = await startService();
const { anonymous, database, server } = service;

test('--help and --version answer, and a wrong command gets the nearest', async () => {
  const help = await bastide(['--help']);
  assert.equal(help.status, 0);
  assert.match(help.stdout, /bastide serve\n[^]*BASTIDE_LISTEN .*127\.0\.0\.1:8080/);
  const { version } = (await anonymous.get('/healthz')).body;
  assert.equal((await bastide(['--version'])).stdout, `bastide ${version}\n`);

  for (const [args, message] of [
    [[], /Usage:/],
    [['srve'], /Did you mean "serve"/],
    [['serve', '--port=80'], /"--port=80".*environment/],
  ]) {
    const { status, stdout, stderr } = await bastide(args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

test('a bad setting stops the start with its name, and never shows its value', async () => {
  const bad = [
    ['DATABASE_URL', ''],
    ['DATABASE_URL', 'mysql://ada:secret@localhost/games'],
    ['BASTIDE_LISTEN', '8080x'],
    ['BASTIDE_LISTEN', '127.0.0.1:65536'],
    ['BASTIDE_LISTEN', server.settings.BASTIDE_LISTEN], // taken
    ['BASTIDE_PUBLIC_URL', 'games.example.org'],
    ['BASTIDE_TRUSTED_PROXIES', '10.0.0.0/33'],
    ['BASTIDE_RATE_LIMIT', '-1'],
    ['BASTIDE_THREADS', '0'],
    ['BASTIDE_THREADS', '4294967297'],
    ['BASTIDE_IDLE_TIMEOUT', '30s'],
    ['BASTIDE_LOG_LEVEL', 'loud'],
    ['BASTIDE_WEBHOOK_ALLOW_PRIVATE', 'maybe'],
    ['BASTIDE_SMTP_URL', 'http://ada:secret@localhost'],
  ];
  for (const [name, value] of bad) {
    const env = { BASTIDE_LISTEN: '127.0.0.1:0', [name]: value };
    const { status, stderr } = await service.bastide(['serve'], { env });
    assert.equal(status, 1, `${name}=${value}`);
    assert.match(stderr, new RegExp(`^bastide: ${name}\\b`));
    assert.doesNotMatch(stderr, /secret/);
  }
});

test('a misspelt setting gets a warning, and the log can be kept to those', async () => {
  const quiet = await service.addServer({ BASTIDE_THREDS: '2', BASTIDE_LOG_LEVEL: 'Warning' });
  await new Client(quiet).get('/healthz', { expect: 200 });
  await quiet.stop();
  assert.deepEqual(
    quiet.events.filter(({ event }) => event !== 'few_files').map(({ message }) => message),
    ['BASTIDE_THREDS is not a setting. Did you mean BASTIDE_THREADS?'],
  );
});

test('programs that migrate at once apply each migration once', async () => {
  await database.sql('CREATE DATABASE fresh');
  const env = { DATABASE_URL: database.urlOf('fresh') };
  const runs = await Promise.all([1, 2, 3].map(() => bastide(['migrate'], { env })));
  runs.forEach(({ status, stderr }) => assert.equal(status, 0, stderr));
  const applied = runs.flatMap(({ stderr }) => stderr.match(/\d+_\w+\.sql/g) ?? []);
  assert.deepEqual(applied.sort(), readdirSync(path.join(root, 'migrations')).sort());
});

test('a database that cannot be used stops the start, and says why', async () => {
  await database.sql("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'");
  const start = (name) =>
    bastide(['serve'], {
      env: { DATABASE_URL: database.urlOf(name), BASTIDE_LISTEN: '127.0.0.1:0' },
    });
  const [absent, latin] = await Promise.all([start('absent'), start('latin')]);
  assert.deepEqual([absent.status, latin.status], [1, 1]);
  assert.match(absent.stderr, /^bastide: DATABASE_URL: .*"absent" does not exist/m);
  assert.match(latin.stderr, /^bastide: DATABASE_URL: .*UTF8/m);
});

test('with the database down requests get 503, and the server recovers by itself', async () => {
  const ada = await service.signUp();
  await database.stop();
  for (const ask of [() => ada.post('/v1/tokens', {}), () => anonymous.get('/readyz')]) {
    const { status, body, headers } = await ask();
    assert.deepEqual([status, body.code], [503, 'database_unavailable']);
    assert.equal(headers['retry-after'], '1');
  }
  await anonymous.get('/healthz', { expect: 200 });
  await database.start();
  await until(async () => (await anonymous.get('/readyz')).status === 200);
  await ada.post('/v1/tokens', {}, { expect: 201 });
});

test('connections that died while idle fail no request', async () => {
  await Promise.all(Array.from({ length: 8 }, () => service.signUp()));
  await database.restart();
  await Promise.all(Array.from({ length: 8 }, () => service.signUp()));
});

test('SIGTERM lets a request that has begun finish, and takes no more', async () => {
  const stopping = await service.addServer();
  const socket = await stopping.connect();
  socket.write('POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 15\r\n\r\n{"name":');
  await until(async () => (await stopping.metric('bastide_requests_in_progress')) === 2);

  const stopped = stopping.stop();
  const refuses = () =>
    stopping.connect().then(
      (other) => void other.destroy(),
      () => true,
    );
  await until(refuses);
  socket.write('"last"}');
  assert.match(String(await once(socket, 'data')), /^HTTP\/1\.1 201 [^]*Connection: close/i);
  await stopped;
});

for (const [what, file, pattern] of [
  ['the man page names every command and setting', 'packaging/bastide.1', /bastide \w+|[A-Z_]+\b/],
  ['docker-compose.yml passes on every setting', 'docker-compose.yml', /[A-Z_]+\b/],
]) {
  test(what, async () => {
    const text = readFileSync(path.join(root, file), 'utf8');
    const help = (await bastide(['--help'])).stdout;
    const names = help.match(new RegExp(`(?<=^ {2})(${pattern.source})`, 'gm'));
    assert.ok(names.includes('DATABASE_URL'));
    assert.deepEqual(
      names.filter((name) => !text.includes(name)),
      [],
    );
  });
}
