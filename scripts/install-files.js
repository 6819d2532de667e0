// What makes the web client an installable app: its manifest, icons and service worker.
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const SOURCE = 'web/install';

/** The files without which no page starts. The worker keeps them for when there is no network. */
const KEPT = /\.(js|css|woff2|svg)$/;

/**
 * Adds them to a folder that holds the rest of the client.
 * @param {string} folder
 */
export function installFiles(folder) {
  const kept = readdirSync(folder)
    .filter((name) => KEPT.test(name))
    .sort();
  const hash = createHash('sha256');
  for (const name of ['index.html', ...kept]) hash.update(readFileSync(`${folder}/${name}`));
  const release = {
    cache: `bastide-${hash.digest('hex').slice(0, 16)}`,
    files: ['/', ...kept.map((name) => `/assets/${name}`)],
  };
  buildSync({
    entryPoints: [`${SOURCE}/service-worker.js`],
    outdir: folder,
    bundle: true,
    minify: true,
    banner: { js: `self.release=${JSON.stringify(release)};` },
  });
  for (const name of readdirSync(SOURCE).filter((one) => !one.endsWith('.js'))) {
    copyFileSync(`${SOURCE}/${name}`, `${folder}/${name}`);
  }
}
