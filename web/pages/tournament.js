// One tournament, live: the viewer's next game first, then standings, games and the record.
/** @import { Tournament } from '../tournaments/types.js' */
import { ReportButton } from '../account/report.js';
import { loadRuleset } from '../api/catalog.js';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { USUAL_CLOCK } from '../game/clock-fields.js';
import { Settings } from '../game/settings.js';
import { ActRecord, Organising } from '../tournaments/acts.js';
import { CrossTable } from '../tournaments/cross-table.js';
import { useTournament } from '../tournaments/follow.js';
import { statusOf, summaryOf } from '../tournaments/list.js';
import {
  entrant,
  entrantName,
  isMine,
  pairingOfGame,
  takesEntries,
} from '../tournaments/pairings.js';
import { Bracket, Rounds } from '../tournaments/rounds.js';
import { Card, Irreversible, Pending } from '../ui/controls.js';
import { Download } from '../ui/download.js';
import { SignInOffer } from '../ui/frame.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { JoinForm, useJoinCode } from '../ui/joining.js';
import { PlayerLink } from '../ui/player.js';
import { Ranking } from '../ui/ranking.js';
import { navigate, useTitle } from '../ui/router.js';
import * as say from '../words/en.js';

const words = say.tournaments;

/** @param {Tournament} tournament */
const isLive = ({ status }) => status === 'open' || status === 'active';

/** @param {Tournament} tournament */
function isKnockedOut({ round, rounds }) {
  const present = rounds.find((one) => one.round === round);
  if (!present?.knockout) return false;
  const own = present.pairings.find(isMine);
  return !own || (!!own.winner && own.winner !== session.value?.name);
}

/** What an entrant without a running game is told. @param {Tournament} tournament */
function idleText(tournament) {
  const { status, round, rounds, you } = tournament;
  if (you.withdrawn) return words.hasWithdrawn;
  if (status === 'open' || !rounds.length) return words.entered;
  if (isKnockedOut(tournament)) return words.knockedOut;
  if (!rounds.some(({ pairings }) => pairings.some(isMine))) return words.enteredLate;
  const present = rounds.find((one) => one.round === round);
  const pairing = present?.pairings.find(isMine);
  return pairing?.players.length === 1 ? words.bye : words.betweenGames;
}

/** @param {{tournament: Tournament}} props */
function OwnPart({ tournament }) {
  /** @param {string} game */
  function link(game) {
    const opponent = pairingOfGame(tournament, game)?.players.find(
      (one) => one !== session.value?.name,
    );
    return html`<a class="button primary" href="/games/${game}">
      <span>${words.playAgainst(entrantName(tournament, opponent ?? null))}</span>
    </a>`;
  }
  const { games } = tournament.you;
  return html`<${Card} title=${words.nextGame}>
    ${games.length ? games.map(link) : html`<p role="status">${idleText(tournament)}</p>`}
  <//>`;
}

/**
 * The server gives `game` as its organiser sent it, so what was left out has its default.
 * @param {Tournament} tournament
 */
const settingsOf = ({ game, visibility }) => ({
  ...game,
  visibility: game.visibility ?? (visibility === 'public' ? 'public' : 'unlisted'),
  options: game.options ?? {},
  clock: { ...USUAL_CLOCK, ...game.clock },
});

/** @param {{tournament: Tournament}} props */
function Terms({ tournament }) {
  const { game, format, round_count, best_of, playoff, duplicate, club, organiser } = tournament;
  const { value: ruleset } = useLoad(() => loadRuleset(game.ruleset), [game.ruleset]);
  const form = say.newTournament;
  const rows = [
    [words.organiser, html`<${PlayerLink} person=${entrant(tournament, organiser)} />`],
    club && [words.club, html`<a href="/clubs/${club.id}">${club.name}</a>`],
    [form.format, words.formats[tournament.preset ?? format][1]],
    round_count && [form.rounds, form.roundCount(round_count)],
    [form.bestOf, form.bestOfChoice(best_of)],
    playoff && [form.playoff, form.playoffChoice(playoff)],
    duplicate && [form.duplicate, form.duplicateHelp],
  ];
  return html`<${Card} title=${words.about}>
    ${ruleset && html`<${Settings} game=${settingsOf(tournament)} ruleset=${ruleset} before=${rows} />`}
  <//>`;
}

