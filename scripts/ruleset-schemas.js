// The end of openapi.yaml: each ruleset's options, moves, state, events and features, made from the
// schemas that the program derives from the rules' declarations.
import { Document, isMap, visit } from 'yaml';

/**
 * @typedef {Record<string, any>} Schema
 * @typedef {{name: string, title: string, schemas: Record<string, Schema>}} Ruleset
 */

export const MARKER =
  '    # ---- Each ruleset. `make openapi` writes all that follows, so do not edit it.\n';

/** By a key of a ruleset's `schemas`: how its component's name ends, and what it describes. */
const PARTS = {
  options: ['Options', 'The options'],
  moves: ['Move', 'A move'],
  state: ['State', 'The position'],
  events: ['Event', 'An event'],
  features: ['Feature', 'A feature'],
};

/** These serve forms, which read them from the ruleset's own route. */
const LEFT_OUT = ['$schema', 'x-choices', 'x-implies'];

/** @param {string} name "high_deck" gives "HighDeck". */
const pascalCase = (name) => name.replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase());

/** @type {(ruleset: Ruleset, ending: string) => Schema} */
const ref = ({ name }, ending) => ({ $ref: `#/components/schemas/${pascalCase(name)}${ending}` });

/** @type {(object: Schema, change: (value: any) => unknown) => Schema} */
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/**
 * Generators take a field with a `default` for one that is always there, so it becomes `x-default`.
 * @param {Schema} schema
 * @returns {Schema}
 */
function forGenerators(schema) {
  const kept = Object.entries(schema).filter(([key]) => !LEFT_OUT.includes(key));
  const result = Object.fromEntries(
    kept.map(([key, value]) => [key === 'default' ? 'x-default' : key, value]),
  );
  if (schema.properties) result.properties = mapValues(schema.properties, forGenerators);
  if (schema.oneOf) result.oneOf = schema.oneOf.map(forGenerators);
  // Options come back in answers too, where a later release may add one.
  if (schema.additionalProperties === false) delete result.additionalProperties;
  for (const key of ['items', 'additionalProperties']) {
    if (typeof schema[key] === 'object') result[key] = forGenerators(schema[key]);
  }
  return result;
}

/** @param {Ruleset} ruleset The fields of a view that depend on it. */
const gameOf = (ruleset) => ({
  type: 'object',
  title: ruleset.title,
  required: ['ruleset', 'options'],
  properties: {
    ruleset: { const: ruleset.name },
    options: ref(ruleset, 'Options'),
    state: { oneOf: [ref(ruleset, 'State'), { type: 'null' }] },
    features: {
      type: 'array',
      ...(ruleset.schemas.features ? { items: ref(ruleset, 'Feature') } : { maxItems: 0 }),
    },
  },
});

/** @param {Ruleset} ruleset The fields of a new game that depend on it. */
const setupOf = (ruleset) => ({
  type: 'object',
  title: ruleset.title,
  required: ['ruleset'],
  properties: { ruleset: { const: ruleset.name }, options: ref(ruleset, 'Options') },
});

/**
 * The part that is written by hand refers only to these four.
 * @param {Ruleset[]} rulesets
 */
const unionsOf = (rulesets) => ({
  RulesetGame: {
    description:
      '`options` has every option, with the defaults filled in. `state` is null before the start. ' +
      '`features` comes with `?include=features`.',
    oneOf: rulesets.map(gameOf),
  },
  RulesetSetup: { oneOf: rulesets.map(setupOf) },
  RulesetMove: { anyOf: rulesets.map((ruleset) => ref(ruleset, 'Move')) },
  RulesetEvent: { anyOf: rulesets.map((ruleset) => ref(ruleset, 'Event')) },
});

/**
 * @param {Ruleset[]} rulesets As `GET /v1/rulesets/{name}` gives them.
 * @returns {Record<string, Schema>} Components by name.
 */
export function rulesetComponents(rulesets) {
  const parts = rulesets.flatMap(({ name, title, schemas }) =>
    Object.entries(PARTS)
      .filter(([part]) => schemas[part])
      .map(([part, [ending, what]]) => [
        pascalCase(name) + ending,
        { description: `${what} of ${title}.`, ...forGenerators(schemas[part]) },
      ]),
  );
  return { ...unionsOf(rulesets), ...Object.fromEntries(parts) };
}

/**
 * A field that has no fields of its own takes one line, so that a diff shows a line for each change.
 * @param {Record<string, Schema>} components
 */
function yamlOf(components) {
  const document = new Document(components, { aliasDuplicateObjects: false });
  visit(document, {
    Seq: (_, node) => void (node.flow = !node.items.some(isMap)),
    Map(_, node, path) {
      const listsFields = /** @type {any} */ (path.at(-1)).key?.value === 'properties';
      node.flow = !listsFields && !/"(properties|anyOf)":/.test(JSON.stringify(node));
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: true }).replace(/^(?=.)/gm, '    ');
}

/**
 * The text of openapi.yaml, with its end as a running server's rulesets have it.
 * @param {string} text
 * @param {string} url The server's.
 */
export async function withCurrentRulesets(text, url) {
  /** @type {(path: string) => Promise<any>} */
  const read = async (path) => (await fetch(`${url}/v1/rulesets${path}`)).json();
  /** @type {{items: Ruleset[]}} */
  const { items } = await read('');
  const rulesets = await Promise.all(items.map(({ name }) => read(`/${name}`)));
  return text.split(MARKER)[0] + `${MARKER}\n${yamlOf(rulesetComponents(rulesets))}`;
}
