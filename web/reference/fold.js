// A line of the reference that unfolds: at a tap, or when the address names it.
/** @import { Children } from '../ui/html.js' */
import { useEffect, useRef, useState } from 'preact/hooks';
import { html } from '../ui/html.js';
import { place } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

/** @param {{id: string, class: string, summary: Children, children: Children}} props */
export function Fold({ id, class: kind, summary, children }) {
  const details = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const [opened, setOpened] = useState(false);
  const address = useStore(place);
  useEffect(() => {
    if (address.hash !== `#${id}` || !details.current) return;
    details.current.open = true;
    details.current.scrollIntoView();
  }, [address]);
  return html`<details class="fold ${kind}" id=${id} ref=${details} onToggle=${() => setOpened(true)}>
    <summary>${summary}</summary>
    ${opened && html`<div class="stack">${children}<a href="#${id}">${say.reference.link}</a></div>`}
  </details>`;
}
