// The dialog in which a moderator acts on a report or on a player.
import { useState } from 'preact/hooks';
import { post } from '../api/client.js';
import { Dialog, Field, Form, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { DAY } from '../words/format.js';

/** @typedef {{report?: number, player?: string, game?: string, message?: number, club?: string, tournament?: string}} About */

const ON_PLAYER = ['warn', 'mute', 'suspend', 'rename', 'remove_display_name'];
const DAYS = [1, 7, 30, 365, 36500];

const words = say.moderation;

/** @param {About} about */
const typesFor = ({ report, game, message, club, tournament }) => [
  ...(report ? ['dismiss'] : []),
  ...(message ? ['remove_message'] : []),
  ...(club ? ['remove_club_name'] : []),
  ...(tournament ? ['remove_tournament_name'] : []),
  ...ON_PLAYER,
  ...(game ? ['remove_title', 'cancel_game'] : []),
  ...(report ? [] : ['unmute', 'reinstate']),
];

/** @param {{about: About, onDone: (act: any) => void}} props */
function ActForm({ about, onDone }) {
  const types = typesFor(about);
  const [type, setType] = useState(types[0]);
  /** @param {Record<string, string>} fields */
  async function submit({ reason, days, name }) {
    const subject = about.report ? { report: about.report } : about;
    const duration = Number(days) * DAY || undefined;
    const body = { ...subject, type, reason, duration, name: name?.trim() || undefined };
    const act = await post('/v1/moderation/actions', body);
    announce(words.done);
    onDone(act);
  }
  return html`<${Form} submit=${words.confirm} onSubmit=${submit}>
    <${Field} label=${words.action} value=${type} onChange=${onValue(setType)}
      choices=${types.map((name) => [name, words.actions[name]])} />
    ${
      (type === 'mute' || type === 'suspend') &&
      html`<${Field} label=${words.lasts} name="days" choices=${DAYS.map((days) => [days, words.days(days)])} />`
    }
    ${
      type === 'rename' &&
      html`<${Field} label=${words.newName} name="name" maxlength="32" help=${words.newNameHelp} pointer="/name" />`
    }
    <${Field} label=${words.reason} name="reason" required maxlength="500" help=${words.reasonHelp} />
  <//>`;
}

/** @param {{label: string, about: About, onDone: (act: any) => void}} props */
export function ActButton({ label, about, onDone }) {
  const [open, setOpen] = useState(false);
  /** @param {any} act */
  function finish(act) {
    setOpen(false);
    onDone(act);
  }
  return html`<button type="button" onClick=${() => setOpen(true)}>${label}</button>
    ${
      open &&
      html`<${Dialog} title=${label} onClose=${() => setOpen(false)}>
      <${ActForm} about=${about} onDone=${finish} />
    <//>`
    }`;
}
