// A game before one plays in it: who is seated, its settings, and what the visitor can do.
/** @import { Entry, Ruleset, View } from '../api/types.js' */
import { post } from '../api/client.js';
import { isInvited, refreshInbox } from '../api/inbox.js';
import { session } from '../api/session.js';
import { Button, Irreversible } from '../ui/controls.js';
import { SignInOffer } from '../ui/frame.js';
import { useNow } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { InvitationLink, JoinForm } from '../ui/joining.js';
import { playerName, seatName } from '../ui/names.js';
import { navigate } from '../ui/router.js';
import * as say from '../words/en.js';
import { TournamentLink } from './competition.js';
import { Cover } from './cover.js';
import { asksIfReady, emptySeats, isReady } from './readiness.js';
import { RoomSeats } from './room-seats.js';
import { rulesetWords } from './ruleset-words.js';
import { Settings } from './settings.js';

const words = say.waitingRoom;

/** @param {View} game */
export const isHost = (game) => !!game.creator && game.creator === session.value?.name;

/** @param {View} game */
const hasOpenSeat = (game) => game.seats.some(({ status }) => status === 'open');

/** @type {(game: View, joinCode?: string) => boolean} */
const mayJoin = (game, joinCode) =>
  game.status === 'open' &&
  (isInvited(game) || (hasOpenSeat(game) && (game.visibility === 'public' || !!joinCode)));

/** @param {View} game */
const leave = (game) => post(`/v1/games/${game.id}/leave`).then(() => navigate('/'));

/** @param {{game: View, joinCode?: string}} props */
function Joining({ game, joinCode }) {
  async function join() {
    await post(`/v1/games/${game.id}/join`, { join_code: joinCode });
    navigate(`/games/${game.id}`, { replace: true });
    refreshInbox();
  }
  return html`<${JoinForm} submit=${words.join} onJoin=${join} />
    ${isInvited(game) && html`<${Button} onPress=${() => leave(game)}>${words.decline}<//>`}`;
}

/** @param {{game: View}} props A full game with a short clock. */
function Readiness({ game }) {
  /** @param {boolean} ready */
  const declare = (ready) => post(`/v1/games/${game.id}/ready`, { ready });
  if (asksIfReady(game)) {
    return html`<p role="status">${words.askReady}</p>
      <${Button} key="ready" class="primary" onPress=${() => declare(true)}>${words.iAmReady}<//>`;
  }
  const awaited = game.seats.filter((seat) => !isReady(seat)).map(({ seat }) => seat);
  return html`<p role="status">${words.waitingForReady(awaited.map((seat) => seatName(game, seat)))}</p>
    ${
      game.you.length > 0 &&
      html`<small>${words.readyLapses}</small>
        <${Button} key="not" onPress=${() => declare(false)}>${words.notYet}<//>`
    }`;
}

/** @param {{game: View}} props For the host, and for those who have a seat. */
function Waiting({ game }) {
  if (!emptySeats(game).length) return html`<${Readiness} game=${game} />`;
  return html`<p role="status">${game.clock?.ready ? words.startsWhenFullAndReady : words.startsWhenFull}</p>
    ${hasOpenSeat(game) && html`<${InvitationLink} path="/games/${game.id}" code=${game.join_code} title=${words.shareTitle} />`}`;
}

/** @param {{game: View}} props */
const Leaving = ({ game }) =>
  isHost(game) || game.set_aside
    ? html`<${Irreversible} label=${words.cancel} warning=${words.cancelWarning}
        onConfirm=${() => leave(game)} />`
    : html`<${Button} onPress=${() => leave(game)}>${words.leave}<//>`;

/** @param {View} game It may have been cancelled before its start or after it. */
function whyCancelled({ end_reason, tournament }) {
  if (end_reason === 'expired') return words.expired;
  if (end_reason === 'moderated') return words.moderated;
  return tournament ? words.endedInTournament : words.cancelled;
}

/** Why the visitor cannot take a seat. @param {View} game */
function whyClosed(game) {
  if (game.status === 'cancelled') return whyCancelled(game);
  if (game.set_aside) return words.setAside;
  if (game.status === 'finished') return words.over;
  return game.status === 'open' && hasOpenSeat(game) ? words.watchLater : words.full;
}

/** @param {{game: View}} props */
function Closed({ game }) {
  const begun = (game.status === 'active' || game.status === 'finished') && !game.set_aside;
  return html`<p class="note" role="status">${whyClosed(game)}</p>
    <${TournamentLink} game=${game} />
    ${
      begun && game.visibility !== 'private'
        ? html`<a class="button" href="/games/${game.id}">${words.watch}</a>`
        : html`<a class="button" href="/new?ruleset=${game.ruleset}">${words.ownGame}</a>`
    }
    ${game.status !== 'cancelled' && html`<${SignInOffer} question=${words.oneOfThem} />`}`;
}

/** @param {{game: View, ruleset: Ruleset, inviting: boolean}} props */
function Heading({ game, ruleset, inviting }) {
  const { title, about } = rulesetWords(ruleset);
  const host = playerName({ display_name: game.creator_display_name, name: game.creator });
  return html`<header class="room-heading">
      <${Cover} ruleset=${game.ruleset} />
      <div>
        <h1 dir="auto">${game.name || title}</h1>
        <a href="/rules/${game.ruleset}">${say.welcome.howToPlayGame(title)}</a>
      </div>
    </header>
    ${
      !isHost(game) &&
      !game.tournament &&
      html`<p><b>${inviting ? words.invitedBy(host) : words.hostedBy(host)}</b> <span class="muted">${about}</span></p>`
    }`;
}

/**
 * A visitor reads the settings before being asked for anything. Those who are in already see first
 * what the game waits for.
 * @param {{game: View, ruleset: Ruleset, entries?: Entry[], joinCode?: string}} props
 */
export function WaitingRoom({ game, ruleset, entries = [], joinCode }) {
  // Being ready lapses with time alone.
  useNow(5);
  const inside = game.you.length > 0 || isHost(game);
  const waiting = inside && game.status === 'open';
  const joining = !inside && mayJoin(game, joinCode);
  return html`<div class="card narrow stack">
    <${Heading} game=${game} ruleset=${ruleset} inviting=${joining && (!!joinCode || isInvited(game))} />
    ${!waiting && !joining && html`<${Closed} game=${game} />`}
    <${RoomSeats} game=${game} entries=${entries} hosting=${isHost(game)} />
    ${waiting && html`<${Waiting} game=${game} />`}
    <${Settings} game=${game} ruleset=${ruleset} />
    ${joining && html`<${Joining} game=${game} joinCode=${joinCode} />`}
    ${(waiting || (inside && game.set_aside && game.status === 'active')) && html`<${Leaving} game=${game} />`}
  </div>`;
}
