// Components whose code is fetched when they are first shown.
/** @import { ComponentType } from 'preact' */
import * as say from '../words/en.js';
import { Pending } from './controls.js';
import { useLoad } from './hooks.js';
import { html } from './html.js';

/**
 * The fetch fails without a connection, and after an upgrade of the server, which has only the new
 * release's files. A browser remembers a failed import, so only a reload helps in either case.
 */
const NotLoaded = () =>
  html`<div class="card narrow stack">
    <p role="alert">${say.frame.notLoaded}</p>
    <button class="primary" onClick=${() => location.reload()}>${say.frame.reload}</button>
  </div>`;

/**
 * Use it at the top of a module: `const Rules = lazy(async () => (await import('./x.js')).Rules)`.
 * @param {() => Promise<ComponentType<any>>} load
 * @returns {ComponentType<any>}
 */
export function lazy(load) {
  /** @type {ComponentType<any> | undefined} */
  let loaded;
  return function Lazy(props) {
    const { error } = useLoad(async () => void (loaded ??= await load()), []);
    if (loaded) return html`<${loaded} ...${props} />`;
    return error ? html`<${NotLoaded} />` : html`<${Pending} />`;
  };
}
