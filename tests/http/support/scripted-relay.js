// An SMTP server on loopback whose every reply a test can replace, delay or hold back.
import { once } from 'node:events';
import net from 'node:net';
import tls from 'node:tls';

export class ScriptedRelay {
  /** Every connection so far, as `{greeting, secure, login, from, to, message, quit}`. */
  sessions = [];

  /**
   * Replies in place of the usual ones, by step: GREETING, EHLO, AUTH, MAIL, RCPT, DATA, DOT or
   * QUIT. Each is a function of the session. It may be async, and may give undefined for the usual.
   */
  script = {};

  /** With a certificate it offers STARTTLS, or with `implicit` speaks TLS from the start. */
  async start(certificate, { implicit = false } = {}) {
    this.certificate = certificate;
    const server = net.createServer((plain) => {
      const session = { secure: implicit };
      const socket = implicit ? this.#secure(plain) : plain;
      this.sessions.push(session);
      plain.unref();
      this.#listen(socket, session);
      this.#reply(socket, session, 'GREETING', '220 relay.example');
    });
    await once(server.unref().listen(0, '127.0.0.1'), 'listening');
    this.url = `${implicit ? 'smtps' : 'smtp'}://127.0.0.1:${server.address().port}`;
    return this;
  }

  /** The sessions that sent a whole message to an address. */
  mailsTo(address) {
    return this.sessions.filter(({ to, message }) => to === address && message);
  }

  #secure(socket) {
    return new tls.TLSSocket(socket, { isServer: true, ...this.certificate });
  }

  async #reply(socket, session, step, usual) {
    socket.write(`${(await this.script[step]?.(session)) ?? usual}\r\n`);
  }

  #listen(socket, session) {
    let unread = '';
    socket.on('error', () => {}); // the client may hang up at any point
    socket.on('data', (bytes) => {
      const lines = (unread + bytes.toString('latin1')).split('\r\n');
      unread = lines.pop();
      for (const line of lines) this.#take(socket, session, line);
    });
  }

  #take(socket, session, line) {
    const reply = (step, usual) => this.#reply(socket, session, step, usual);
    if (session.lines) {
      if (line !== '.') return session.lines.push(line);
      Object.assign(session, { message: session.lines.join('\n'), lines: undefined });
      return reply('DOT', '250 Taken');
    }
    if (session.login === null) {
      session.login = Buffer.from(line, 'base64').toString().split('\0').slice(1);
      return reply('AUTH', '235 Welcome');
    }
    const [command, argument] = line.split(' ');
    const address = /<(.*)>/.exec(line)?.[1];
    const offer = this.certificate && !session.secure ? 'STARTTLS' : 'AUTH PLAIN';
    switch (command) {
      case 'EHLO':
      case 'HELO':
        session.greeting = argument;
        return reply('EHLO', `250-relay.example\r\n250 ${offer}`);
      case 'STARTTLS':
        session.secure = true;
        socket.removeAllListeners('data').write('220 Go on\r\n');
        return this.#listen(this.#secure(socket), session);
      case 'AUTH':
        session.login = null;
        return socket.write('334 \r\n');
      case 'MAIL':
        session.from = address;
        return reply('MAIL', '250 OK');
      case 'RCPT':
        session.to = address;
        return reply('RCPT', '250 OK');
      case 'DATA':
        session.lines = [];
        return reply('DATA', '354 Go on');
      default:
        session.quit = command === 'QUIT';
        return reply('QUIT', '221 Bye');
    }
  }
}
