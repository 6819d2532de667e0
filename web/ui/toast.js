// Short messages at the top of the page, which screen readers announce.
import { connected } from '../api/client.js';
import * as say from '../words/en.js';
import { classes, html } from './html.js';
import { Icon } from './icons.js';
import { Store, useStore } from './store.js';

const SHOWN_MS = 4000;
const ERROR_SHOWN_MS = 12_000;

const toast = new Store(/** @type {{text: string, bad: boolean} | null} */ (null));
let timer = 0;

/**
 * @param {string} text
 * @param {boolean} [bad]
 */
export function announce(text, bad = false) {
  clearTimeout(timer);
  timer = setTimeout(() => toast.set(null), bad ? ERROR_SHOWN_MS : SHOWN_MS);
  toast.set({ text, bad });
}

/** @param {Error} error */
export const complain = (error) => announce(error.message, true);

export function Toasts() {
  const shown = useStore(toast);
  return html`<div class="toasts" aria-live="assertive">
    ${!useStore(connected) && html`<p class="toast">${say.connection.retrying}</p>`}
    ${
      shown &&
      html`<p class=${classes('toast', shown.bad && 'bad')}>
      ${shown.text}
      <button class="bare" aria-label=${say.controls.dismiss} onClick=${() => toast.set(null)}>
        <${Icon} name="close" />
      </button>
    </p>`
    }
  </div>`;
}
