// One club: joining it, its tournaments and its table.
import { ReportButton } from '../account/report.js';
import { get, ignoreGone, post } from '../api/client.js';
import { session } from '../api/session.js';
import { Organising } from '../clubs/organising.js';
import { TournamentList } from '../tournaments/list.js';
import { Card, Irreversible, Pending } from '../ui/controls.js';
import { SignInOffer } from '../ui/frame.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { JoinForm, useJoinCode } from '../ui/joining.js';
import { Ranking } from '../ui/ranking.js';
import { navigate, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

const words = say.clubs;
const POLL_SECONDS = 30;

/** @param {{id: string}} props */
export function ClubPage({ id }) {
  const path = `/v1/clubs/${id}`;
  const code = { join_code: useJoinCode() };
  const {
    value: club,
    error,
    reload,
  } = useLoad(
    (signal) => get(path, code, signal),
    [useStore(session)?.token, usePolling(POLL_SECONDS)],
  );
  useTitle(club?.name ?? '');
  const signIn = html`<${SignInOffer} question=${words.oneOfThem} />`;
  if (!club) return html`<${Pending} error=${error} />${error && signIn}`;

  const { member, organiser } = club.you;
  const joining =
    club.visibility === 'public' || code.join_code
      ? html`<div class="card stack"><${JoinForm} submit=${words.join} onJoin=${() => post(`${path}/join`, code).then(reload)} /></div>`
      : html`<p class="note">${say.joining.linkNeeded}</p>${signIn}`;
  return html`<header class="stack">
      <h1 dir="auto">${club.name}</h1>
      <p class="muted">${words.members(club.size)}</p>
      ${club.description && html`<p dir="auto">${club.description}</p>`}
    </header>
    ${!member && joining}
    ${organiser && html`<${Organising} club=${club} onChange=${reload} />`}
    ${
      (member || club.visibility !== 'private') &&
      html`<${TournamentList} title=${say.tournaments.title} path="/v1/tournaments" query=${{ club: id }} round=${club} />`
    }
    <${Card} title=${words.table}>
      <p class="muted">${words.tableHelp}</p>
      <${Ranking} label=${words.table} rows=${club.members} columns=${['won', 'drawn', 'lost', 'points']}
        note=${(/** @type {any} */ row) => row.organiser && words.organiser} />
    <//>
    ${
      member &&
      html`<div><${Irreversible} label=${words.leave} warning=${words.leaveWarning}
        onConfirm=${() =>
          post(`${path}/leave`)
            .catch(ignoreGone)
            .then(() => navigate('/clubs'))} /></div>`
    }
    ${!organiser && (member || club.visibility !== 'private') && html`<div><${ReportButton} club=${id} /></div>`}`;
}
