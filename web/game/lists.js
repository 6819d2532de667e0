// Games as cards, in titled lists.
/** @import { Ruleset, View } from '../api/types.js' */
import { useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { session } from '../api/session.js';
import { Button, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { counted, numeral, seatName, verdict } from '../ui/words.js';
import { TimeLeft } from './seats.js';
import { Thumbnail } from './thumbnail.js';

const PAGE_SIZE = 12;
const SEATS_SHOWN = 4;

/** @param {View} game */
export const isInvited = (game) =>
  game.seats.some(({ status, player }) => status === 'invited' && player === session.value?.name);

/** @param {View} game */
function standing(game) {
  if (game.turn) return game.turn.mine ? 'Your turn' : `${seatName(game, game.turn.seat)} to play`;
  if (game.status === 'finished') return verdict(game);
  if (game.status === 'cancelled') return 'Cancelled';
  const missing = game.seats.filter(({ status }) => status === 'open' || status === 'invited');
  return isInvited(game) ? 'You are invited' : `Waiting for ${counted(missing.length, 'player')}`;
}

/** @param {{game: View, ruleset?: Ruleset}} props */
const GameCard = ({ game, ruleset }) =>
  html`<a class=${classes('game-card', game.turn?.mine && 'mine')} href="/games/${game.id}">
    <${Thumbnail} game=${game} hasTiles=${!!ruleset?.has_tiles} />
    <div>
      <h3>${game.name || ruleset?.title || game.ruleset}</h3>
      ${game.seats.slice(0, SEATS_SHOWN).map(
        ({ seat, score }) =>
          html`<p class="standing">
            <${Emblem} seat=${seat} /><bdi>${seatName(game, seat)}</bdi>
            ${game.status !== 'open' && html`<b>${numeral(score)}</b>`}
          </p>`,
      )}
      ${
        game.seats.length > SEATS_SHOWN &&
        html`<p class="muted">and ${game.seats.length - SEATS_SHOWN} more</p>`
      }
      <p class="status">${standing(game)} <${TimeLeft} turn=${game.turn} /></p>
    </div>
  </a>`;

/** @param {{title: string, games: View[], rulesets: Ruleset[], onMore?: () => unknown}} props */
export const GameList = ({ title, games, rulesets, onMore }) =>
  games.length > 0 &&
  html`<section class="stack" aria-label=${title}>
    <h2>${title}</h2>
    <ul class="cards">
      ${games.map((game) => {
        const ruleset = rulesets.find(({ name }) => name === game.ruleset);
        return html`<li key=${game.id}><${GameCard} game=${game} ruleset=${ruleset} /></li>`;
      })}
    </ul>
    ${onMore && html`<div><${Button} onPress=${onMore}>Show more<//></div>`}
  </section>`;

/**
 * A list that may be long, a page at a time.
 * @param {{title: string, path: string, status: string, rulesets: Ruleset[], only?: (game: View) => boolean}} props
 */
export function PagedGames({ title, path, status, rulesets, only = () => true }) {
  /** @param {string} [after] */
  const loadPage = (after) => get(path, { status, after, limit: PAGE_SIZE });
  const first = useLoad(() => loadPage(), []);
  const [later, setLater] = useState(/** @type {any[]} */ ([]));
  if (first.error) return html`<${Pending} error=${first.error} />`;
  const pages = first.value ? [first.value, ...later] : [];
  const last = pages.at(-1);
  const more = async () => setLater([...later, await loadPage(last.next)]);
  return html`<${GameList} title=${title} games=${pages.flatMap(({ items }) => items).filter(only)}
    rulesets=${rulesets} onMore=${last?.more && more} />`;
}

/** @param {View} game */
const isOthers = (game) => !game.you.length && !isInvited(game);

/** @param {{rulesets: Ruleset[]}} props */
export const Lobby = ({ rulesets }) =>
  html`<${PagedGames} title="Open tables" path="/v1/games" status="open" only=${isOthers}
      rulesets=${rulesets} />
    <${PagedGames} title="Games to watch" path="/v1/games" status="active" only=${isOthers}
      rulesets=${rulesets} />`;
