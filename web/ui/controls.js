// Buttons, fields and forms.
/** @import { Problem } from '../api/problem.js' */
/** @import { Children } from './html.js' */
import { createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../words/en.js';
import { useAction } from './hooks.js';
import { classes, html } from './html.js';
import { Icon } from './icons.js';
import { announce } from './toast.js';

/**
 * A button for what must not happen twice. It ignores the second tap of a double tap, which could
 * land on the next question, and it stays focusable while it is off, so the keyboard keeps its place.
 * @param {{onPress: () => unknown, off?: boolean, icon?: string, children?: Children}} props
 */
export function Button({ onPress, off, icon, children, ...rest }) {
  const [busy, run] = useAction();
  /** @param {MouseEvent} event */
  const press = (event) => off || event.detail > 1 || run(onPress);
  return html`<button type="button" aria-disabled=${!!off || busy} onClick=${press} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  </button>`;
}

/** @param {{icon: string, label: string}} props */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<button type="button" class="square" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;

/** Why the form round a field was last refused. */
export const FormProblem = createContext(/** @type {Problem | null} */ (null));

/**
 * A labelled input, or a select if it has `choices`. `pointer` is its place in the request, and
 * marks it when the server refuses that field.
 * @param {{label: string, help?: string, choices?: [string, string][], pointer?: string}} props
 */
export function Field({ label, help, choices, pointer, ...rest }) {
  const id = useId();
  const refused = useContext(FormProblem)?.pointer;
  const control = {
    id,
    'aria-describedby': help && `${id}-help`,
    'aria-invalid': pointer && pointer === refused,
    ...rest,
  };
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${
      choices
        ? html`<select ...${control}>
          ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
        </select>`
        : html`<input ...${control} />`
    }
    ${help && html`<small id="${id}-help">${help}</small>`}
  </div>`;
}

/** @param {{label: string, help?: string}} props */
export const Check = ({ label, help, ...rest }) =>
  html`<label class="check">
    <input type="checkbox" ...${rest} />
    <span>${label}${help && html`<small>${help}</small>`}</span>
  </label>`;

/** @param {object} props */
export const NameField = (props) =>
  html`<${Field} label=${say.newPlayer.handle} name="name" required maxlength="32" autocomplete="username"
    autocapitalize="none" spellcheck=${false} ...${props} />`;

/**
 * A handler for a control that passes on its value.
 * @param {(value: string) => void} take
 */
export const onValue = (take) => (/** @type {Event} */ event) =>
  take(/** @type {HTMLInputElement} */ (event.currentTarget).value);

/** @param {Element | null} element */
export const reveal = (element) => element?.scrollIntoView({ block: 'nearest' });

/**
 * Hands its fields to `onSubmit`, once at a time, and shows what goes wrong. What was typed stays.
 * @param {object} props
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} props.onSubmit
 * @param {string} props.submit The button's label.
 * @param {string} [props.class]
 * @param {boolean} [props.plain] Whether the button is less than the page's main one.
 * @param {Children} props.children
 */
export function Form({ onSubmit, submit, plain, children, class: kind }) {
  const [error, setError] = useState(/** @type {Problem | null} */ (null));
  const [busy, run] = useAction((thrown) => setError(/** @type {Problem} */ (thrown)));
  /** @param {SubmitEvent} event */
  function handle(event) {
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    event.preventDefault();
    setError(null);
    run(() => onSubmit(/** @type {any} */ (Object.fromEntries(new FormData(form))), form));
  }
  return html`<form class=${kind ?? 'stack'} onSubmit=${handle}>
    <${FormProblem.Provider} value=${error}>${children}<//>
    ${error && html`<p class="error" role="alert" ref=${reveal}>${error.message}</p>`}
    <button class=${classes(!plain && 'primary')} aria-disabled=${busy}>${submit}</button>
  </form>`;
}

/** @param {{title: string, onClose: () => void, children: Children}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`<dialog ref=${dialog} class="card" aria-label=${title} onClose=${onClose}>
    <header class="spread">
      <h2>${title}</h2>
      <${IconButton} icon="close" label=${say.controls.close} onClick=${() => dialog.current?.close()} />
    </header>
    ${children}
  </dialog>`;
}

/**
 * A button that opens a form in a dialog, which closes once the form has been sent.
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.title] Of the dialog, if it says more than the label.
 * @param {string} props.submit
 * @param {(fields: Record<string, string>) => Promise<unknown>} props.onSubmit
 * @param {string} [props.class] Of the button.
 * @param {Children} props.children
 */
export function DialogForm({ label, title = label, submit, onSubmit, class: kind, children }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  /** @param {Record<string, string>} fields */
  const send = (fields) => onSubmit(fields).then(close);
  return html`<button type="button" class=${kind} onClick=${() => setOpen(true)}>${label}</button>
    ${
      open &&
      html`<${Dialog} title=${title} onClose=${close}>
      <${Form} submit=${submit} onSubmit=${send}>${children}<//>
    <//>`
    }`;
}

/**
 * A button for what cannot be taken back. It asks first.
 * @param {{label: string, warning: string, onConfirm: (fields: Record<string, string>) => Promise<unknown>, children?: Children}} props
 */
export const Irreversible = ({ label, warning, onConfirm, children }) =>
  html`<${DialogForm} class="danger" label=${label} title=${say.controls.areYouSure(label)}
    submit=${say.controls.confirm(label)} onSubmit=${onConfirm}><p>${warning}</p>${children}<//>`;

/**
 * Text to take elsewhere. Browsers have no clipboard on plain http, so it is also selected.
 * @param {{label: string, value: string}} props
 */
export function Copyable({ label, value }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  async function copy() {
    box.current?.querySelector('input')?.select();
    await navigator.clipboard?.writeText(value);
    announce(navigator.clipboard ? say.controls.copied : say.controls.selected);
  }
  return html`<div class="inline" ref=${box}>
    <${Field} label=${label} readonly value=${value} />
    <${Button} onPress=${copy}>${say.controls.copy}<//>
  </div>`;
}

/** @param {{error?: Error}} props What stands in for something that has not loaded. */
export const Pending = ({ error }) =>
  error
    ? html`<p class="error" role="alert">${error.message}</p>`
    : html`<p class="loading" role="status">${say.controls.loading}</p>`;

/** @param {{title: string, children: Children}} props */
export const Card = ({ title, children }) =>
  html`<section class="card stack" aria-label=${title}><h2>${title}</h2>${children}</section>`;

/** @param {{rows: unknown[]}} props Each is a term and its text. Anything else is left out. */
export const Facts = ({ rows }) =>
  html`<dl class="facts">
    ${rows.filter(Array.isArray).map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}
  </dl>`;
