// The codes and reasons of problems that the program can answer with, read from its source.
import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../../', import.meta.url);

/** No player sees what these refuse: the command line's input, and programs that ask for tokens. */
const NOT_FOR_PLAYERS = /^api\/(audit\/|commands\/|engine\/|settings|routes\/oauth)/;

const sources = ['api', 'rules']
  .flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .filter((path) => /\.[ch]$/.test(path) && !NOT_FOR_PLAYERS.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, ROOT), 'utf8') }));

/** Each function that fills in a problem or a refusal from a reason, with the reason's place. */
const takers = new Map(
  sources
    .flatMap(({ text }) => [...text.matchAll(/(\w+)\(([^()]*\bconst char \*reason\b[^()]*)\)/g)])
    .filter(([, , parameters]) => /struct (problem|refusal|play) \*/.test(parameters))
    .map(([, name, parameters]) => [
      name,
      parameters.split(',').findIndex((one) => /\*reason\b/.test(one)),
    ]),
);

// These two are macros, whose parameters have no types to go by.
takers.set('refuse', 1).set('refuse_field', 2);

const namesIn = (expression) => [...expression.matchAll(/"([a-z_]+)"/g)].map(([, name]) => name);

function reasonsIn(path, text) {
  const passed = [...takers].map(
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
