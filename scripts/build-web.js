// Bundles web/ into build/web/, each text file with a gzipped twin, for the program to embed.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { parse } from 'yaml';
import { installFiles } from './install-files.js';
import { rulesPages } from './rules-pages.js';

const OUT = 'build/web';
const FONT = 'node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2';

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function emit(name, content) {
  writeFileSync(`${OUT}/${name}`, content);
  writeFileSync(`${OUT}/${name}.gz`, gzipSync(content, { level: 9 }));
}

/**
 * Our licence and those of the packages that these files come from, which ask to travel with them.
 * @param {string[]} files
 */
function licences(files) {
  const folders = files.flatMap((file) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const texts = [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${basename(folder)}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
  });
  texts.unshift(`Bastide\n\n${readFileSync('LICENSE', 'utf8')}`);
  return texts.join(`\n${'-'.repeat(80)}\n`);
}

const { outputFiles, metafile } = buildSync({
  entryPoints: ['web/app.js', { in: 'web/styles/app.css', out: 'app' }],
  outdir: OUT,
  write: false,
  metafile: true,
  bundle: true,
  // Each import() becomes a file of its own. Its name holds a hash, so browsers keep it for good.
  splitting: true,
  chunkNames: 'chunk-[hash]',
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  external: ['/assets/*'],
});

mkdirSync(OUT, { recursive: true });
for (const { path, contents } of outputFiles) emit(basename(path), contents);
for (const name of ['index.html', 'icon.svg']) emit(name, readFileSync(`web/${name}`));
// The reference page reads the description as JSON, which spares browsers a YAML parser.
emit('openapi.json', JSON.stringify(parse(readFileSync('openapi.yaml', 'utf8'))));
for (const [ruleset, page] of rulesPages()) emit(`rules-${ruleset}.json`, JSON.stringify(page));
emit('licences.txt', licences([...Object.keys(metafile.inputs), FONT]));
writeFileSync(`${OUT}/display.woff2`, readFileSync(FONT));
installFiles(OUT);
