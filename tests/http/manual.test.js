// The manual says what is so: its commands run, and its links lead somewhere.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { program, root } from './support/programs.js';
import { startService } from './support/service.js';

const service = await startService();
const read = (page) => readFileSync(path.join(root, page), 'utf8');
const BETWEEN_BLOCKS = '\f';

/** A page's `sh` blocks, each with the `text` block that follows it, if one does. */
function examplesOf(page) {
  const blocks = read(page).matchAll(/^```sh\n([^]*?)^```\n(?:\n```text\n([^]*?)^```)?/gm);
  return [...blocks].map(([, commands, shown = '']) => ({ commands, shown }));
}

/** Runs the examples in one shell. Resolves to what each printed. */
async function run(examples) {
  const script = examples
    .map(({ commands }) => commands)
    .join(`printf '${BETWEEN_BLOCKS}'\n`)
    .replaceAll('http://127.0.0.1:8080', service.server.url)
    .replaceAll('build/bastide', JSON.stringify(program));
  const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script]);
  return stdout.split(BETWEEN_BLOCKS);
}

test("the README's commands play a turn against a bot", async () => {
  const [printed] = await run(examplesOf('README.md'));
  const headings = printed.match(/ada to move: \w+/g);
  assert.deepEqual(
    headings.map((heading) => heading.split(': ')[1]),
    ['tile', 'figure', 'tile'],
  );
  assert.match(printed, /Seat 1 lays/);
});

test('the first game goes as its page shows', async () => {
  const examples = examplesOf('docs/first-game.md');
  const printed = await run(examples);
  assert.ok(examples.filter(({ shown }) => shown).length >= 6);
  examples.forEach(({ shown }, index) => {
    for (const part of shown.split('…\n')) {
      assert.ok(printed[index].includes(part), `Shown:\n${part}\nPrinted:\n${printed[index]}`);
    }
  });
});

const pages = readdirSync(path.join(root, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test('every link leads to a file, and to a heading in it', () => {
  const broken = ['README.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, target, anchor]) => {
        const file = target ? path.join(path.dirname(page), target) : page;
        if (!existsSync(path.join(root, file))) return true;
        const headings = [...read(file).matchAll(/^#+ (.*)/gm)];
        return anchor && !headings.some(([, heading]) => anchorOf(heading) === anchor);
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test('the README lists every page', () => {
  assert.deepEqual(
    pages.filter((page) => !read('README.md').includes(`(${page})`)),
    [],
  );
});
