// What a game was set up with: its whole clock, who may watch, and its options.
/** @import { Clock, Ruleset, View } from '../api/types.js' */
import { Facts } from '../ui/controls.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { list, number } from '../words/format.js';
import { optionDefaults, optionWords } from './ruleset-words.js';

/** @param {Clock | null} clock */
function clockRows(clock) {
  const words = say.clockTerms;
  const summary = [words.label, words.summary(clock)];
  if (!clock) return [summary];
  return [
    summary,
    ...(clock.per_turn ? [[words.spare, words.spareText(clock)]] : []),
    [words.timeout, words.timeoutRules[clock.on_timeout]],
    [words.vacations, words.vacationRule(clock.vacation)],
  ];
}

/**
 * @param {any} value
 * @param {ReturnType<typeof optionWords>} words
 */
function optionText(value, { choices }) {
  const { yes, no, none, fixedTiles } = say.gameSettings;
  if (typeof value === 'boolean') return value ? yes : no;
  if (choices) return list([value].flat().map((choice) => choices[choice]?.[0] ?? choice)) || none;
  if (Array.isArray(value)) return fixedTiles(value.length);
  return typeof value === 'number' ? number(value) : value;
}

/**
 * Options at their defaults are left out.
 * @param {View} game
 * @param {Ruleset} ruleset
 */
function optionRows(game, ruleset) {
  const defaults = optionDefaults(ruleset, {});
  return Object.entries(game.options)
    .filter(([name]) => name in defaults)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]))
    .map(([name, value]) => {
      const words = optionWords(ruleset, name);
      return [words.label, optionText(value, words)];
    });
}

/** @param {{game: View, ruleset: Ruleset, before?: unknown[]}} props `before` has rows to begin with. */
export function Settings({ game, ruleset, before = [] }) {
  const words = say.gameSettings;
  const rows = [
    ...before,
    typeof game.forked_from?.version === 'number' && [words.start, words.fromPosition],
    ...clockRows(game.clock),
    ...optionRows(game, ruleset),
    game.rated && [words.rated, say.ratings.ratedHelp],
    game.hints && [words.hints, words.allowed],
    [words.watchers, words.visibilities[game.visibility]],
  ];
  return html`<${Facts} rows=${rows} />`;
}
