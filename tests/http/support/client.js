// A caller of the API. Every reply that it gets is held against openapi.yaml.
import assert from 'node:assert/strict';
import http from 'node:http';
import https from 'node:https';
import { assertDescribed } from './contract.js';
import { EventStream } from './event-stream.js';
import { PATIENCE_MS } from './until.js';

/**
 * A body is sent as it is if it is a string or a Buffer, and as JSON otherwise. The options are
 * `headers`, `signal`, `expect` (the status that the reply must have), and `described: false` where
 * a proxy may answer. A reply is `{status, headers, type, bytes, text, body}`, with the headers'
 * names in lower case, and with `body` parsed if it is JSON.
 */
export class Client {
  /** `player` is what signing up answered: its fields (`name`, `token`…) become the client's. */
  constructor(server, player = {}) {
    Object.assign(this, player, { server });
  }

  /** The same player on another server. */
  on(server) {
    return new Client(server, this);
  }

  withToken(token) {
    return new Client(this.server, { ...this, token });
  }

  get(target, options) {
    return this.request('GET', target, undefined, options);
  }

  post(target, body, options) {
    return this.request('POST', target, body, options);
  }

  put(target, body, options) {
    return this.request('PUT', target, body, options);
  }

  patch(target, body, options) {
    return this.request('PATCH', target, body, options);
  }

  delete(target, options) {
    return this.request('DELETE', target, undefined, options);
  }

  async request(method, target, body, { expect, described = true, ...options } = {}) {
    const reply = await readReply(await this.#send(method, target, body, options));
    if (expect !== undefined) {
      const what = `${method} ${target.slice(0, 200)} answered ${reply.status}, not ${expect}`;
      assert.equal(reply.status, expect, `${what}: ${reply.text.slice(0, 600)}`);
    }
    if (described) assertDescribed(method, target, reply);
    return reply;
  }

  /** Resolves to an EventStream, once its headers have come. */
  async stream(target, { headers } = {}) {
    const options = { headers: { accept: 'text/event-stream', ...headers } };
    const response = await this.#send('GET', target, undefined, options);
    const reply = response.statusCode === 200 ? headOf(response) : await readReply(response);
    assert.equal(reply.type, 'text/event-stream', `GET ${target}: ${reply.text}`);
    assertDescribed('GET', target, reply);
    return new EventStream(response);
  }

  #send(method, path, body, { headers = {}, signal }) {
    const { url, agent, ca } = this.server;
    const { hostname, port } = new URL(url);
    const options = { hostname, port, method, path, agent, ca, signal, timeout: PATIENCE_MS };
    const request = (ca ? https : http).request(options);
    const isJson = body !== undefined && typeof body !== 'string' && !Buffer.isBuffer(body);
    const bytes = Buffer.from(isJson ? JSON.stringify(body) : (body ?? ''));
    const isChunked = Object.keys(headers).some((name) => /^transfer-encoding$/i.test(name));
    if (this.token) request.setHeader('authorization', `Bearer ${this.token}`);
    if (isJson) request.setHeader('content-type', 'application/json');
    if (body !== undefined && !isChunked) request.setHeader('content-length', bytes.length);
    for (const [name, value] of Object.entries(headers)) request.setHeader(name, value);

    return new Promise((resolve, reject) => {
      request.setTimeout(PATIENCE_MS, () => request.destroy(new Error('no answer')));
      request.on('response', resolve).on('error', (error) => {
        error.message = `${method} ${path.slice(0, 200)}: ${error.message}`;
        reject(error);
      });
      request.end(bytes);
    });
  }
}

function headOf({ statusCode, headers }) {
  return { status: statusCode, headers, type: headers['content-type']?.split(';')[0], text: '' };
}

async function readReply(response) {
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  const reply = { ...headOf(response), bytes, text: bytes.toString() };
  const isJson = /[/+]json$/.test(reply.type) && !reply.headers['content-encoding'];
  if (isJson && reply.text) reply.body = JSON.parse(reply.text);
  return reply;
}
