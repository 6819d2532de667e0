// The player's own tournaments, and those that are public.
import { session } from '../api/session.js';
import { TournamentList } from '../tournaments/list.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

/** @param {import('../tournaments/types.js').Tournament} tournament */
const isOthers = ({ you, status }) => !you.joined && !you.organiser && status !== 'cancelled';

export function TournamentsPage() {
  const words = say.tournaments;
  useTitle(words.title);
  return html`<header class="spread">
      <div><h1>${words.title}</h1><p class="lead">${words.lead}</p></div>
      <a class="button primary" href="/tournaments/new">${words.create}</a>
    </header>
    ${useStore(session) && html`<${TournamentList} title=${words.yours} path="/v1/me/tournaments" />`}
    <${TournamentList} title=${words.others} path="/v1/tournaments" only=${isOthers} />`;
}
