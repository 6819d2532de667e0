// Reporting a player, a game, a message, a club or a tournament to the moderators.
import { useState } from 'preact/hooks';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { Dialog, Field, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';

const SUBJECTS = ['message', 'player', 'game', 'club', 'tournament'];

/**
 * Give it one of the subjects, and with a `message` its `game`. A visitor sees nothing.
 * @param {{player?: string, game?: string, message?: number, club?: string, tournament?: string, class?: string}} props
 */
export function ReportButton({ class: kind, ...subject }) {
  const [asking, setAsking] = useState(false);
  const words = say.reporting;
  const title = words.titles[SUBJECTS.find((one) => one in subject) ?? 'game'];
  /** @param {Record<string, string>} fields */
  async function send({ reason }) {
    await post('/v1/reports', { ...subject, reason });
    setAsking(false);
    announce(words.sent);
  }
  if (!useStore(session)) return null;
  return html`<button type="button" class=${kind} aria-label=${title} onClick=${() => setAsking(true)}>
      ${words.button}
    </button>
    ${
      asking &&
      html`<${Dialog} title=${title} onClose=${() => setAsking(false)}>
      <${Form} submit=${words.send} onSubmit=${send}>
        <${Field} label=${words.reason} name="reason" required maxlength="500" help=${words.rule} />
        ${subject.game && html`<p class="muted">${words.evidence}</p>`}
      <//>
    <//>`
    }`;
}
