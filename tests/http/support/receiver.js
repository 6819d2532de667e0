// The receiving end of webhooks and push messages, on loopback.
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { until } from './until.js';

export class Receiver {
  /** Every request so far, as `{path, headers, bytes, text, response}`. */
  calls = [];
  connections = 0;
  #server;

  /** `answer` is given each response, and how many calls have come. It need not end it. */
  constructor(answer = (response) => response.end('Thanks.')) {
    this.answer = answer;
  }

  /** With a certificate, it speaks https. */
  async start(certificate) {
    this.#server = certificate ? https.createServer(certificate) : http.createServer();
    this.#server.on('request', (request, response) => this.#take(request, response));
    this.#server.on('connection', (socket) => {
      this.connections++;
      socket.unref();
    });
    await once(this.#server.unref().listen(0, '127.0.0.1'), 'listening');
    this.url = `${certificate ? 'https' : 'http'}://127.0.0.1:${this.#server.address().port}/hook`;
    return this;
  }

  /** Resolves to all calls, once there have been `count`. */
  async received(count) {
    await until(() => this.calls.length >= count, `${count} calls of a receiver`);
    return this.calls;
  }

  /** The same, as the JSON of their bodies. */
  async notices(count) {
    return (await this.received(count)).map(({ text }) => JSON.parse(text));
  }

  async #take(request, response) {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const { url: path, headers } = request;
    const bytes = Buffer.concat(chunks);
    this.calls.push({ path, headers, bytes, text: bytes.toString(), response });
    this.answer(response, this.calls.length);
  }
}

/** An `answer` for a Receiver. */
export const status = (code, headers) => (response) => response.writeHead(code, headers).end();