/** @param {{tournament: Tournament, joinCode?: string}} props */
function Entering({ tournament, joinCode }) {
  const { id, you } = tournament;
  const join = () => post(`/v1/tournaments/${id}/join`, { join_code: joinCode });
  if (you.can_join) {
    return html`<${Card} title=${words.join}>
      <p>${words.consent}</p>
      <${JoinForm} submit=${words.join} onJoin=${join} />
    <//>`;
  }
  if (you.organiser) return null;
  return html`<p class="note">${takesEntries(tournament) ? say.joining.linkNeeded : words.tooLate}</p>
    <${SignInOffer} question=${say.waitingRoom.oneOfThem} />`;
}

/** @param {{tournament: Tournament}} props */
const Entrants = ({ tournament: { standings } }) =>
  html`<${Card} title=${words.entrants}>
    ${!standings.length && html`<p class="muted">${words.nobodyYet}</p>`}
    <ul class="entrants">${standings.map((person) => html`<li><${PlayerLink} person=${person} /></li>`)}</ul>
  <//>`;

/** @param {{tournament: Tournament, joinCode?: string}} props */
function Standings({ tournament, joinCode }) {
  const { id, format, standings } = tournament;
  const columns = ['points', format === 'swiss' && 'buchholz', 'margin'].filter(Boolean);
  return html`<${Card} title=${words.standings}>
    <${Ranking} label=${words.standings} rows=${standings} columns=${columns}
      note=${(/** @type {any} */ row) => row.withdrawn && words.withdrawn} />
    ${format !== 'knockout' && html`<details><summary>${words.crossTable}</summary><${CrossTable} tournament=${tournament} /></details>`}
    <div><${Download} path="/v1/tournaments/${id}/standings.csv" query=${{ join_code: joinCode }} file="standings.csv">${words.download}<//></div>
  <//>`;
}

/** @param {Tournament} tournament Whoever leaves a private one before its start cannot see it any more. */
async function withdraw({ id, status, visibility, you }) {
  await post(`/v1/tournaments/${id}/leave`);
  if (status === 'open' && visibility === 'private' && !you.organiser) navigate('/tournaments');
}

/** @param {{id: string}} props */
export function TournamentPage({ id }) {
  const joinCode = useJoinCode();
  const { tournament, error } = useTournament(id, joinCode);
  useTitle(tournament?.name ?? '');
  if (!tournament) {
    return html`<${Pending} error=${error} />${error && html`<${SignInOffer} question=${say.waitingRoom.oneOfThem} />`}`;
  }
  const { you, status, standings, rounds } = tournament;
  const live = isLive(tournament);
  const props = { tournament, joinCode };
  const winners = status === 'finished' ? standings.filter(({ rank }) => rank === 1) : [];
  // A visitor reads the terms before being asked to join. For all others they are reference.
  const terms = html`<${Terms} key="terms" ...${props} />`;
  const deciding = you.can_join && !you.organiser;
  return html`<header class="stack">
      <h1 dir="auto">${tournament.name}</h1>
      <p class="muted">${summaryOf(tournament)}</p>
      <p class="lead" role="status">
        ${winners.length ? words.winners(winners.map(({ player }) => entrantName(tournament, player))) : statusOf(tournament)}
      </p>
    </header>
    <div class="masonry">
      ${deciding && terms}
      ${live && you.organiser && status === 'open' && html`<${Organising} ...${props} />`}
      ${live && html`<${you.joined ? OwnPart : Entering} ...${props} />`}
      <${Bracket} ...${props} />
      <${rounds.length ? Standings : Entrants} ...${props} />
      ${rounds.length > 0 && html`<${Rounds} ...${props} />`}
      ${live && you.organiser && status === 'active' && html`<${Organising} ...${props} />`}
      <${ActRecord} ...${props} />
      ${!deciding && terms}
    </div>
    ${
      live &&
      you.joined &&
      !you.withdrawn &&
      html`<div><${Irreversible} label=${words.withdraw} warning=${words.withdrawWarning(status === 'active')}
        onConfirm=${() => withdraw(tournament)} /></div>`
    }
    ${!you.organiser && (you.joined || tournament.visibility !== 'private') && html`<div><${ReportButton} tournament=${id} /></div>`}`;
}
