// What only the player sees: their queued turns, their standing orders and their notes.
/** @import { Play, Table } from './screen.js' */
import { useId, useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { Check, Form, onValue, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { announce, complain } from '../ui/toast.js';
import * as say from '../words/en.js';
import { useTyped } from './typed.js';

const MAX_NOTES_LENGTH = 4000;

/** @param {{play: Play}} props */
function Orders({ play: { feed, box } }) {
  const loaded = useLoad((signal) => get(`${feed.path}/orders`, {}, signal), []);
  const [changes, setChanges] = useState({});
  if (!loaded.value) return html`<${Pending} error=${loaded.error} />`;
  const orders = { ...loaded.value, ...changes };
  /** @type {(name: string, value: unknown) => void} */
  function change(name, value) {
    const show = (/** @type {unknown} */ shown) => setChanges((all) => ({ ...all, [name]: shown }));
    show(value);
    feed.write('PUT', 'orders', { [name]: value }).catch((error) => {
      show(orders[name]);
      complain(error);
    });
  }
  const botSteps = orders.side_steps === 'bot';
  return html`<${Check} label=${say.standingOrders.forcedMoves} checked=${orders.forced_moves}
      onChange=${() => change('forced_moves', !orders.forced_moves)} />
    ${
      box.has_tiles &&
      html`<${Check} label=${say.standingOrders.sideSteps} help=${say.standingOrders.sideStepsHelp}
        checked=${botSteps} onChange=${() => change('side_steps', botSteps ? 'ask' : 'bot')} />`
    }`;
}

/** @param {{play: Play}} props */
export function Notes({ play: { feed, game } }) {
  const id = useId();
  const loaded = useLoad((signal) => get(`${feed.path}/notes`, {}, signal), []);
  const [saved, setSaved] = useState(/** @type {string | undefined} */ (undefined));
  const typed = useTyped('notes', game.id);
  if (!loaded.value) return html`<${Pending} error=${loaded.error} />`;
  const text = typed.text ?? saved ?? loaded.value.text;
  async function save() {
    await feed.write('PUT', 'notes', { text });
    setSaved(text);
    typed.change((now) => (now === text ? null : now));
    announce(say.notes.saved);
  }
  return html`<${Form} plain submit=${say.notes.save} onSubmit=${save}>
    <div class="field">
      <label for=${id}>${say.notes.label}</label>
      <textarea id=${id} class="notes" rows="4" dir="auto" maxlength=${MAX_NOTES_LENGTH} value=${text}
        onInput=${onValue((now) => typed.change(() => now))}></textarea>
      ${typed.text !== null && html`<small>${say.notes.unsaved}</small>`}
    </div>
  <//>`;
}

/** @param {{play: Play, table: Table}} props */
export const PlanPanel = ({ play, table: { Queue } }) =>
  html`<div class="stack">
    ${Queue && html`<${Queue} play=${play} />`}
    <h3>${say.standingOrders.title}</h3>
    <${Orders} play=${play} />
    <${Notes} play=${play} />
  </div>`;
