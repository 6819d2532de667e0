// A real `bastide serve`, which a test may stop, restart and kill.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { Client } from './client.js';
import { atExit, temporaryFolder } from './leftovers.js';
import { assertNoSanitizerReport, environment, program } from './programs.js';
import { PATIENCE_MS, until } from './until.js';

const LISTENING = /^Bastide is listening on (http:\S+)\n/m;

export class Server {
  /** Such as http://127.0.0.1:40123. It stays the same over restarts. */
  url = '';
  #logFile = path.join(temporaryFolder(), 'log');
  #child;
  #ended;

  constructor(settings, executable = program) {
    this.executable = executable;
    this.settings = { BASTIDE_LISTEN: '127.0.0.1:0', BASTIDE_RATE_LIMIT: '0', ...settings };
  }

  get pid() {
    return this.#child.pid;
  }

  /** All that it has printed since it last started, on either stream. */
  get log() {
    return readFileSync(this.#logFile, 'utf8');
  }

  /** The whole lines of its log, parsed. */
  get events() {
    return (this.log.match(/^\{.*\n/gm) ?? []).map((line) => JSON.parse(line));
  }

  /** Resolves to the value of a series in /metrics, named with its labels, or to undefined. */
  async metric(series) {
    const { text } = await new Client(this).get('/metrics', { expect: 200 });
    const line = text.split('\n').find((one) => one.startsWith(`${series} `));
    return line && Number(line.slice(series.length));
  }

  async start(settings = {}) {
    Object.assign(this.settings, settings);
    const log = openSync(this.#logFile, 'w');
    const env = environment(this.settings);
    const child = spawn(this.executable, ['serve'], { env, cwd: '/', stdio: ['ignore', log, log] });
    closeSync(log);
    await once(child, 'spawn');
    const forget = atExit(() => child.kill('SIGKILL'));
    this.#child = child;
    this.#ended = once(child, 'close').finally(forget);
    this.agent = new http.Agent({ keepAlive: true, timeout: 1000 });

    const gone = () => child.exitCode !== null || child.signalCode !== null;
    await until(() => LISTENING.test(this.log) || gone(), 'the server to listen');
    if (gone()) await this.#end('SIGKILL', 'a start');
    this.url = LISTENING.exec(this.log)[1];
    this.settings.BASTIDE_LISTEN = this.url.slice('http://'.length);
    return this;
  }

  /** Sends SIGTERM, and throws unless the server ends cleanly. */
  stop() {
    return this.#end('SIGTERM', 0);
  }

  kill() {
    return this.#end('SIGKILL', 'SIGKILL');
  }

  async restart(settings) {
    await this.stop();
    await this.start(settings);
  }

  /** Resolves to a bare connection to it. */
  async connect() {
    const { hostname, port } = new URL(this.url);
    const socket = net.connect(Number(port), hostname);
    await once(socket, 'connect');
    return socket;
  }

  /** Sends bytes as they are. Resolves to all that comes back before the server hangs up. */
  async raw(bytes) {
    const socket = await this.connect();
    let answer = '';
    socket.setEncoding('utf8').on('data', (text) => (answer += text));
    socket.on('error', () => {}); // a reset is a hang-up too
    socket.setTimeout(PATIENCE_MS, () => socket.destroy()).write(bytes);
    await new Promise((resolve) => socket.on('close', resolve));
    return answer;
  }

  async #end(signal, expected) {
    const child = this.#child;
    if (!child) return;
    this.#child = undefined;
    child.kill(signal);
    const timer = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
    const [status, cause] = await this.#ended;
    clearTimeout(timer);
    this.agent.destroy();
    assertNoSanitizerReport(this.log);
    if ((status ?? cause) !== expected) {
      throw new Error(`The server ended with ${status ?? cause}:\n${this.log.slice(-3000)}`);
    }
  }
}
