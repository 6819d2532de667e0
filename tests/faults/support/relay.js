// A relay on loopback that can lose an answer: the request arrives, and the line is cut instead.
import { once } from 'node:events';
import net from 'node:net';

export class Relay {
  port = 0;
  #loss;
  #lines = new Set();

  /** `target` is as net.connect takes it. */
  async start(target) {
    const listener = net.createServer((near) => this.#join(near, net.connect(target)));
    await once(listener.listen(0, '127.0.0.1').unref(), 'listening');
    this.port = listener.address().port;
    return this;
  }

  /** Cuts the line in place of the next answer that `pattern` matches. Resolves when it has. */
  lose(pattern) {
    return new Promise((resolve) => (this.#loss = { pattern, resolve }));
  }

  /** Silently drops all that is sent on the present lines, as a firewall does that forgets them. */
  forget() {
    for (const { near, far } of this.#lines) {
      near.unpipe(far).resume();
      far.removeAllListeners('data');
    }
  }

  #join(near, far) {
    this.#lines.add({ near, far });
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far]) socket.unref().setNoDelay().on('error', cut);
    near.on('close', cut).pipe(far);
    far.on('close', () => near.end());
    far.on('data', (bytes) => {
      if (!this.#loss?.pattern.test(bytes.toString('latin1'))) return void near.write(bytes);
      this.#loss.resolve();
      this.#loss = undefined;
      cut();
    });
  }
}
