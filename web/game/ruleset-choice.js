// A form's choice of a ruleset and its options. Each ruleset keeps the options that were set for it.
/** @import { Ruleset } from '../api/types.js' */
/** @import { Chosen } from './option-fields.js' */
import { useState } from 'preact/hooks';
import { loadRuleset, loadRulesets } from '../api/catalog.js';
import { Field, onValue } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { place } from '../ui/router.js';
import * as say from '../words/en.js';
import { rulesetWords } from './ruleset-words.js';

/**
 * People who wait for each other see their next tile early, unless they choose otherwise.
 * @param {boolean | ((ruleset: Ruleset) => boolean)} betweenPeople
 */
export function useRulesetChoice(betweenPeople) {
  const [name, setName] = useState(place.value.searchParams.get('ruleset') ?? 'carcassonne');
  const [chosen, setChosen] = useState(/** @type {Record<string, Chosen>} */ ({}));
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const load = () => loadRuleset(encodeURIComponent(name));
  const { value: ruleset, error } = useLoad(load, [name]);

  /** @param {Ruleset} rules */
  function optionsOf(rules) {
    const company = typeof betweenPeople === 'function' ? betweenPeople(rules) : betweenPeople;
    const early = company && rules.schemas.options.properties?.hand;
    return { ...(early && { hand: 1 }), ...chosen[rules.name] };
  }

  return {
    name,
    setName,
    rulesets,
    ruleset,
    error,
    /** What OptionFields takes. */
    optionProps: ruleset && {
      key: ruleset.name,
      ruleset,
      chosen: optionsOf(ruleset),
      /** @type {(option: string, value: unknown) => void} */
      onChange: (option, value) =>
        setChosen({ ...chosen, [ruleset.name]: { ...chosen[ruleset.name], [option]: value } }),
    },
    /** The request's fields. It waits for a ruleset that was chosen only a moment ago. */
    terms: async () => ({ ruleset: name, options: optionsOf(await load()) }),
  };
}

/** @param {{choice: Pick<ReturnType<typeof useRulesetChoice>, 'name' | 'setName' | 'rulesets'>, all?: boolean}} props */
export const RulesetField = ({ choice: { name, setName, rulesets }, all }) =>
  html`<${Field} label=${say.newGame.game} value=${name} onChange=${onValue(setName)}
    choices=${rulesets
      .filter(({ min_seats }) => all || min_seats <= 2)
      .map((ruleset) => [ruleset.name, rulesetWords(ruleset).title])} />`;
