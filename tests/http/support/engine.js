// The scripts that docs/engine.md shows, as they stand there.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from './leftovers.js';
import { program, root } from './programs.js';

export const enginePage = readFileSync(path.join(root, 'docs/engine.md'), 'utf8');

/** Writes the script whose first line names it, and gives its path. */
export function engineExample(name) {
  const start = enginePage.indexOf(`# ${name}`);
  const script = enginePage.slice(start, enginePage.indexOf('```', start));
  const file = path.join(temporaryFolder(), name);
  writeFileSync(file, script.replace('"build/bastide"', JSON.stringify(program)));
  return file;
}
