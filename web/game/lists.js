// Games as cards, in titled lists.
/** @import { Ruleset, View } from '../api/types.js' */
import { isInvited } from '../api/inbox.js';
import { sendingTo } from '../api/outbox.js';
import { usePage } from '../api/paging.js';
import { begunLesson, withTeacher } from '../guide/lesson.js';
import { Button, Pending } from '../ui/controls.js';
import { usePolling } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { SeatName } from '../ui/player.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { asksIfReady, emptySeats } from './readiness.js';
import { rulesetWords } from './ruleset-words.js';
import { Thumbnail } from './thumbnail.js';
import { TimeLeft } from './time-left.js';
import { verdict } from './verdict.js';

const SEATS_SHOWN = 4;
const LOBBY_POLL_SECONDS = 20;

/** @param {View} game */
function beforeStart(game) {
  const words = say.gameCard;
  if (isInvited(game)) return words.invited;
  if (emptySeats(game).length) return words.missing(emptySeats(game).length);
  return asksIfReady(game) ? words.sayReady : words.notAllReady;
}

/** @param {View} game */
function standing(game) {
  const words = say.gameCard;
  if (game.status === 'cancelled') return words.cancelled;
  if (game.status === 'finished') return verdict(game);
  if (game.status === 'open') return beforeStart(game);
  if (!game.turn) return words.setAside;
  return game.turn.mine ? words.yourTurn : words.toPlay(seatName(game, game.turn.seat));
}

/** @param {{game: View}} props */
const Standings = ({ game }) =>
  html`${game.seats.slice(0, SEATS_SHOWN).map(
    ({ seat, score }) =>
      html`<p class="standing">
        <${Emblem} seat=${seat} /><${SeatName} view=${game} seat=${seat} />
        ${game.status !== 'open' && html`<b>${number(score)}</b>`}
      </p>`,
  )}
  ${
    game.seats.length > SEATS_SHOWN &&
    html`<p class="muted">${say.gameCard.moreSeats(game.seats.length - SEATS_SHOWN)}</p>`
  }`;

/** @param {{game: View, ruleset?: Ruleset}} props */
function GameCard({ game: listed, ruleset }) {
  const isLesson = listed.id === begunLesson();
  const game = isLesson ? withTeacher(listed) : listed;
  const address = isLesson && game.turn ? '/learn' : `/games/${game.id}`;
  const sending = useStore(sendingTo).includes(game.id);
  const kind = ruleset && rulesetWords(ruleset).title;
  const terms = [
    game.name && kind,
    say.clockTerms.summary(game.clock),
    game.rated && say.ratings.rated,
  ].filter(Boolean);
  return html`<a class=${classes('game-card', game.turn?.mine && 'mine')} href=${address}>
    <${Thumbnail} game=${game} hasTiles=${!!ruleset?.has_tiles} />
    <div>
      <h3 dir="auto">${game.name || kind}</h3>
      ${game.status === 'open' && html`<small>${terms.join(' · ')}</small>`}
      <${Standings} game=${game} />
      ${!!game.unread && html`<p class="unread"><${Icon} name="talk" />${say.gameCard.unread(game.unread)}</p>`}
      <p class="status">
        <span>${sending ? say.gameCard.sending : standing(game)}</span> <${TimeLeft} turn=${game.turn} />
      </p>
    </div>
  </a>`;
}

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
    ${onMore && html`<div><${Button} onPress=${onMore}>${say.controls.showMore}<//></div>`}
  </section>`;

/**
 * A list that may be long. All that is shown is loaded again when `round` changes.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.path
 * @param {Record<string, string>} props.query
 * @param {Ruleset[]} props.rulesets
 * @param {unknown} [props.round]
 * @param {(game: View) => boolean} [props.only]
 */
export function PagedGames({ title, path, query, rulesets, round, only = () => true }) {
  const { items, error, more } = usePage(path, query, round);
  if (error) return html`<${Pending} error=${error} />`;
  return html`<${GameList} title=${title} games=${items.filter(only)} rulesets=${rulesets} onMore=${more} />`;
}

/** @param {{rulesets: Ruleset[]}} props Other people's public games. */
export function Lobby({ rulesets }) {
  const common = { path: '/v1/games', rulesets, round: usePolling(LOBBY_POLL_SECONDS) };
  return html`<${PagedGames} title=${say.home.openTables} query=${{ joinable: 'true' }} ...${common} />
    <${PagedGames} title=${say.home.toWatch} query=${{ status: 'active' }} ...${common}
      only=${(/** @type {View} */ game) => !game.you.length} />`;
}
