// A game that cannot be shown. A private one looks the same to a stranger as one that is not there.
import { Problem } from '../api/problem.js';
import { session } from '../api/session.js';
import { Mishap, signInAddress } from '../ui/frame.js';
import { html } from '../ui/html.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

/** @param {{error: Error}} props */
export function Unavailable({ error }) {
  const signedIn = !!useStore(session);
  const hidden = error instanceof Problem && (error.status === 401 || error.status === 404);
  if (signedIn || !hidden) return html`<${Mishap} text=${error.message} />`;
  return html`<${Mishap} title=${say.waitingRoom.signInHeading} text=${say.waitingRoom.maybePrivate}>
    <a class="button primary" href=${signInAddress()}>${say.frame.signIn}</a>
  <//>`;
}
