// The best players of each game.
import { get } from '../api/client.js';
import { RulesetField, useRulesetChoice } from '../game/ruleset-choice.js';
import { Card, Facts, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { Ranking } from '../ui/ranking.js';
import { useTitle } from '../ui/router.js';
import * as say from '../words/en.js';

const words = say.leaders;

/** @param {{leaders: {items: any[], bots: {level: string, rating: number}[]}}} props */
function Tables({ leaders: { items, bots } }) {
  const rows = items.map((one) => ({ ...one, player: one.name, bot_account: one.bot }));
  const levels = bots
    .toSorted((a, b) => b.rating - a.rating)
    .map((bot) => [say.names.bots[bot.level], say.ratings.value(bot)]);
  return html`<div class="card stack">
      ${
        rows.length
          ? html`<${Ranking} label=${words.title} rows=${rows} columns=${['rating', 'games']} />`
          : html`<p>${words.nobody}</p>`
      }
      <small>${words.rule}</small>
    </div>
    ${bots.length > 0 && html`<${Card} title=${words.bots}><${Facts} rows=${levels} /><small>${words.botsHelp}</small><//>`}`;
}

export function LeadersPage() {
  const choice = useRulesetChoice(false);
  const { value, error, fresh } = useLoad(
    (signal) => get(`/v1/rulesets/${encodeURIComponent(choice.name)}/leaders`, {}, signal),
    [choice.name],
  );
  useTitle(words.title);
  return html`<div class="narrow stack">
    <h1>${words.title}</h1>
    <${RulesetField} choice=${choice} all />
    ${fresh && value ? html`<${Tables} leaders=${value} />` : html`<${Pending} error=${error} />`}
  </div>`;
}
