// The fields of a ruleset's options, made from its schema.
/** @import { Schema } from '../api/types.js' */
import { Check, Field, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { titled } from '../ui/words.js';

/**
 * @typedef {Record<string, any>} Chosen The options that the player has set. The rest are not sent.
 * @typedef {{name: string, schema: Schema, value: any, set: (value: unknown) => void}} OptionProps
 */

/** @param {OptionProps} props */
function SetOption({ name, schema, value, set }) {
  /** @type {string[]} */
  const all = schema.items.enum;
  /** @param {string} toggled */
  const toggle = (toggled) =>
    set(all.filter((item) => value.includes(item) !== (item === toggled)));
  return html`<fieldset class="wide">
    <legend>${titled(name)}</legend>
    <div class="columns">
      ${all.map((item) => {
        const about = schema.items['x-choices']?.[item];
        const [, title = titled(item), help = about] = about?.match(/^([^:]+): (.*)/) ?? [];
        return html`<${Check} label=${title} help=${help && titled(help)}
          checked=${value.includes(item)} onChange=${() => toggle(item)} />`;
      })}
    </div>
  </fieldset>`;
}

/** @param {OptionProps} props */
function Option(props) {
  const { name, schema, value, set } = props;
  const common = { label: titled(name), help: schema['x-choices']?.[value] ?? schema.description };
  if (schema.uniqueItems && schema.default) return html`<${SetOption} ...${props} />`;
  if (schema.items) {
    return html`<${Field} ...${common} placeholder="Ids, with spaces between"
      onChange=${onValue((text) => set(text.match(/[^\s,]+/g) ?? undefined))} />`;
  }
  if (schema.type === 'boolean') {
    return html`<${Check} ...${common} checked=${value} onChange=${() => set(!value)} />`;
  }
  if (schema.enum) {
    const choices = schema.enum.map((/** @type {string} */ choice) => [choice, titled(choice)]);
    return html`<${Field} ...${common} choices=${choices} value=${value} onChange=${onValue(set)} />`;
  }
  return html`<${Field} ...${common} type="number" min=${schema.minimum} max=${schema.maximum}
    step=${schema.multipleOf} value=${value ?? ''} placeholder="Automatic"
    onChange=${onValue((text) => set(text ? Number(text) : undefined))} />`;
}

/** @param {Schema} schema */
const isPreset = (schema) =>
  Object.values(schema['x-implies'] ?? {}).some((set) => Object.keys(set).length);

/**
 * Presets and expansions come first, and the fine print is folded away.
 * @param {{schema: Schema, chosen: Chosen, onChange: (chosen: Chosen) => void}} props
 */
export function OptionFields({ schema: { properties }, chosen, onChange }) {
  /** @type {[string, Schema][]} */
  const options = Object.entries(properties ?? {});
  const implied = Object.assign(
    {},
    ...options.map(([name, schema]) => schema['x-implies']?.[chosen[name] ?? schema.default]),
  );
  /** @param {[string, Schema]} option */
  const field = ([name, schema]) =>
    html`<${Option} key=${name} name=${name} schema=${schema}
      value=${chosen[name] ?? implied[name] ?? schema.default}
      set=${(/** @type {unknown} */ value) => onChange({ ...chosen, [name]: value })} />`;
  const main = options.filter(([name, schema]) => name === 'expansions' || isPreset(schema));
  const rest = options.filter((option) => !main.includes(option));
  const others = html`<div class="columns">${rest.map(field)}</div>`;
  if (!main.length) return others;
  return html`<div class="columns">${main.map(field)}</div>
    <details><summary>House rules</summary>${others}</details>`;
}
