// A browser's side of Web Push: its keys, and the decryption of what it is sent, by npm's http_ece.
import { createECDH, randomBytes } from 'node:crypto';
import ece from 'http_ece';

export class PushBrowser {
  #key = createECDH('prime256v1');
  #authSecret = randomBytes(16).toString('base64url');

  constructor(endpoint) {
    const keys = { p256dh: this.#key.generateKeys('base64url'), auth: this.#authSecret };
    /** What JSON.stringify makes of a PushSubscription. */
    this.subscription = { endpoint, expirationTime: null, keys };
  }

  /** The message in the body of a push. */
  read(bytes) {
    const keys = { privateKey: this.#key, authSecret: this.#authSecret };
    return JSON.parse(ece.decrypt(bytes, { version: 'aes128gcm', ...keys }));
  }
}
