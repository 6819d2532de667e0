// The server's CPU time for one outgoing call over https, to a receiver on loopback.
//
//   node tests/bench/outgoing.js [CALLS]
import { loopbackCertificate } from '../http/support/certificate.js';
import { PushBrowser } from '../http/support/push-browser.js';
import { Receiver } from '../http/support/receiver.js';
import { cpuSeconds, printTable, startDurableService } from './measure.js';

const [calls = 300] = process.argv.slice(2).map(Number);
const certificate = await loopbackCertificate();
const service = await startDurableService();
await service.server.restart({
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
  BASTIDE_CA_FILE: certificate.file,
});

/** The notices are added in SQL, so that the server does nothing but send them. */
async function measure(channel, path, bodyFor) {
  const [player, receiver] = [await service.signUp(), await new Receiver().start(certificate)];
  await player.post(path, bodyFor(receiver.url), { expect: 201 });
  const send = async (count) => {
    const total = receiver.calls.length + count;
    await service.database.sql(`
      SELECT post_notices('', 0, '{${player.id}}', '{moderation}')
      FROM generate_series(1, ${count})`);
    await receiver.received(total);
  };
  await send(1); // the first call reads the certificates
  const before = cpuSeconds(service.server.pid);
  await send(calls);
  const spent = cpuSeconds(service.server.pid) - before;
  return { Channel: channel, "Server's CPU ms a call": ((1000 * spent) / calls).toFixed(1) };
}

const rows = [
  await measure('webhook', '/v1/me/webhooks', (url) => ({ url })),
  await measure('push', '/v1/me/push-subscriptions', (url) => new PushBrowser(url).subscription),
];
await service.stop();
printTable(rows);
