// The account page's cards for notices: push, which notices go where, quiet hours and webhooks.
import { useRef, useState } from 'preact/hooks';
import { deliver, discard, get, getAll } from '../api/client.js';
import {
  browserSubscription,
  PUSH_PATH,
  pushObstacle,
  turnPushOff,
  turnPushOn,
} from '../install/push.js';
import { Button, Card, Field, Form, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { announce, complain } from '../ui/toast.js';
import * as say from '../words/en.js';
import { Webhooks } from './webhooks.js';

const SETTINGS_PATH = '/v1/me/notice-settings';

/**
 * @typedef {{from: string, until: string, time_zone: string}} QuietHours
 * @typedef {Record<string, Record<string, boolean>>} Channels
 * @typedef {{id: number, endpoint: string, created: string, error: string | null}} Subscription
 */

/** @param {object} body */
const changeSettings = (body) => deliver('PATCH', SETTINGS_PATH, { body });

/** @param {AbortSignal} signal */
async function loadSubscriptions(signal) {
  /** @type {[Subscription[], PushSubscription | null]} */
  const [all, own] = await Promise.all([
    getAll(PUSH_PATH, {}, signal),
    browserSubscription().catch(() => null),
  ]);
  const here = all.find(({ endpoint }) => endpoint === own?.endpoint);
  return { here, others: all.filter((one) => one !== here) };
}

/** @param {{here?: Subscription, onChange: () => void}} props */
function PushSwitch({ here, onChange }) {
  const obstacle = pushObstacle();
  if (obstacle) return html`<p>${say.push.obstacles[obstacle]}</p>`;
  const toggle = () => (here ? turnPushOff(here.id) : turnPushOn()).finally(onChange);
  return html`<p role="status">${here ? say.push.isOn : say.push.isOff}</p>
    ${here?.error && html`<small>${say.push.lastFailed(here.error)}</small>`}
    <${Button} onPress=${toggle}>${here ? say.push.turnOff : say.push.turnOn}<//>`;
}

function Push() {
  const { value, error, reload } = useLoad(loadSubscriptions, []);
  /** @param {Subscription} subscription */
  const otherDevice = ({ id, created }) =>
    html`<li key=${id}>
      <div>${say.push.otherDevice(created)}</div>
      <${Button} onPress=${() => discard(`${PUSH_PATH}/${id}`).then(reload)}>${say.push.remove}<//>
    </li>`;
  return html`<${Card} title=${say.push.title}>
    ${value ? html`<${PushSwitch} here=${value.here} onChange=${reload} />` : html`<${Pending} error=${error} />`}
    <ul class="rows">${value?.others.map(otherDevice)}</ul>
  <//>`;
}

/**
 * Each tick is saved at once. Saves go one after the other, so that the last tick wins.
 * @param {{channels: Channels, hasMail: boolean}} props
 */
function Choices({ channels, hasMail }) {
  const saving = useRef(Promise.resolve());
  const words = say.noticeChoices;
  const shown = Object.keys(words.channels).filter((channel) => hasMail || channel !== 'mail');
  /** @type {(channel: string, type: string, box: HTMLInputElement) => void} */
  const save = (channel, type, box) => {
    const { checked } = box;
    saving.current = saving.current
      .then(() => changeSettings({ channels: { [channel]: { [type]: checked } } }))
      .then(
        () => announce(words.saved),
        (error) => {
          box.checked = !checked;
          complain(error);
        },
      );
  };
  /** @type {(channel: string, type: string) => unknown} */
  const cell = (channel, type) =>
    html`<td><label>
      <input type="checkbox" aria-label=${words.choice(type, channel)} defaultChecked=${channels[channel][type]}
        onChange=${(/** @type {any} */ event) => save(channel, type, event.currentTarget)} />
    </label></td>`;
  return html`<${Card} title=${words.title}>
    <table class="notice-choices">
      <thead>
        <tr><td></td>${shown.map((channel) => html`<th scope="col">${words.channels[channel]}</th>`)}</tr>
      </thead>
      <tbody>
        ${Object.keys(channels.push).map(
          (type) =>
            html`<tr>
              <th scope="row">${words.type(type)}</th>
              ${shown.map((channel) => cell(channel, type))}
            </tr>`,
        )}
      </tbody>
    </table>
  <//>`;
}

/** @param {string} chosen */
function timeZones(chosen) {
  const names = new Set([chosen, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [...names].sort().map((name) => [name, name.replaceAll('_', ' ')]);
}

/** @param {{initial: QuietHours | null}} props */
function Quiet({ initial }) {
  const words = say.quietHours;
  const [saved, setSaved] = useState(initial);
  const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [hours, setHours] = useState(
    initial ?? { from: '22:00', until: '07:00', time_zone: deviceZone },
  );
  /** @param {QuietHours | null} chosen */
  const save = async (chosen) =>
    setSaved((await changeSettings({ quiet_hours: chosen })).quiet_hours);
  /** @param {keyof QuietHours} name */
  const bind = (name) => ({
    value: hours[name],
    pointer: `/quiet_hours/${name}`,
    required: true,
    onInput: (/** @type {any} */ event) =>
      setHours({ ...hours, [name]: event.currentTarget.value }),
  });
  return html`<${Card} title=${words.title}>
    <p role="status">${saved ? words.areSet(saved) : words.none}</p>
    <small>${words.help}</small>
    <${Form} plain submit=${words.save} onSubmit=${() => save(hours)}>
      <div class="inline">
        <${Field} label=${words.from} type="time" ...${bind('from')} />
        <${Field} label=${words.until} type="time" ...${bind('until')} />
      </div>
      <${Field} label=${words.timeZone} choices=${timeZones(hours.time_zone)} ...${bind('time_zone')} />
    <//>
    ${saved && html`<${Button} onPress=${() => save(null)}>${words.turnOff}<//>`}
  <//>`;
}

export function NoticeSettings() {
  const { value, error } = useLoad(
    (signal) => Promise.all([SETTINGS_PATH, '/v1/server'].map((path) => get(path, {}, signal))),
    [],
  );
  const [settings, server] = value ?? [];
  return html`<${Push} />
    ${
      settings
        ? html`<${Choices} channels=${settings.channels} hasMail=${server.email_available} />
          <${Quiet} initial=${settings.quiet_hours} />`
        : html`<${Pending} error=${error} />`
    }
    <${Webhooks} />`;
}
