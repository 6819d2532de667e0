// JSON Schemas as lists of fields.
/** @import { Schema } from '../api/types.js' */
import { html } from '../ui/html.js';
import { inline } from './prose.js';

/** @type {(schema: Schema) => Schema[] | undefined} */
const alternatives = (schema) => schema.oneOf ?? schema.anyOf;

/** @type {(props: {schema: Schema}) => unknown} */
export function Type({ schema }) {
  /** @type {(parts: Schema[], word: string) => unknown} */
  const joined = (parts, word) =>
    parts.map((part, i) => html`${i > 0 && word}<${Type} schema=${part} />`);
  const name = schema.$ref?.split('/').pop();
  const choices = alternatives(schema);
  if (name) return html`<a href="#schema-${name}">${name}</a>`;
  if (schema.allOf) return joined(schema.allOf, ' and ');
  if (choices && !schema.type) return joined(choices, ' or ');
  if (schema.items) return html`list of <${Type} schema=${schema.items} />`;
  if ('const' in schema) return JSON.stringify(schema.const);
  return (schema.enum?.map(String) ?? [schema.type ?? 'object'].flat()).join(' | ');
}

/** @param {Schema} schema */
function limits(schema) {
  const least = schema.minimum ?? schema.minLength ?? schema.minItems;
  const most = schema.maximum ?? schema.maxLength ?? schema.maxItems;
  return [
    least !== undefined && `at least ${least}`,
    most !== undefined && `at most ${most}`,
    'default' in schema && `default ${JSON.stringify(schema.default)}`,
  ].filter(Boolean);
}

/** @param {{name: string, schema: Schema, notes: unknown[], description?: string}} props */
export const Term = ({ name, schema, notes, description = schema.description }) =>
  html`<li>
    <code>${name}</code>
    <small> <${Type} schema=${schema} />${[...notes, ...limits(schema)].filter(Boolean).map((note) => `, ${note}`)}</small>
    ${description && html`<p>${inline(description)}</p>`}
    <${Fields} schema=${schema} />
  </li>`;

/**
 * The fields that a schema spells out itself. Those of a named schema are a link away.
 * @type {(props: {schema: Schema}) => unknown}
 */
export function Fields({ schema }) {
  const parts = [schema.items, ...(schema.allOf ?? alternatives(schema) ?? [])].filter(Boolean);
  return html`${parts.map((part) => html`<${Fields} schema=${part} />`)}
  ${
    schema.properties &&
    html`<ul class="terms">
    ${Object.entries(schema.properties).map(
      ([name, field]) =>
        html`<${Term} name=${name} schema=${field} notes=${[schema.required?.includes(name) && 'required']} />`,
    )}
  </ul>`
  }`;
}
