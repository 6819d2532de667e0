// A game's settings, its link, and the way out of it.
/** @import { Ruleset, View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { Copyable, Irreversible } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { counted, duration, listed, spaced, titled } from '../ui/words.js';

const MAX_NAMED_ITEMS = 8;

/** @param {unknown} value */
function optionText(value) {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (!Array.isArray(value)) return titled(String(value));
  return value.length > MAX_NAMED_ITEMS
    ? counted(value.length, 'item')
    : titled(listed(value) || 'none');
}

/** @param {{game: View, ruleset: Ruleset}} props Options at their defaults are left out. */
export function Settings({ game, ruleset }) {
  const schemas = ruleset.schemas.options.properties;
  const changed = Object.entries(game.options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(schemas[name]?.default ?? null),
  );
  const rows = [
    ['Clock', game.clock ? `${duration(game.clock.per_turn)} a turn` : 'None'],
    ['Visibility', titled(game.visibility)],
    ...changed.map(([name, value]) => [titled(name), optionText(value)]),
  ];
  return html`<dl class="facts">${rows.map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>`;
}

/** @param {{play: Play}} props */
export function About({ play: { game, box, feed } }) {
  const seated = game.you.filter((seat) => game.seats[seat].status === 'playing');
  const seat = seated.find((own) => own === game.turn?.seat) ?? seated[0];
  return html`<div class="stack">
    <p>${box.description}</p>
    <${Settings} game=${game} ruleset=${box} />
    ${
      game.visibility !== 'private' &&
      html`<${Copyable} label="Link for watchers" value="${location.origin}/games/${game.id}" />`
    }
    <details>
      <summary>The moves of this game</summary>
      <ul class="bullets">
        ${box.schemas.moves.oneOf.map(
          (/** @type {any} */ { title, description }) =>
            html`<li><b>${spaced(title)}:</b> ${description}</li>`,
        )}
      </ul>
    </details>
    <details>
      <summary>Is the luck fair?</summary>
      <p>All luck comes from a secret that was fixed at the start. Its SHA-256 is <code>${game.fairness.commitment}</code>.</p>
      ${game.fairness.secret && html`<p>The secret was <code>${game.fairness.secret}</code>.</p>`}
    </details>
    ${
      game.turn &&
      seat !== undefined &&
      html`<div>
      <${Irreversible} label="Resign" warning="You rank last, and cannot come back to this game."
        onConfirm=${() => feed.act('resign', { seat })} />
    </div>`
    }
  </div>`;
}
