// The two ends of an invitation link, to a game, a club or a tournament.
import { session } from '../api/session.js';
import * as say from '../words/en.js';
import { Button, Copyable, Form } from './controls.js';
import { SignInOffer } from './frame.js';
import { html } from './html.js';
import { NewPlayerFields, signUpFrom } from './new-player.js';
import { place } from './router.js';
import { useStore } from './store.js';
import { complain } from './toast.js';

/** The code in the page's address. */
export const useJoinCode = () => useStore(place).searchParams.get('join_code') ?? undefined;

/** @param {{path: string, code?: string, title: string}} props */
export function InvitationLink({ path, code, title }) {
  const url = `${location.origin}${path}?join_code=${code}`;
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ title, url }).catch(() => {});
  return html`<${Copyable} label=${say.joining.link} value=${url} />
    ${'share' in navigator && html`<${Button} class="primary" onPress=${share}>${say.joining.share}<//>`}`;
}

/** @param {{submit: string, onJoin: () => Promise<unknown>}} props A stranger is signed up first. */
export function JoinForm({ submit, onJoin }) {
  const player = useStore(session);
  // Signing up loads the page anew, so this form cannot show an error that comes after it.
  /** @param {Record<string, string>} fields */
  const join = (fields) =>
    player ? onJoin() : signUpFrom(fields).then(() => onJoin().catch(complain));
  return html`<${Form} submit=${submit} onSubmit=${join}>${!player && html`<${NewPlayerFields} />`}<//>
    <${SignInOffer} question=${say.newPlayer.playedBefore} />`;
}
