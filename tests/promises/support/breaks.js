// What in a new OpenAPI document would break a client that was written against an old one.
// The usual tool, oasdiff, is packaged neither by Debian nor on npm.
import { forAnyRuleset, operationsOf, resolve } from '../../http/support/contract.js';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const RULESET_PARTS = ['Options', 'Move', 'State', 'Event', 'Feature'];

const missing = (wanted, present) => wanted.filter((one) => !present.includes(one));
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const defaultOf = (schema) =>
  JSON.stringify('default' in schema ? schema.default : schema['x-default']);

function typesOf(schema) {
  const types = [schema.type ?? []].flat();
  return types.includes('number') ? [...types, 'integer'] : types;
}

/** The plain schemas of which a value must fit one: references, allOf and choices are undone. */
function alternatives(node, document) {
  const { $ref, allOf = [], oneOf, anyOf, ...own } = node;
  const parts = [...($ref ? [resolve({ $ref }, document)] : []), ...allOf];
  const choices = (oneOf ?? anyOf)?.flatMap((choice) => alternatives(choice, document));
  const merge = (a, b) => ({
    ...b,
    ...a,
    properties: { ...b.properties, ...a.properties },
    required: [...(a.required ?? []), ...(b.required ?? [])],
  });
  return [...parts.map((part) => alternatives(part, document)), choices ?? [{}]].reduce(
    (merged, options) => merged.flatMap((a) => options.map((b) => merge(a, b))),
    [own],
  );
}

