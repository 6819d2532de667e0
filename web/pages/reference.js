// openapi.yaml as a page to read.
/** @import { Schema } from '../api/types.js' */
import { useEffect } from 'preact/hooks';
import { get } from '../api/client.js';
import { Fold } from '../reference/fold.js';
import { Operation } from '../reference/operation.js';
import { Prose } from '../reference/prose.js';
import { Fields, Type } from '../reference/schema.js';
import { Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import * as say from '../words/en.js';

/** @type {(api: Schema) => Schema[]} */
const operationsOf = (api) =>
  Object.entries(api.paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([, operation]) => operation.responses)
      .map(([method, operation]) => {
        const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])];
        return { ...operation, path, method, parameters };
      }),
  );

/** @param {string} chapter */
const anchorOf = (chapter) => chapter.replaceAll(' ', '-');

/** @param {{api: Schema, tag: Schema}} props */
const Chapter = ({ api, tag }) =>
  html`<section class="stack" id=${anchorOf(tag.name)}>
    <h2>${tag.name}</h2>
    <${Prose} text=${tag.description} />
    <div class="card flush">
      ${operationsOf(api)
        .filter(({ tags }) => tags.includes(tag.name))
        .map((operation) => html`<${Operation} api=${api} operation=${operation} />`)}
    </div>
  </section>`;

/** @param {{schemas: Record<string, Schema>}} props */
const Schemas = ({ schemas }) =>
  html`<section class="stack" id="Schemas">
    <h2>${say.reference.schemas}</h2>
    <div class="card flush">
      ${Object.entries(schemas).map(
        ([name, schema]) =>
          html`<${Fold} class="schema" id="schema-${name}" summary=${html`<code>${name}</code>`}>
            <${Prose} text=${schema.description} />
            <small><${Type} schema=${schema} /></small>
            <${Fields} schema=${schema} />
          <//>`,
      )}
    </div>
  </section>`;

export function ReferencePage() {
  const { value: api, error } = useLoad((signal) => get('/assets/openapi.json', {}, signal), []);
  useTitle(say.reference.title);
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [api]);
  if (!api) return html`<${Pending} error=${error} />`;
  /** @type {Schema[]} */
  const tags = api.tags;
  return html`<div class="reference">
    <nav aria-label=${say.reference.chapters}>
      ${tags.map(({ name }) => html`<a href="#${anchorOf(name)}">${name}</a>`)}
      <a href="#Schemas">${say.reference.schemas}</a>
      <a href="/openapi.yaml" download>openapi.yaml</a>
    </nav>
    <div class="chapters">
      <section class="stack">
        <h1>${say.reference.heading}</h1>
        <${Prose} text=${api.info.description} />
        <${Prose} text=${api.components.securitySchemes.token.description} />
      </section>
      ${tags.map((tag) => html`<${Chapter} api=${api} tag=${tag} />`)}
      <${Schemas} schemas=${api.components.schemas} />
    </div>
  </div>`;
}
