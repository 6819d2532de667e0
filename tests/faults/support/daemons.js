// Other people's servers, each started from a file of settings, on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { atExit, temporaryFolder } from '../../http/support/leftovers.js';
import { output, root } from '../../http/support/programs.js';
import { until } from '../../http/support/until.js';

const folder = temporaryFolder();
chmodSync(folder, 0o755); // started by root, these become other users

async function freePort() {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

function save(name, text) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** A file of packaging/examples, with what an operator would put in. */
function example(name, changes) {
  return changes.reduce(
    (text, [from, to]) => {
      assert.notEqual(text.replace(from, to), text, `${name} has no ${from}`);
      return text.replace(from, to);
    },
    readFileSync(path.join(root, 'packaging/examples', name), 'utf8'),
  );
}

const listens = (port) =>
  new Promise((resolve) => {
    const socket = net.connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

async function start(program, args, port) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let said = '';
  child.stderr.on('data', (text) => (said += text)).unref();
  child.unref();
  atExit(() => child.kill());
  await until(() => {
    assert.equal(child.exitCode, null, `${program} has ended: ${said}`);
    return listens(port);
  });
}

/** Resolves to a file with a new key and its certificate for 127.0.0.1. */
async function certificate() {
  const request = `req -x509 -newkey ed25519 -nodes -keyout - -out - -subj /CN=loopback
                   -addext subjectAltName=IP:127.0.0.1`;
  return save('loopback.pem', `${await output('openssl', request.split(/\s+/))}\n`);
}

const placeOf = (server) => new URL(server.url).host;

/** The example HAProxy before three servers. Resolves to `{url, ca}`. */
export async function startHaproxy(servers) {
  const [port, pem] = [await freePort(), await certificate()];
  const settings = example('haproxy.cfg', [
    ['maxconn 30000', 'maxconn 200'],
    [':443', `127.0.0.1:${port}`],
    [/\S+\.pem/, pem],
    ...servers.map((server, i) => [`10.0.0.${i + 1}:8080`, placeOf(server)]),
  ]);
  await start('haproxy', ['-db', '-f', save('haproxy.cfg', settings)], port);
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(pem) };
}

/** The example nginx before one server. Resolves to `{url, ca, logs}`. */
export async function startNginx(server) {
  const [port, pem] = [await freePort(), await certificate()];
  const site = example('nginx.conf', [
    ['127.0.0.1:8080', placeOf(server)],
    ['listen 443', `listen 127.0.0.1:${port}`],
    [/\S+\.pem/g, pem],
    ['/var/log/nginx', folder],
  ]);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((use) => `${use}_temp_path ${folder}/${use};`)
    .join('\n');
  const settings = `daemon off; pid ${folder}/nginx.pid; events {}
                    http { access_log off; ${scratch}\n${site} }`;
  const errors = path.join(folder, 'error.log');
  const file = save('nginx.conf', `error_log ${errors}; ${settings}`);
  await start('nginx', ['-e', 'stderr', '-c', file], port);
  const logs = () => readFileSync(errors, 'utf8') + readFileSync(`${folder}/bastide.log`, 'utf8');
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(pem), logs };
}

/** PgBouncer before a database. Resolves to the URL that goes through it. */
export async function startPgbouncer(database, settings) {
  const port = await freePort();
  const file = save(
    'pgbouncer.ini',
    `[databases]
     postgres = host=${database.socketFolder} user=bastide
     [pgbouncer]
     listen_addr = 127.0.0.1
     listen_port = ${port}
     unix_socket_dir =
     auth_type = any
     ${process.getuid() === 0 ? 'user = postgres' : ''}
     ${settings}\n`,
  );
  await start('pgbouncer', [file], port);
  return `postgresql://bastide@127.0.0.1:${port}/postgres`;
}
