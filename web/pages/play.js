// Finding an opponent: one's own seeks, those of others, and a form for a new one.
/** @import { Clock } from '../api/types.js' */
import { useRef, useState } from 'preact/hooks';
import { loadRuleset } from '../api/catalog.js';
import { discard, get, Problem } from '../api/client.js';
import { notices } from '../api/inbox.js';
import { session } from '../api/session.js';
import { ClockFields, USUAL_CLOCK } from '../game/clock-fields.js';
import { OptionFields } from '../game/option-fields.js';
import { RulesetField, useRulesetChoice } from '../game/ruleset-choice.js';
import { Settings } from '../game/settings.js';
import { seek } from '../ratings/seeking.js';
import { Button, Card, Check, DialogForm, Field, Form, Pending } from '../ui/controls.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { PlayerLink } from '../ui/player.js';
import { navigate, place, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';

const words = say.seeking;
const POLL_SECONDS = 10;
const HIGHEST_RATING = 4000;

/** @typedef {Record<string, any>} Seek */

/** @param {Seek} one */
const termsText = ({ ruleset, clock, rated }) =>
  [
    say.rulesets[ruleset]?.title,
    say.clockTerms.summary(clock),
    rated ? say.ratings.rated : say.ratings.unrated,
  ].join(' · ');

/**
 * The seeks that wait. When one of the player's own has been paired, it opens the game.
 * @returns {{own?: Seek[], others?: Seek[], error?: Error, reload: () => void}}
 */
function useSeeks() {
  const watched = useRef(new Set());
  const named = useStore(place).searchParams.get('seek');
  const signedIn = !!useStore(session);
  /** @param {AbortSignal} signal */
  async function load(signal) {
    if (!signedIn) return {};
    const { items: own } = await get('/v1/seeks', { mine: 'true' }, signal);
    const waiting = new Set(own.map((/** @type {Seek} */ { id }) => String(id)));
    for (const id of [named, ...watched.current].filter((one) => one && !waiting.has(one))) {
      const { game } = await get(`/v1/seeks/${id}`, {}, signal).catch(() => ({}));
      if (game) navigate(`/games/${game}`, { replace: true });
    }
    signal.throwIfAborted();
    watched.current = waiting;
    const { items } = await get('/v1/seeks', {}, signal);
    return { own, others: items.filter((/** @type {Seek} */ { mine }) => !mine) };
  }
  const inputs = [named, signedIn, useStore(notices), usePolling(POLL_SECONDS)];
  const { value, error, reload } = useLoad(load, inputs);
  return { ...value, error, reload };
}

/** @param {{seeks: Seek[], onChange: () => void}} props */
function OwnSeeks({ seeks, onChange }) {
  /** A seek that was paired a moment ago cannot be stopped, and the reload opens its game. @param {Seek} one */
  async function stop({ id }) {
    await discard(`/v1/seeks/${id}`).catch((error) => {
      if (!(error instanceof Problem && error.reason === 'paired')) throw error;
    });
    onChange();
  }
  return html`<${Card} title=${words.yours}>
    <p role="status">${words.waiting}</p>
    <ul class="rows">
      ${seeks.map(
        (one) =>
          html`<li key=${one.id}>
            <div>${termsText(one)}<small>${words.range(one.range)}</small></div>
            <${Button} onPress=${() => stop(one)}>${words.stop}<//>
          </li>`,
      )}
    </ul>
  <//>`;
}

/** @param {{one: Seek}} props */
function SeekTerms({ one }) {
  const { value: ruleset, error } = useLoad(() => loadRuleset(one.ruleset), [one.ruleset]);
  if (!ruleset) return html`<${Pending} error=${error} />`;
  return html`<${Settings} game=${{ ...one, visibility: 'public' }} ruleset=${ruleset} />`;
}

/** @param {{one: Seek}} props It is taken by asking for the same terms, with any opponent. */
function OtherSeek({ one }) {
  const { ruleset, options, clock, rated } = one;
  const range = { min: 0, max: HIGHEST_RATING };
  async function accept() {
    if (!(await seek({ ruleset, options, clock, rated, range }))) announce(words.outOfRange);
  }
  return html`<li>
    <div><${PlayerLink} person=${one} /><small>${say.ratings.value(/** @type {any} */ (one))} · ${termsText(one)}</small></div>
    <${DialogForm} label=${words.accept} title=${say.rulesets[ruleset]?.title} submit=${say.newGame.start} onSubmit=${accept}>
      <${SeekTerms} one=${one} />
    <//>
  </li>`;
}

/** @param {Record<string, string>} fields */
const rangeOf = ({ least, most }) =>
  least || most ? { min: Number(least), max: Number(most) || HIGHEST_RATING } : undefined;

function SeekForm() {
  const choice = useRulesetChoice(true);
  const [clock, setClock] = useState(/** @type {Clock} */ (USUAL_CLOCK));
  /** @param {Record<string, string>} fields */
  async function submit(fields) {
    if (!session.value) await signUpFrom(fields);
    await seek({ ...(await choice.terms()), clock, rated: !!fields.rated, range: rangeOf(fields) });
  }
  const bounds = { type: 'number', min: 0, max: HIGHEST_RATING };
  return html`<${Card} title=${words.form}>
    <${Form} submit=${words.submit} onSubmit=${submit}>
      <div class="columns">
        ${!useStore(session) && html`<${NewPlayerFields} />`}
        <${RulesetField} choice=${choice} />
        <${ClockFields} clock=${clock} onChange=${setClock} required />
        <${Check} label=${say.ratings.rated} help=${say.ratings.ratedHelp} name="rated" defaultChecked />
      </div>
      <details>
        <summary>${say.newGame.rules}</summary>
        ${choice.ruleset && html`<${OptionFields} ...${choice.optionProps} />`}
      </details>
      <details>
        <summary>${words.strength}</summary>
        <div class="inline">
          <${Field} label=${words.least} name="least" ...${bounds} /><${Field} label=${words.most} name="most" ...${bounds} />
        </div>
        <small>${words.strengthHelp}</small>
      </details>
    <//>
  <//>`;
}

export function PlayPage() {
  const { own, others, error, reload } = useSeeks();
  useTitle(words.title);
  return html`<header><h1>${words.title}</h1><p class="lead">${words.lead}</p></header>
    ${error && html`<${Pending} error=${error} />`}
    ${!!own?.length && html`<${OwnSeeks} seeks=${own} onChange=${reload} />`}
    ${
      !!others?.length &&
      html`<${Card} title=${words.others}>
        <ul class="rows">${others.map((one) => html`<${OtherSeek} key=${one.id} one=${one} />`)}</ul>
      <//>`
    }
    <${SeekForm} key="form" />`;
}
