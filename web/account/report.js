// Reporting a player, a game or a message to the moderators.
import { useState } from 'preact/hooks';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { Dialog, Field, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';

/**
 * Give it a `player`, a `game`, or a `game` with the id of a `message`. A visitor sees nothing.
 * @param {{player?: string, game?: string, message?: number, class?: string}} props
 */
export function ReportButton({ class: kind, ...subject }) {
  const [asking, setAsking] = useState(false);
  const words = say.reporting;
  const title = words.titles[subject.message ? 'message' : subject.player ? 'player' : 'game'];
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
