// The player's own clubs, those that are public, and starting one.
/** @import { Club } from '../clubs/organising.js' */
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { ClubFields, clubOf } from '../clubs/organising.js';
import { DialogForm } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { LinkList } from '../ui/link-list.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { navigate, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

const words = say.clubs;

/** @param {Club} club */
const describe = ({ id, size }) => ({ href: `/clubs/${id}`, lines: [words.members(size)] });

/** @param {Record<string, string>} fields */
async function create(fields) {
  if (!session.value) await signUpFrom(fields);
  navigate(`/clubs/${(await post('/v1/clubs', clubOf(fields))).id}`);
}

export function ClubsPage() {
  const player = useStore(session);
  useTitle(words.title);
  return html`<header class="spread">
      <div><h1>${words.title}</h1><p class="lead">${words.lead}</p></div>
      <${DialogForm} class="primary" label=${words.found} submit=${words.create} onSubmit=${create}>
        ${!player && html`<${NewPlayerFields} />`}<${ClubFields} />
      <//>
    </header>
    ${player && html`<${LinkList} title=${words.yours} path="/v1/me/clubs" describe=${describe} />`}
    <${LinkList} title=${words.open} path="/v1/clubs" describe=${describe}
      only=${(/** @type {Club} */ club) => !club.you.member} />`;
}
