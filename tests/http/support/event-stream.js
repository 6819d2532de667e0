// The reading end of Server-Sent Events.
import { until } from './until.js';

export class EventStream {
  /** Every event so far, as `{id, event, data}` with `data` parsed. */
  events = [];
  /** How many comments (heartbeats) have come. */
  comments = 0;
  ended = false;
  #response;
  #taken = 0;

  constructor(response) {
    this.#response = response;
    this.status = response.statusCode;
    this.headers = response.headers;
    let rest = '';
    response.setEncoding('utf8').on('data', (text) => {
      const blocks = (rest + text).split('\n\n');
      rest = blocks.pop();
      blocks.forEach((block) => this.#read(block));
    });
    response.on('error', () => {}).on('close', () => (this.ended = true));
  }

  /** Resolves to the next event not yet taken, or to undefined once the stream has ended. */
  async next() {
    await until(() => this.#taken < this.events.length || this.ended, 'an event');
    return this.#taken < this.events.length ? this.events[this.#taken++] : undefined;
  }

  close() {
    this.#response.destroy();
  }

  #read(block) {
    const fields = {};
    for (const line of block.split('\n')) {
      const [, name, value] = /^([^:]*):? ?(.*)$/s.exec(line);
      if (line.startsWith(':')) this.comments++;
      else fields[name] = name in fields ? `${fields[name]}\n${value}` : value;
    }
    if ('data' in fields) this.events.push({ ...fields, data: JSON.parse(fields.data) });
  }
}
