// What a player's page says of their play: ratings, record, pace and public games.
import { loadRulesets } from '../api/catalog.js';
import { PagedGames } from '../game/lists.js';
import { Card, Facts } from '../ui/controls.js';
import { Download } from '../ui/download.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { RatingGraph } from './graph.js';

const words = say.profile;

/** @param {string} ruleset */
const titleOf = (ruleset) => say.rulesets[ruleset]?.title ?? ruleset;

/** @param {{ratings: Record<string, any>}} props */
function Ratings({ ratings }) {
  const rated = Object.entries(ratings).sort(([, a], [, b]) => b.games - a.games);
  return html`<${Card} title=${words.ratings}>
    ${!rated.length && html`<p class="muted">${words.noRating}</p>`}
    ${rated.map(
      ([ruleset, rating]) =>
        html`<p class="spread">
            <a href="/leaders?ruleset=${ruleset}">${titleOf(ruleset)}</a>
            <span><b>${say.ratings.value(rating)}</b> <small>${say.ratings.games(rating.games)}</small></span>
          </p>
          ${rating.graph.length > 1 && html`<${RatingGraph} points=${rating.graph} />`}`,
    )}
    ${rated.some(([, { provisional }]) => provisional) && html`<small>${say.ratings.provisional}</small>`}
  <//>`;
}

/** @param {{player: Record<string, any>, own: boolean}} props */
function PlayRecord({ player: { record, pace, head_to_head }, own }) {
  const byRuleset = Object.entries(record.rulesets);
  const rows = [
    byRuleset.length > 1 && [words.all, words.tally(record)],
    ...byRuleset.map(([ruleset, tally]) => [titleOf(ruleset), words.tally(tally)]),
    head_to_head?.games && [words.againstYou, words.tally(head_to_head)],
    pace.seconds_a_turn !== null && [words.pace, words.paceText(pace.seconds_a_turn)],
    (pace.turns || pace.timeouts) && [
      words.timeouts,
      words.timeoutsText(pace.timeouts, pace.turns),
    ],
  ];
  return html`<${Card} title=${words.record}>
    ${!record.games && html`<p class="muted">${words.noGames}</p>`}
    <${Facts} rows=${rows} />
    <small>${own ? words.onlyPublicOwn : words.onlyPublic}</small>
    ${own && record.games > 0 && html`<${Download} path="/v1/me/games/export" file="games.ndjson">${words.export}<//>`}
  <//>`;
}

/** @param {{player: Record<string, any>, own: boolean}} props */
export function Profile({ player, own }) {
  const list = { path: '/v1/games', rulesets: useLoad(loadRulesets, []).value ?? [] };
  return html`<div class="masonry">
      <${Ratings} ratings=${player.ratings} /><${PlayRecord} player=${player} own=${own} />
    </div>
    <${PagedGames} title=${words.playing} query=${{ player: player.name, status: 'active' }} ...${list} />
    <${PagedGames} title=${words.played} ...${list}
      query=${{ player: player.name, status: 'finished', order: 'ended' }} />`;
}
