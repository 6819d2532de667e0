// A button that saves one of the API's answers as a file. A link could not send the token.
/** @import { Children } from './html.js' */
import { request } from '../api/client.js';
import { Button } from './controls.js';
import { html } from './html.js';

/** Some browsers read the file only after asking where to save it. */
const KEPT_MS = 60_000;

/** @param {{path: string, query?: Record<string, string | undefined>, file: string, children: Children}} props */
export function Download({ path, query, file, children }) {
  async function save() {
    const href = URL.createObjectURL(await request('GET', path, { query, asFile: true }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }
  return html`<${Button} onPress=${save}>${children}<//>`;
}
