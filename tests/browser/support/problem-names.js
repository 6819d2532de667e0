// The codes and reasons of problems that the program can answer with, read from its source.
import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../../', import.meta.url);

/** These folders refuse settings and exported files on the command line, which no player sees. */
const OPERATORS_ONLY = /^api\/(audit\/|commands\/|settings)/;

/** For each function that takes a reason, its place among the arguments. */
const REASON_ARGUMENT = { refuse: 1, refuse_field: 2, fail_limit: 1, fail_because: 2 };

const sources = ['api', 'rules']
  .flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .filter((path) => /\.[ch]$/.test(path) && !OPERATORS_ONLY.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, ROOT), 'utf8') }));

const namesIn = (expression) => [...expression.matchAll(/"([a-z_]+)"/g)].map(([, name]) => name);

function reasonsIn(path, text) {
  const passed = Object.entries(REASON_ARGUMENT).map(
    ([callee, place]) => new RegExp(`\\b${callee}\\((?:[^,;]+,){${place}}([^,;]+)`, 'g'),
  );
  // In api/, notices and plans have reasons too, which are not those of problems.
  const assigned = path.startsWith('rules/')
    ? /\breason = ([^,;]+)/g
    : /\bproblem(?:->|\.)reason = ([^,;]+)/g;
  return [...passed, assigned].flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(([, expression]) => namesIn(expression)),
  );
}

/** Each reason, with a file that gives it. */
export const reasons = new Map(
  sources.flatMap(({ path, text }) => reasonsIn(path, text).map((reason) => [reason, path])),
);

/** Each code, with the file that has the table of them. */
export const codes = new Map(
  sources.flatMap(({ path, text }) =>
    [...text.matchAll(/\bX\(\w+, [45]\d\d, "(\w+)"/g)].map(([, code]) => [code, path]),
  ),
);
