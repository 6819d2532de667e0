// The receiving end of webhooks, on loopback.
import { once } from 'node:events';
import http from 'node:http';
import { until } from './until.js';

export class Receiver {
  /** Every request so far, as `{path, headers, text, response}`. */
  calls = [];
  connections = 0;
  #server = http.createServer((request, response) => this.#take(request, response));

  /** `answer` is given each response, and how many calls have come. It need not end it. */
  constructor(answer = (response) => response.end('Thanks.')) {
    this.answer = answer;
  }

  async start() {
    this.#server.on('connection', (socket) => {
      this.connections++;
      socket.unref();
    });
    await once(this.#server.unref().listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}/hook`;
    return this;
  }

  /** Resolves to the notices of all calls, once there have been `count`. */
  async notices(count) {
    await until(() => this.calls.length >= count, `${count} calls of a webhook`);
    return this.calls.map(({ text }) => JSON.parse(text));
  }

  async #take(request, response) {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const { url: path, headers } = request;
    this.calls.push({ path, headers, text: Buffer.concat(chunks).toString(), response });
    this.answer(response, this.calls.length);
  }
}
