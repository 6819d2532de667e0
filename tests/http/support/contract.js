// Holds replies against openapi.yaml.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import YAML from 'yaml';
import { MARKER } from '../../../scripts/ruleset-schemas.js';
import { root } from './programs.js';

export const openapiText = readFileSync(path.join(root, 'openapi.yaml'), 'utf8');

/** Parsing takes half a second, so the first test file keeps the result for the others. */
function parseOnce(yaml) {
  const folder = path.join(root, 'build', 'parsed');
  const file = path.join(folder, `${createHash('sha256').update(yaml).digest('hex')}.json`);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(YAML.parse(yaml)));
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** A document in which any object will do for a ruleset's options, moves, state and events. */
export function forAnyRuleset(document) {
  const options = { type: 'object' };
  const state = { type: ['object', 'null'] };
  const features = { type: 'array', items: { type: 'object' } };
  const schemas = {
    ...document.components.schemas,
    RulesetGame: { required: ['options'], properties: { options, state, features } },
    RulesetSetup: { properties: { options } },
    RulesetMove: {},
    RulesetEvent: {},
  };
  return { ...document, components: { ...document.components, schemas } };
}

/**
 * openapi.yaml without its generated end, which would cost every test file much time to compile.
 * openapi.test.js holds games against that part.
 */
export const openapi = forAnyRuleset(parseOnce(openapiText.split(MARKER)[0]));

export const readWholeOpenapi = () => parseOnce(openapiText);

const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, inlineRefs: false }));
ajv.addSchema(openapi, 'openapi');

const pattern = (template) =>
  new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}/?$`);

// Where two templates fit, the one with more fixed text wins.
const fixedText = (template) => template.replace(/\{\w+\}/g, '').length;
const templates = Object.keys(openapi.paths)
  .sort((a, b) => fixedText(b) - fixedText(a))
  .map((template) => ({ template, pattern: pattern(template) }));

const lookUp = (keys) => keys.reduce((node, key) => node?.[key], openapi);
const follow = (keys) =>
  lookUp(keys)?.$ref ? follow(lookUp(keys).$ref.split('/').slice(1)) : keys;
const escapeKey = (key) => encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'));

/** What a node of an OpenAPI document stands for, if it is a `$ref`; otherwise the node. */
export function resolve(node, document = openapi) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split('/').slice(1);
  return resolve(
    keys.reduce((parent, key) => parent[key], document),
    document,
  );
}

/** A document's operations, each with its `method`, its `pattern` and all its `parameters`. */
export function operationsOf(document) {
  return Object.entries(document.paths).flatMap(([pattern, { parameters = [], ...item }]) =>
    Object.entries(item)
      .filter(([, operation]) => operation.responses)
      .map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        pattern,
        parameters: [...parameters, ...(operation.parameters ?? [])].map((parameter) =>
          resolve(parameter, document),
        ),
      })),
  );
}

export const operations = operationsOf(openapi);

/** Asserts that a value fits the schema at these keys: `['components', 'schemas', 'Game']`. */
export function assertFits(keys, value, what = keys.join('.')) {
  const validate = ajv.getSchema(`openapi#/${keys.map(escapeKey).join('/')}`);
  assert.ok(validate, `openapi.yaml has no schema at ${keys.join('.')}`);
  if (validate(value)) return;
  const errors = ajv.errorsText(validate.errors, { dataVar: 'body' });
  assert.fail(`${what} breaks openapi.yaml: ${errors}\n${JSON.stringify(value).slice(0, 1500)}`);
}

function assertResponse(keys, reply, what) {
  const { headers = {}, content } = lookUp(keys);
  for (const name of Object.keys(headers)) {
    const { required } = lookUp(follow([...keys, 'headers', name]));
    assert.ok(!required || name.toLowerCase() in reply.headers, `${what} lacks its ${name}`);
  }
  if (!content) return assert.equal(reply.text, '', `${what} has a body, unlike openapi.yaml`);
  assert.ok(reply.type in content, `${what} is ${reply.type}, unlike openapi.yaml`);
  if (reply.body !== undefined && content[reply.type].schema) {
    assertFits([...keys, 'content', reply.type, 'schema'], reply.body, what);
  }
}

/** Asserts that openapi.yaml describes this reply to this request. */
export function assertDescribed(method, target, reply) {
  if (method === 'OPTIONS') return;
  const pathname = target.split('?')[0];
  const what = `${method} ${target.slice(0, 200)} → ${reply.status}`;
  const template = templates.find(({ pattern }) => pattern.test(pathname))?.template;
  const keys = ['paths', template, method === 'HEAD' ? 'get' : method.toLowerCase(), 'responses'];
  const responses = lookUp(keys);

  if (responses) {
    const status = String(reply.status);
    const key = [status, `${status[0]}XX`, 'default'].find((name) => name in responses);
    assert.ok(key, `${what} is not in openapi.yaml: ${reply.text.slice(0, 300)}`);
    assertResponse(follow([...keys, key]), reply, what);
  } else if (reply.status >= 400) {
    assert.equal(reply.type, 'application/problem+json', what);
    if (method !== 'HEAD') assertFits(['components', 'schemas', 'Problem'], reply.body, what);
  } else {
    // What lies outside the API is the web client's pages and files.
    assert.ok(!pathname.startsWith('/v1/'), `${what}: openapi.yaml has no such route`);
  }
}
