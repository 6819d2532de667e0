// The moderators' page: the queue of reports, the record, and invitations to sign up.
import { get } from '../api/client.js';
import { ActButton } from '../moderation/act.js';
import { Invitations } from '../moderation/invitations.js';
import { Record } from '../moderation/record.js';
import { Card, Pending } from '../ui/controls.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import * as say from '../words/en.js';

const POLL_SECONDS = 30;

const words = say.moderation;

/** @param {any} report Its `title` is that of the club, the tournament or the game. */
function titleText({ evidence: { title }, club, tournament }) {
  if (club) return words.clubTitle(title);
  return tournament ? words.tournamentTitle(title) : words.gameTitle(title);
}

/** @param {{report: any}} props */
function Evidence({ report }) {
  const { evidence, message } = report;
  /** @param {any} said */
  const line = ({ id, player, text }) =>
    html`<li class=${classes(id === message && 'reported')}><b>${player}</b> <bdi>${text}</bdi></li>`;
  return html`${evidence.display_name && html`<small>${words.displayName(evidence.display_name)}</small>`}
    ${evidence.title && html`<small>${titleText(report)}</small>`}
    ${evidence.messages.length > 0 && html`<ul class="evidence">${evidence.messages.map(line)}</ul>`}`;
}

/** @param {{report: any, onDone: () => void}} props */
function Report({ report, onDone }) {
  const { id, player, game, message, club, tournament, reporter, reason, time } = report;
  return html`<li>
    <div>
      <a href="/players/${player}"><b>${player}</b></a>
      <p>${reason}</p>
      <${Evidence} report=${report} />
      <small>${words.reportedBy(reporter, time)}</small>
      <${ActButton} label=${words.decide} about=${{ report: id, game, message, club, tournament }} onDone=${onDone} />
    </div>
  </li>`;
}

export function ModerationPage() {
  const {
    value: queue,
    error,
    reload,
  } = useLoad(
    (signal) => get('/v1/moderation/reports', { limit: 20 }, signal),
    [usePolling(POLL_SECONDS)],
  );
  const { value: server } = useLoad((signal) => get('/v1/server', {}, signal), []);
  useTitle(words.title);
  /** @param {any} report */
  const row = (report) => html`<${Report} key=${report.id} report=${report} onDone=${reload} />`;
  if (!queue) return html`<h1>${words.title}</h1><${Pending} error=${error} />`;
  return html`<h1>${words.title}</h1>
    <p><a href="/players">${say.people.search}</a></p>
    <div class="masonry">
      <${Card} title=${words.queue}>
        <ul class="rows">${queue.items.map(row)}</ul>
        ${queue.items.length === 0 && html`<p class="muted">${words.emptyQueue}</p>`}
      <//>
      <${Record} round=${queue} />
      ${server?.sign_up === 'invitation' && html`<${Invitations} />`}
    </div>`;
}
