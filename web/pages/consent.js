// OAuth's consent page. It leads only to addresses that the server has checked, and only on a tap.
import { useEffect, useState } from 'preact/hooks';
import { get, request } from '../api/client.js';
import { session } from '../api/session.js';
import { Button, Form, Pending } from '../ui/controls.js';
import { signInAddress } from '../ui/frame.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { place, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

const PATH = '/v1/oauth/authorization';
const READING_MS = 1000;

const words = say.consent;

/** False for a moment after the page comes into view, so that a tap meant for another page misses. */
function useHasBeenShown() {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    let timer = 0;
    function restart() {
      clearTimeout(timer);
      setShown(false);
      if (!document.hidden) timer = setTimeout(() => setShown(true), READING_MS);
    }
    restart();
    document.addEventListener('visibilitychange', restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', restart);
    };
  }, []);
  return shown;
}

/** @param {{asked: any, query: Record<string, string>, name: string}} props */
function Choice({ asked, query, name }) {
  const allow = async () => location.replace((await request('POST', PATH, { query })).url);
  return html`<p>${words.as(name)}</p>
    <ul class="bullets">${words.may[asked.scope].map((right) => html`<li>${right}</li>`)}</ul>
    <p class="muted">${words.mayNot} ${words.unchecked}</p>
    <div class="row">
      <${Button} class="primary" off=${!useHasBeenShown()} onPress=${allow}>${words.allow}<//>
      <${Button} onPress=${() => location.replace(asked.deny_url)}>${words.deny}<//>
    </div>`;
}

const Stranger = () =>
  html`<a class="button primary" href=${signInAddress()}>${say.signingIn.submit}</a>
    <p>${say.signingIn.newHere}</p>
    <${Form} plain submit=${words.signUp} onSubmit=${signUpFrom}><${NewPlayerFields} /><//>`;

export function ConsentPage() {
  const player = useStore(session);
  const query = Object.fromEntries(place.value.searchParams);
  const { value: asked, error } = useLoad((signal) => get(PATH, query, signal), []);
  useTitle(words.title);
  if (error) {
    const { pointer } = /** @type {import('../api/problem.js').Problem} */ (error);
    return html`<div class="card narrow stack">
      <h1>${words.title}</h1>
      <p role="alert">${words.broken}</p>
      ${pointer && html`<p class="muted">${words.forDeveloper(pointer)}</p>`}
    </div>`;
  }
  if (!asked) return html`<${Pending} />`;
  return html`<div class="card narrow stack consent">
    <h1>${words.question(asked.destination)}</h1>
    ${player ? html`<${Choice} asked=${asked} query=${query} name=${player.name} />` : html`<${Stranger} />`}
  </div>`;
}
