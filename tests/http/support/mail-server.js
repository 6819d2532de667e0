// A real SMTP server on loopback: Debian's aiosmtpd, which files what it takes in a Maildir.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { atExit, temporaryFolder } from './leftovers.js';
import { until } from './until.js';

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function readMail(file) {
  const [head, ...paragraphs] = readFileSync(file, 'utf8').replaceAll('\r', '').split('\n\n');
  const lines = head.replace(/\n\s+/g, ' ').split('\n');
  const pairs = lines.map((line) => /^([^:]+): *(.*)$/.exec(line));
  const headers = Object.fromEntries(pairs.map(([, name, value]) => [name.toLowerCase(), value]));
  const encoding = headers['content-transfer-encoding'] === 'base64' ? 'base64' : 'ascii';
  return { headers, text: Buffer.from(paragraphs.join('\n\n'), encoding).toString() };
}

export class MailServer {
  /** The value for BASTIDE_SMTP_URL. It stays the same over restarts. */
  url = '';
  #maildir = path.join(temporaryFolder(), 'mail');
  #child;

  async start() {
    this.url ||= `smtp://127.0.0.1:${await freePort()}`;
    const flags = ['-n', '-d', '-l', new URL(this.url).host, '-c', 'aiosmtpd.handlers.Mailbox'];
    const child = spawn('/usr/bin/python3', ['-m', 'aiosmtpd', ...flags, this.#maildir], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    atExit(() => child.kill('SIGKILL'));
    await until(() => {
      if (child.exitCode !== null) throw new Error(`aiosmtpd has ended:\n${log}`);
      return log.includes('Server is listening');
    }, 'aiosmtpd to listen');
    this.#child = child;
    child.unref();
    child.stderr.unref();
    return this;
  }

  async stop() {
    this.#child.ref();
    this.#child.kill('SIGKILL');
    await once(this.#child, 'exit');
  }

  /** What has come for an address, oldest first, as `{headers, text}`. */
  mailsTo(address) {
    const folder = path.join(this.#maildir, 'new');
    return readdirSync(folder)
      .map((name) => path.join(folder, name))
      .sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs)
      .map(readMail)
      .filter(({ headers }) => headers['x-rcptto'] === address);
  }
}
