// What an organiser can do to a club.
import { useState } from 'preact/hooks';
import { deliver, discard } from '../api/client.js';
import { Card, DialogForm, Field, Irreversible, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { InvitationLink } from '../ui/joining.js';
import { playerName } from '../ui/names.js';
import { navigate } from '../ui/router.js';
import * as say from '../words/en.js';

const words = say.clubs;
const LONGEST_NAME = 60;
const LONGEST_DESCRIPTION = 1000;

/** @typedef {Record<string, any>} Club */

/** @param {{club?: Club}} props */
export function ClubFields({ club }) {
  const [visibility, setVisibility] = useState(club?.visibility ?? 'unlisted');
  return html`<${Field} label=${words.name} help=${words.lengthRule(LONGEST_NAME)} name="title" required
      maxlength=${LONGEST_NAME} defaultValue=${club?.name} />
    <${Field} label=${words.description} help=${words.lengthRule(LONGEST_DESCRIPTION)} name="description"
      maxlength=${LONGEST_DESCRIPTION} defaultValue=${club?.description ?? ''} />
    <${Field} label=${say.joining.visibility} name="visibility" value=${visibility}
      choices=${Object.entries(say.joining.visibilities)} onChange=${onValue(setVisibility)} />`;
}

/** @param {Record<string, string>} fields Those of ClubFields. */
export const clubOf = ({ title, description, visibility }) => ({
  name: title.trim(),
  description: description.trim(),
  visibility,
});

/** @param {{club: Club, onChange: () => void}} props */
export function Organising({ club, onChange }) {
  const path = `/v1/clubs/${club.id}`;
  /** @param {object} body */
  const save = (body) => deliver('PATCH', path, { body }).then(onChange);
  /** @param {Record<string, string>} fields */
  async function changeMember({ member, change }) {
    const target = `${path}/members/${member}`;
    if (change === 'remove') await discard(target);
    else await deliver('PUT', target, { body: { organiser: change === 'promote' } });
    onChange();
  }
  const members = club.members.map((/** @type {any} */ one) => [one.player, playerName(one)]);
  return html`<${Card} title=${words.organising}>
    <${InvitationLink} path="/clubs/${club.id}" code=${club.join_code} title=${club.name} />
    <div class="row">
      <a class="button" href="/tournaments/new?club=${club.id}">${say.tournaments.create}</a>
      <${DialogForm} label=${words.edit} submit=${words.save} onSubmit=${(/** @type {any} */ fields) => save(clubOf(fields))}>
        <${ClubFields} club=${club} />
      <//>
      <${DialogForm} label=${words.manage} submit=${words.save} onSubmit=${changeMember}>
        <${Field} label=${words.member} name="member" choices=${members} />
        <${Field} label=${words.change} name="change" choices=${Object.entries(words.changes)} />
      <//>
      <${Irreversible} label=${words.newLink} warning=${words.newLinkWarning}
        onConfirm=${() => save({ new_join_code: true })} />
      <${Irreversible} label=${words.remove} warning=${words.removeWarning}
        onConfirm=${() => discard(path).then(() => navigate('/clubs'))} />
    </div>
  <//>`;
}
