// One operation of the API: a line that unfolds into its parameters, body and answers.
/** @import { Schema } from '../api/types.js' */
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { Fold } from './fold.js';
import { Code, Prose } from './prose.js';
import { Fields, Term, Type } from './schema.js';

/**
 * Follows a $ref within the description.
 * @type {(api: Schema, node: Schema) => Schema}
 */
function resolved(api, node) {
  /** @type {string[] | undefined} */
  const path = node.$ref?.split('/').slice(1);
  return path ? { ...path.reduce((parent, key) => parent[key], api), ...node } : node;
}

/** @param {{content?: Record<string, Schema>}} props */
const Content = ({ content = {} }) =>
  Object.entries(content).map(([type, { schema = {}, example, examples = {} }]) => {
    const shown = [example, ...Object.values(examples).map(({ value }) => value)].filter(Boolean);
    return html`<small>${type}: <${Type} schema=${schema} /></small>
      <${Fields} schema=${schema} />
      ${shown.map((value) => html`<${Code} text=${typeof value === 'string' ? value : JSON.stringify(value, null, 2)} />`)}`;
  });

/** @param {Schema[]} security */
function access(security) {
  const token = security.find((way) => way.token)?.token;
  if (!token) return say.reference.noToken;
  if (security.some((way) => !way.token)) return say.reference.optionalToken;
  return say.reference.needsToken(token[0]);
}

/** @param {{api: Schema, operation: Schema}} props */
function Particulars({ api, operation }) {
  /** @type {Schema[]} */
  const parameters = operation.parameters.map((/** @type {Schema} */ one) => resolved(api, one));
  const body = operation.requestBody && resolved(api, operation.requestBody);
  return html`<div class="stack">
    <${Prose} text=${operation.description} />
    <p class="muted">${access(operation.security ?? api.security)}</p>
    ${
      parameters.length > 0 &&
      html`<h3>${say.reference.parameters}</h3>
      <ul class="terms">
        ${parameters.map(
          ({ name, schema, description, required, in: where }) =>
            html`<${Term} name=${name} schema=${schema} description=${description}
              notes=${[say.reference.sentIn(where), required && say.reference.required]} />`,
        )}
      </ul>`
    }
    ${body && html`<h3>${say.reference.body}</h3><${Prose} text=${body.description} /><${Content} content=${body.content} />`}
    <h3>${say.reference.answers}</h3>
    ${Object.entries(operation.responses).map(([status, answer]) => {
      const { description, content } = resolved(api, answer);
      return html`<${Prose} text="**${status}** ${description}" />
        ${status < '3' && html`<${Content} content=${content} />`}`;
    })}
  </div>`;
}

/** @param {{api: Schema, operation: Schema}} props */
export function Operation({ api, operation }) {
  const summary = html`<b class="method ${operation.method}">${operation.method.toUpperCase()}</b>
    <code>${operation.path}</code> <span class="muted">${operation.summary}</span>`;
  return html`<${Fold} class="operation" id=${operation.operationId} summary=${summary}>
    <${Particulars} api=${api} operation=${operation} />
  <//>`;
}
