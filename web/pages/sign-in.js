// Signing in: by password, by a mailed link, by recovery code, or by a link that was just opened.
import { useState } from 'preact/hooks';
import { RecoveryCode, useUnsavedCode } from '../account/recovery.js';
import { signIn } from '../api/account.js';
import { get, request } from '../api/client.js';
import { session } from '../api/session.js';
import { Field, Form, NameField } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { navigate, place, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';

/** @typedef {Record<string, string>} Fields */

const words = say.signingIn;

/** Goes to the page that sent the player here, if that is one of this site's, or else home. */
export function goBack() {
  const asked = place.value.searchParams.get('then') ?? '/';
  const back = URL.canParse(asked, location.origin) && new URL(asked, location.origin);
  navigate(back && back.origin === location.origin ? back.href : '/', { replace: true });
}

function ByPassword() {
  /** @param {Fields} fields */
  const submit = ({ name, password }) => signIn({ name, password }).then(goBack);
  return html`<${Form} submit=${words.submit} onSubmit=${submit}>
    <${NameField} />
    <${Field} label=${words.password} name="password" type="password" required autocomplete="current-password" />
  <//>`;
}

/** The account page then takes this one's place, and shows the next code before it goes back. */
const ByRecoveryCode = () =>
  html`<${Form} submit=${words.submit} onSubmit=${signIn}>
    <${NameField} />
    <${Field} label=${words.recoveryCode} name="recovery_code" required autocomplete="off"
      autocapitalize="none" spellcheck=${false} />
  <//>`;

function ByMail() {
  const [sent, setSent] = useState(false);
  /** @param {Fields} body */
  const submit = (body) => request('POST', '/v1/sign-in-links', { body }).then(() => setSent(true));
  return html`<${Form} submit=${words.sendLink} onSubmit=${submit}>
    <${Field} label=${words.address} name="email" required inputmode="email" autocomplete="email"
      autocapitalize="none" pointer="/email" />
    ${sent && html`<p class="note" role="status">${words.linkSent}</p>`}
  <//>`;
}

/**
 * Mail is last, since its button appears only once the server has said that it sends any.
 * @type {Record<string, import('preact').ComponentType>}
 */
const WAYS = { password: ByPassword, recovery: ByRecoveryCode, mail: ByMail };

export function SignInPage() {
  const [way, setWay] = useState('password');
  const { value: server } = useLoad((signal) => get('/v1/server', {}, signal), []);
  const others = Object.keys(WAYS).filter(
    (other) => other !== way && (other !== 'mail' || server?.email_available),
  );
  useTitle(words.title);
  return html`<div class="card narrow stack">
    <h1>${words.title}</h1>
    <${WAYS[way]} />
    <div class="row" role="group" aria-label=${words.otherWays}>
      ${others.map((other) => html`<button type="button" onClick=${() => setWay(other)}>${words.ways[other]}</button>`)}
    </div>
    <p class="muted">${words.otherDevice}</p>
    <p class="muted">${words.newHere} <a href="/">${words.signUp}</a></p>
  </div>`;
}

/** Only the button spends the link, so a mail scanner that opens it takes nothing away. */
export function SignInLinkPage() {
  const present = useStore(session);
  const unsaved = useUnsavedCode();
  useTitle(words.title);
  async function submit() {
    const sign_in_code = place.value.searchParams.get('sign_in') ?? '';
    announce(words.done(await signIn({ sign_in_code })));
    goBack();
  }
  return html`<div class="card narrow stack">
    <h1>${words.title}</h1>
    <${Form} submit=${words.submit} onSubmit=${submit}>
      <p>${words.withLink} ${present && words.replaces(present.name)}</p>
      ${present && unsaved && html`<p>${words.codeAtRisk(present.name)}</p><${RecoveryCode} code=${unsaved} />`}
    <//>
    <p><a href="/account">${present ? say.account.title : words.otherWays}</a></p>
  </div>`;
}
