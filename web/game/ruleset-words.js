// What a ruleset and its options are called. The catalogue's words come first. A ruleset that it
// does not know yet is shown in the words of its schema, so a new game needs no new client.
/** @import { Ruleset, Schema } from '../api/types.js' */
/** @import { OptionWords } from '../words/en.js' */
import * as say from '../words/en.js';
import { capitalised } from '../words/format.js';

/** @param {string} name Such as "two_tile_city". */
const readable = (name) => capitalised(name.replaceAll('_', ' '));

/** @param {Pick<Ruleset, 'name' | 'title' | 'description'>} ruleset */
export const rulesetWords = ({ name, title, description }) =>
  say.rulesets[name] ?? { title, about: description };

/**
 * The values among which an option chooses, if it is a choice.
 * @param {Schema} schema
 * @returns {string[] | undefined}
 */
const valuesOf = (schema) => (schema.uniqueItems ? schema.items.enum : schema.enum);

/**
 * @param {Ruleset} ruleset
 * @param {string} name
 * @returns {OptionWords}
 */
export function optionWords(ruleset, name) {
  const schema = ruleset.schemas.options.properties[name];
  const known = say.options[`${ruleset.name}.${name}`] ?? say.options[name];
  const words = known ?? { label: readable(name), help: schema.description };
  const abouts = (schema.items ?? schema)['x-choices'] ?? {};
  const choices = valuesOf(schema)?.map((value) => [
    value,
    words.choices?.[value] ?? [readable(value), abouts[value]],
  ]);
  return choices ? { ...words, choices: Object.fromEntries(choices) } : words;
}

/**
 * The defaults of a ruleset's options, as the presets among `chosen` change them.
 * @param {Ruleset} ruleset
 * @param {Record<string, any>} chosen
 * @returns {Record<string, any>}
 */
export function optionDefaults(ruleset, chosen) {
  /** @type {[string, Schema][]} */
  const options = Object.entries(ruleset.schemas.options.properties ?? {});
  return Object.assign(
    Object.fromEntries(options.map(([name, schema]) => [name, schema.default])),
    ...options.map(([name, schema]) => schema['x-implies']?.[chosen[name] ?? schema.default]),
  );
}
