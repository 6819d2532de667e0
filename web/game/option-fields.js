// The fields of a ruleset's options, made from its schema.
/** @import { Ruleset, Schema } from '../api/types.js' */
/** @import { OptionWords } from '../words/en.js' */
import { Check, Field, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { Boxes } from './boxes.js';
import { optionDefaults, optionWords } from './ruleset-words.js';

/**
 * @typedef {Record<string, any>} Chosen The options that the player has set. The rest are not sent.
 * @typedef {{name: string, words: OptionWords, schema: Schema, value: any, set: (value: unknown) => void}} OptionProps
 */

/** These change a game most, and are not folded away. Neither is a preset. */
const MAIN_OPTIONS = ['expansions', 'hand'];

/** These default to so much a seat, so the schema's default, which is for the fewest, would mislead. */
const BY_SEATS = ['spoonfuls', 'deals'];

/** @param {OptionProps} props */
function SetOption({ words: { label, choices = {} }, value, set }) {
  const all = Object.keys(choices);
  /** @param {string} toggled */
  const toggle = (toggled) =>
    set(all.filter((item) => value.includes(item) !== (item === toggled)));
  return html`<fieldset class="wide">
    <legend>${label}</legend>
    <${Boxes} offered=${all} chosen=${value} onChoose=${set} />
    <div class="columns">
      ${Object.entries(choices).map(
        ([item, [title, help]]) =>
          html`<${Check} label=${title} help=${help} checked=${value.includes(item)}
            onChange=${() => toggle(item)} />`,
      )}
    </div>
  </fieldset>`;
}

/** @param {OptionProps} props */
function Option(props) {
  const { name, words, schema, value, set } = props;
  const common = { label: words.label, help: words.help };
  const field = { ...common, pointer: `/options/${name}` };
  if (schema.uniqueItems && schema.default) return html`<${SetOption} ...${props} />`;
  if (schema.items) {
    return html`<${Field} ...${field} placeholder=${say.newGame.tileList} autocapitalize="characters"
      onChange=${onValue((text) => set(text.match(/[^\s,]+/g) ?? undefined))} />`;
  }
  if (schema.type === 'boolean') {
    return html`<${Check} ...${common} checked=${value} onChange=${() => set(!value)} />`;
  }
  if (words.choices) {
    const choices = Object.entries(words.choices).map(([choice, [title]]) => [choice, title]);
    return html`<${Field} ...${field} help=${words.choices[value]?.[1]} choices=${choices} value=${value}
      onChange=${onValue((choice) => set(schema.type === 'integer' ? Number(choice) : choice))} />`;
  }
  const help = [words.help, say.newGame.range(schema.minimum, schema.maximum)].join(' ');
  return html`<${Field} ...${field} help=${help} type="number" min=${schema.minimum} max=${schema.maximum}
    step=${schema.multipleOf} value=${value ?? ''} placeholder=${say.newGame.automatic}
    onChange=${onValue((text) => set(text ? Number(text) : undefined))} />`;
}

/** @param {Schema} schema */
const isPreset = (schema) =>
  Object.values(schema['x-implies'] ?? {}).some((set) => Object.keys(set).length);

/**
 * @param {object} props
 * @param {Ruleset} props.ruleset
 * @param {Chosen} props.chosen
 * @param {(name: string, value: unknown) => void} props.onChange
 */
export function OptionFields({ ruleset, chosen, onChange }) {
  /** @type {[string, Schema][]} */
  const options = Object.entries(ruleset.schemas.options.properties ?? {});
  const defaults = optionDefaults(ruleset, chosen);
  /** @param {[string, Schema]} option */
  const field = ([name, schema]) =>
    html`<${Option} key=${name} name=${name} schema=${schema} words=${optionWords(ruleset, name)}
      value=${chosen[name] ?? (BY_SEATS.includes(name) ? undefined : defaults[name])}
      set=${(/** @type {unknown} */ value) => onChange(name, value)} />`;
  const main = options.filter(([name, schema]) => MAIN_OPTIONS.includes(name) || isPreset(schema));
  const rest = options.filter((option) => !main.includes(option));
  const others = html`<div class="columns">${rest.map(field)}</div>`;
  if (!main.length) return others;
  return html`<div class="columns">${main.map(field)}</div>
    <details><summary>${say.newGame.houseRules}</summary>${others}</details>`;
}
