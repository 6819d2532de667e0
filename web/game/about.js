// A game's settings and clocks, its link, and the way out of it.
/** @import { View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { ReportButton } from '../account/report.js';
import { Copyable, Irreversible } from '../ui/controls.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { ClockFacts } from './clocks.js';
import { Competition } from './competition.js';
import { Notes } from './plan-panel.js';
import { Settings } from './settings.js';
import { TakebackButton } from './takeback.js';

/** @param {{game: View}} props */
const Fairness = ({ game: { fairness } }) =>
  html`<details>
    <summary>${say.about.fairness}</summary>
    <p>${say.about.commitment} <code>${fairness.commitment}</code></p>
    ${fairness.secret && html`<p>${say.about.secret} <code>${fairness.secret}</code></p>`}
  </details>`;

/** @param {{play: Play}} props A player with several seats resigns the one to move. */
function Resign({ play: { game, feed } }) {
  const seated = game.you.filter((seat) => game.seats[seat].status === 'playing');
  const seat = seated.find((own) => own === game.turn?.seat) ?? seated[0];
  if (!game.turn || seat === undefined) return null;
  return html`<${Irreversible} label=${say.about.resign} warning=${say.about.resignWarning}
    onConfirm=${() => feed.act('resign', { seat })} />`;
}

/** @param {{play: Play}} props */
export function About({ play }) {
  const { game, box } = play;
  return html`<div class="stack">
    <h2>${box.title}</h2>
    <${Competition} game=${game} />
    <${Settings} game=${game} ruleset=${box} />
    <${ClockFacts} game=${game} />
    ${
      game.visibility !== 'private' &&
      html`<${Copyable} label=${say.about.watchLink} value="${location.origin}/games/${game.id}" />`
    }
    ${!game.turn && game.you.length > 0 && html`<${Notes} play=${play} />`}
    <${Fairness} game=${game} />
    <div class="row"><${TakebackButton} play=${play} label=${say.takebacks.askInFull} /><${Resign} play=${play} /><${ReportButton} game=${game.id} /></div>
  </div>`;
}
