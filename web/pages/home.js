// A player's games: those that wait for them first.
/** @import { View } from '../api/types.js' */
import { useEffect } from 'preact/hooks';
import { Safekeeping, Standing } from '../account/reminders.js';
import { loadRulesets } from '../api/catalog.js';
import { get, getAll } from '../api/client.js';
import { inbox, isInvited, needsAttention, refreshInbox } from '../api/inbox.js';
import { session } from '../api/session.js';
import { GameList, Lobby, PagedGames } from '../game/lists.js';
import { asksIfReady } from '../game/readiness.js';
import { begunLesson } from '../guide/lesson.js';
import { PushOffer } from '../install/push-offer.js';
import { PlayPerson, SeekReminder } from '../ratings/seeking.js';
import { TournamentList } from '../tournaments/list.js';
import { Pending } from '../ui/controls.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { playerName } from '../ui/names.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

/** No notice tells of a move that passes the turn to a third player, so the page asks as well. */
const POLL_SECONDS = 15;

/** @param {View} game */
const waitsForPlayer = (game) => game.turn?.mine || isInvited(game) || asksIfReady(game);

/** @param {View} game */
const hasOtherPeople = ({ seats }) =>
  seats.some(({ player }) => player && player !== session.value?.name);

/** @param {{me: Record<string, any>, pressing: View[]}} props */
function Greeting({ me, pressing }) {
  const counts = {
    turns: pressing.filter(({ turn }) => turn?.mine).length,
    starts: pressing.filter(asksIfReady).length,
    invitations: pressing.filter(isInvited).length,
    messages: pressing.reduce((total, { unread = 0 }) => total + unread, 0),
  };
  return html`<header class="spread">
    <div>
      <h1 class="greeting"><a href="/players/${me.name}">${say.home.hello(playerName(me))}</a></h1>
      <p class="lead" role="status">${say.home.waiting(counts)}</p>
    </div>
    <div class="row">
      <${PlayPerson} />
      <a class="button" href="/new">${say.home.start}</a>
    </div>
  </header>`;
}

export function HomePage() {
  const player = useStore(session);
  const turns = useStore(inbox);
  // Every refresh of the inbox gives a new list, so the page's other lists follow it.
  const pressing = useStore(needsAttention);
  useEffect(() => void refreshInbox(), [usePolling(POLL_SECONDS)]);
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const { value: me } = useLoad((signal) => get('/v1/me', {}, signal), [player?.token]);
  const { value: unfinished, error } = useLoad(
    (signal) => pressing && getAll('/v1/me/games', { status: 'open,active' }, signal),
    [pressing],
  );
  useTitle(say.home.title);
  if (!me || !pressing) return html`<${Pending} error=${error} />`;

  const listed = new Set(pressing.map(({ id }) => id));
  /** @param {View} game */
  const isQuiet = ({ id }) => !listed.has(id);
  /** @type {[string, View[]][]} */
  const lists = [
    [say.home.readyToStart, pressing.filter(asksIfReady)],
    [say.home.yourTurn, turns],
    [say.home.invitations, pressing.filter(isInvited)],
    [say.home.newMessages, pressing.filter((game) => !waitsForPlayer(game))],
    [
      say.home.waitingForOthers,
      unfinished?.filter((game) => isQuiet(game) && !waitsForPlayer(game)) ?? [],
    ],
  ];
  return html`<${Greeting} me=${me} pressing=${pressing} />
    <${Standing} me=${me} />
    ${!unfinished && html`<${Pending} error=${error} />`}
    <${SeekReminder} round=${pressing} />
    ${lists.map(([title, games]) => html`<${GameList} title=${title} games=${games} rulesets=${rulesets} />`)}
    ${unfinished?.some(hasOtherPeople) && html`<${PushOffer} />`}
    ${unfinished?.length === 0 && !begunLesson() && html`<p><a class="button" href="/learn">${say.welcome.learn}</a></p>`}
    <${Safekeeping} me=${me} games=${unfinished ?? []} />
    <${TournamentList} title=${say.tournaments.yours} path="/v1/me/tournaments" round=${pressing}
      query=${{ status: 'open,active' }} />
    <${Lobby} rulesets=${rulesets} />
    <${PagedGames} title=${say.home.finished} path="/v1/me/games" rulesets=${rulesets} round=${pressing}
      query=${{ status: 'finished', order: 'ended' }} only=${isQuiet} />`;
}
