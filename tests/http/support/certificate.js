// Certificates for TLS servers on loopback.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from './leftovers.js';
import { output } from './programs.js';

/** Resolves to a new self-signed `{key, cert}` for 127.0.0.1, with `file`, the path of `cert`. */
export async function loopbackCertificate() {
  const folder = temporaryFolder();
  const [keyFile, file] = ['key.pem', 'cert.pem'].map((name) => path.join(folder, name));
  await output('openssl', [
    ...'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1'.split(' '),
    ...['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'],
    ...['-keyout', keyFile, '-out', file],
  ]);
  return { key: readFileSync(keyFile), cert: readFileSync(file), file };
}
