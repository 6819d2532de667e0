// A field for another player's username, which offers those that fit what was typed.
import { useId } from 'preact/hooks';
import { get } from '../api/client.js';
import { Field, onValue } from './controls.js';
import { useLoad } from './hooks.js';
import { html } from './html.js';
import { HANDLE_PATTERN } from './new-player.js';

const MOST_OFFERED = 8;

/** @param {{value: string, onChange: (name: string) => void}} props The rest are the Field's. */
export function UsernameField({ value, onChange, ...rest }) {
  const id = useId();
  const { value: page } = useLoad(
    (signal) => value.length > 1 && get('/v1/players', { q: value, limit: MOST_OFFERED }, signal),
    [value],
  );
  return html`<${Field} required pattern=${HANDLE_PATTERN} autocapitalize="none" autocomplete="off"
      spellcheck=${false} list=${id} value=${value} ...${rest}
      onInput=${onValue((name) => onChange(name.trim().replace(/^@/, '')))} />
    <datalist id=${id}>
      ${page?.items?.map((/** @type {any} */ one) => html`<option value=${one.name}>${one.display_name}</option>`)}
    </datalist>`;
}
