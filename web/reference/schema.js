// JSON Schemas as lists of fields.
/** @import { Schema } from '../api/types.js' */
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { Prose } from './prose.js';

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
  if (schema.allOf && schema.type !== 'string') return joined(schema.allOf, say.reference.and);
  if (choices?.every(({ title }) => title)) return say.reference.oneOf;
  if (choices && !schema.type) return joined(choices, say.reference.or);
  if (schema.items) return html`${say.reference.listOf}<${Type} schema=${schema.items} />`;
  if ('const' in schema) return JSON.stringify(schema.const);
  return (schema.enum?.map(String) ?? [schema.type ?? 'object'].flat()).join(' | ');
}

/** @param {Schema} schema */
function limits(schema) {
  const least = schema.minimum ?? schema.minLength ?? schema.minItems;
  const most = schema.maximum ?? schema.maxLength ?? schema.maxItems;
  const fallback = schema.default ?? schema['x-default'];
  return [
    least !== undefined && say.reference.atLeast(least),
    most !== undefined && say.reference.atMost(most),
    fallback !== undefined && say.reference.byDefault(JSON.stringify(fallback)),
  ].filter(Boolean);
}

/** @param {{name: string, schema: Schema, notes: unknown[], description?: string}} props */
export const Term = ({ name, schema, notes, description = schema.description }) =>
  html`<li>
    <code>${name}</code>
    <small> <${Type} schema=${schema} />${[...notes, ...limits(schema)].filter(Boolean).map((note) => `, ${note}`)}</small>
    <${Prose} text=${description} />
    <${Fields} schema=${schema} />
  </li>`;

/**
 * The fields that a schema spells out itself. Those of a named schema are a link away.
 * @type {(props: {schema: Schema}) => unknown}
 */
export function Fields({ schema }) {
  if (schema.type === 'string') return null;
  const parts = [schema.items, ...(schema.allOf ?? alternatives(schema) ?? [])].filter(Boolean);
  return html`${parts.map((part) => html`${part.title && html`<h3>${part.title}</h3><${Prose} text=${part.description} />`}<${Fields} schema=${part} />`)}
  ${
    schema.properties &&
    html`<ul class="terms">
    ${Object.entries(schema.properties).map(
      ([name, field]) =>
        html`<${Term} name=${name} schema=${field} notes=${[schema.required?.includes(name) && say.reference.required]} />`,
    )}
  </ul>`
  }`;
}