/** What a client could send, it still can. */
function* narrowings(old, next) {
  if (next.type && (!old.type || missing(typesOf(old), typesOf(next)).length)) {
    yield 'takes fewer types';
  }
  if (valuesOf(next) && (!valuesOf(old) || missing(valuesOf(old), valuesOf(next)).length)) {
    yield 'takes fewer values';
  }
  for (const bound of LOWER_BOUNDS) {
    if (next[bound] > (old[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  }
  for (const bound of UPPER_BOUNDS) {
    if (next[bound] < (old[bound] ?? Infinity)) yield `has a lower ${bound}`;
  }
  for (const rule of ['pattern', 'format']) {
    if (next[rule] && next[rule] !== old[rule]) yield `has another ${rule}`;
  }
  if (defaultOf(old) && defaultOf(old) !== defaultOf(next)) yield 'has another default';
  for (const name of missing(next.required, old.required)) yield `needs ${name}`;
}

/** What a client could rely on, it still can. It was told to expect new fields and values. */
function* widenings(old, next) {
  if (old.type && (!next.type || missing(typesOf(next), typesOf(old)).length)) {
    yield 'has more types';
  }
  if (valuesOf(old) && valuesOf(next) && missing(valuesOf(old), valuesOf(next)).length) {
    yield 'has lost values';
  }
  if (old.format && next.format !== old.format) yield 'has another format';
  for (const name of missing(old.required, next.required)) yield `may lack ${name}`;
}

class Comparison {
  #entered = [];

  constructor(old, next) {
    Object.assign(this, { old, next });
  }

  *operations() {
    const nameOf = ({ method, pattern }) => `${method} ${pattern}`;
    const successors = new Map(operationsOf(this.next).map((one) => [nameOf(one), one]));
    for (const old of operationsOf(this.old)) {
      const [at, next] = [nameOf(old), successors.get(nameOf(old))];
      if (!next) {
        yield `${at} is gone`;
        continue;
      }
      if (next.operationId !== old.operationId) yield `${at} has another operationId`;
      yield* this.#security(old, next, at);
      yield* this.#parameters(old, next, at);
      yield* this.#body(old.requestBody, next.requestBody, `${at} body`);
      yield* this.#responses(old.responses, next.responses, at);
    }
  }

  /** Clients send options and moves. They read those too, and all the rest. */
  *rulesets() {
    const [olds, nexts] = [this.old.components.schemas, this.next.components.schemas];
    const names = olds.RulesetGame.oneOf.flatMap(({ properties }) => {
      const stem = properties.options.$ref
        .split('/')
        .pop()
        .replace(/Options$/, '');
      return RULESET_PARTS.map((part) => stem + part).filter((name) => olds[name]);
    });
    for (const name of names) {
      if (!nexts[name]) {
        yield `${name} is gone`;
        continue;
      }
      const sent = /(Options|Move)$/.test(name);
      if (sent) yield* this.#schemas(olds[name], nexts[name], name, narrowings);
      yield* this.#schemas(olds[name], nexts[name], name, widenings);
    }
  }

  *#security(old, next, at) {
    const ways = (operation, { security }) => {
      const listed = operation.security ?? security ?? [];
      return (listed.length ? listed : [{}]).map((way) => JSON.stringify(way));
    };
    if (missing(ways(old, this.old), ways(next, this.next)).length) {
      yield `${at} needs other credentials`;
    }
  }

  *#parameters(old, next, at) {
    const twin = (one, { parameters }) =>
      parameters.find((other) => other.name === one.name && other.in === one.in);
    for (const parameter of old.parameters) {
      const [place, successor] = [`${at} ${parameter.name}`, twin(parameter, next)];
      if (!successor) yield `${place} is gone`;
      else yield* this.#schemas(parameter.schema, successor.schema, place, narrowings);
    }
    for (const parameter of next.parameters) {
      if (parameter.required && !twin(parameter, old)?.required) {
        yield `${at} needs ${parameter.name}`;
      }
    }
  }

  *#body(oldNode, nextNode, at) {
    const [old, next] = [resolve(oldNode, this.old), resolve(nextNode, this.next)];
    if (next?.required && !old?.required) yield `${at} is needed`;
    yield* this.#members(old?.content, next?.content, at, narrowings);
  }

  *#responses(olds, nexts, at) {
    for (const status of Object.keys(olds)) {
      const [old, next] = [resolve(olds[status], this.old), resolve(nexts[status], this.next)];
      if (!next) {
        yield `${at} ${status} is gone`;
        continue;
      }
      yield* this.#members(old.headers, next.headers, `${at} ${status}`, widenings);
      yield* this.#members(old.content, next.content, `${at} ${status}`, widenings);
    }
  }

  /** Of media types or of headers: each has a schema. */
  *#members(olds = {}, nexts = {}, at, faults) {
    for (const name of Object.keys(olds)) {
      const [old, next] = [resolve(olds[name], this.old), resolve(nexts[name], this.next)];
      if (!next) yield `${at} ${name} is gone`;
      else if (old.required && !next.required) yield `${at} may lack ${name}`;
      else yield* this.#schemas(old.schema, next.schema, at, faults);
    }
  }

  *#schemas(old = {}, next = {}, at, faults) {
    if (this.#entered.includes(old)) return; // it holds itself
    this.#entered.push(old);
    const [olds, nexts] = [alternatives(old, this.old), alternatives(next, this.next)];
    const faultsOf = (a, b) => [...this.#plainSchemas(a, b, at, faults)];
    const fewest = (lists) => lists.sort((a, b) => a.length - b.length)[0];
    const found = olds.flatMap((a) => fewest(nexts.map((b) => faultsOf(a, b))));
    const types = (schemas) => schemas.flatMap(typesOf);
    const wasTyped = olds.every(({ type }) => type);
    if (faults === widenings && wasTyped && missing(types(nexts), types(olds)).length) {
      found.push(`${at} has more types`);
    }
    this.#entered.pop();
    yield* found;
  }

  *#plainSchemas(old, next, at, faults) {
    for (const fault of faults(old, next)) yield `${at} ${fault}`;
    for (const [name, schema] of Object.entries(old.properties)) {
      if (!next.properties[name]) yield `${at}.${name} is gone`;
      else yield* this.#schemas(schema, next.properties[name], `${at}.${name}`, faults);
    }
    for (const part of ['items', 'additionalProperties']) {
      if (typeof old[part] === 'object') {
        yield* this.#schemas(old[part], next[part] || {}, `${at}[]`, faults);
      }
    }
  }
}

/** A sentence for each break. A ruleset's schemas are compared once, and not for every route. */
export const breaks = (old, next) => [
  ...new Set(new Comparison(forAnyRuleset(old), forAnyRuleset(next)).operations()),
  ...new Set(new Comparison(old, next).rulesets()),
];
