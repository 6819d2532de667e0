// The account page's cards that change the player's own record.
/** @import { View } from '../api/types.js' */
import { loadRulesets } from '../api/catalog.js';
import { getAll, request } from '../api/client.js';
import { Button, Card, Check, Field, Form } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { playerName } from '../ui/names.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { DAY, list } from '../words/format.js';
import { RecoverySettings } from './recovery.js';

/**
 * @typedef {{me: Record<string, any>, save: (changes: object) => Promise<void>}} Props
 * @typedef {Record<string, string>} Fields
 */

const words = say.account;

/**
 * Leaves out what is already so. Sending an address again would mail it again.
 * @type {(me: Props['me'], wanted: object) => object}
 */
const changesTo = (me, wanted) =>
  Object.fromEntries(Object.entries(wanted).filter(([field, value]) => me[field] !== value));

/** @param {Props} props */
export function Profile({ me, save }) {
  /** @param {Fields} fields */
  const submit = ({ shown, bot }) =>
    save(changesTo(me, { display_name: shown.trim() || null, bot: !!bot }));
  return html`<${Card} title=${words.profile}>
    <p>${words.username(me.name)}</p>
    <${Form} plain submit=${words.saveProfile} onSubmit=${submit}>
      <${Field} label=${words.displayName} name="shown" defaultValue=${me.display_name ?? ''}
        maxlength="64" placeholder=${me.name} help=${words.displayNameRule} pointer="/display_name" />
      <${Check} label=${words.isBot} help=${words.isBotHelp} name="bot" defaultChecked=${me.bot} />
    <//>
    <p class="row">
      <a href="/players/${me.name}">${words.ownPage}</a>
      <a href="/players">${words.findPlayers}</a>
      ${me.staff && html`<a href="/moderation">${say.moderation.title}</a>`}
    </p>
  <//>`;
}

/** @param {Props} props */
export function Access({ me, save }) {
  /** @type {(fields: Fields, form: HTMLFormElement) => Promise<void>} */
  async function submit({ password, others }, form) {
    if (others) await request('DELETE', '/v1/tokens/others');
    await save({ password });
    if (others) announce(words.othersSignedOut);
    form.reset();
  }
  return html`<${Card} title=${words.access}>
    <${Form} plain submit=${words.setPassword} onSubmit=${submit}>
      <input hidden readonly autocomplete="username" value=${me.name} />
      <${Field} label=${me.has_password ? words.newPassword : words.password} name="password"
        type="password" required minlength="8" maxlength="256" autocomplete="new-password"
        help=${words.passwordRule} pointer="/password" />
      <${Check} label=${words.signOutOthers} name="others" />
    <//>
    <${RecoverySettings} />
  <//>`;
}

/** @param {Props['me']} me */
function addressStatus({ email, email_refused, email_confirmed }) {
  if (!email) return 'none';
  if (email_refused) return 'refused';
  return email_confirmed ? 'confirmed' : 'unconfirmed';
}

/** @param {Props} props */
export function Email({ me, save }) {
  /** @param {Fields} fields */
  const submit = ({ email, notices }) =>
    save(changesTo(me, { email: email.trim() || null, email_notices: !!notices }));
  const sendAgain = () => save({ email: me.email }).then(() => announce(words.sentAgain));
  if (!me.email_available) {
    return html`<${Card} title=${words.email}><p class="muted">${words.noMail}</p><//>`;
  }
  // A field of the type "email" would rewrite a domain such as mühle.example.
  return html`<${Card} title=${words.email}>
    <${Form} plain submit=${words.saveEmail} onSubmit=${submit}>
      <${Field} label=${words.address} name="email" inputmode="email" autocomplete="email"
        autocapitalize="none" defaultValue=${me.email ?? ''} pointer="/email"
        help=${words.addressStatus[addressStatus(me)]} />
      <${Check} label=${words.mailNotices} name="notices" defaultChecked=${me.email_notices} />
    <//>
    ${me.email && !me.email_confirmed && html`<div><${Button} onPress=${sendAgain}>${words.sendAgain}<//></div>`}
  <//>`;
}

/** The games whose clocks no vacation stops. @param {{me: Props['me']}} props */
function Impatient({ me }) {
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const query = { status: 'open,active' };
  /** @type {View[]} */
  const games = useLoad((signal) => getAll('/v1/me/games', query, signal), []).value ?? [];
  const impatient = games.filter(({ clock, you }) => clock?.vacation === false && you.length > 0);
  /** @param {View} game */
  const row = ({ id, name, ruleset, seats }) => {
    const others = seats.filter(({ player }) => player && player !== me.name).map(playerName);
    const title = name ?? rulesets.find((rules) => rules.name === ruleset)?.title;
    return html`<li><a href="/games/${id}">${title}</a> <small>${list(others)}</small></li>`;
  };
  return (
    impatient.length > 0 &&
    html`<p>${words.willNotWait}</p><ul class="bullets">${impatient.map(row)}</ul>`
  );
}

/** @param {Props} props */
export function Vacation({ me, save }) {
  const mostDays = Math.ceil(me.vacation_left / DAY);
  /** @param {Fields} fields */
  const submit = ({ days }) =>
    save({ vacation_for: Math.min(Number(days) * DAY, me.vacation_left) });
  const form = html`<p class="muted">${words.vacationLeft(me.vacation_left)}</p>
    ${
      mostDays > 0 &&
      html`<${Form} class="inline" plain submit=${words.startVacation} onSubmit=${submit}>
      <${Field} label=${words.daysAway} name="days" type="number" min="1" max=${mostDays} required
        defaultValue=${Math.min(7, mostDays)} />
    <//>`
    }`;
  return html`<${Card} title=${words.vacation}>
    ${
      me.vacation_until
        ? html`<p>${words.away(me.vacation_until)}</p>
          <div><${Button} onPress=${() => save({ vacation_until: null })}>${words.back}<//></div>`
        : form
    }
    <${Impatient} me=${me} />
  <//>`;
}
