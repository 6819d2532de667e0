// Setting up a game.
/** @import { Ruleset } from '../api/types.js' */
import { useState } from 'preact/hooks';
import { signUp } from '../api/account.js';
import { loadRuleset, loadRulesets } from '../api/catalog.js';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { Cover } from '../game/cover.js';
import { OptionFields } from '../game/option-fields.js';
import { fitSeats, SeatFields } from '../game/seat-fields.js';
import { Card, Check, Field, Form, NameField, onValue, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { navigate, place, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { duration } from '../ui/words.js';

const HOUR = 3600;
const DAY = 24 * HOUR;

const CLOCKS = [
  ['usual', '3 days a turn, if others play'],
  ['none', 'No clock'],
  ...[300, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY].map((time) => [
    time,
    `${duration(time)} a turn`,
  ]),
];
const BANKS = [['0', 'None'], ...[HOUR, DAY, 7 * DAY].map((time) => [time, duration(time)])];
const TIMEOUTS = [
  ['bot_move', 'A bot plays that turn'],
  ['forfeit', 'The seat is forfeited'],
];
const VISIBILITIES = [
  ['unlisted', 'Anyone with the link'],
  ['public', 'Everyone: list it in the lobby'],
  ['private', 'Only its players'],
];

/** @param {{rulesets: Ruleset[], chosen: string, onChange: (name: string) => void}} props */
const Shelf = ({ rulesets, chosen, onChange }) =>
  html`<div class="shelf" role="radiogroup" aria-label="Game">
    ${rulesets.map(
      ({ name, title }) =>
        html`<label>
          <input type="radio" name="ruleset" value=${name} checked=${name === chosen}
            onChange=${() => onChange(name)} />
          <${Cover} ruleset=${name} />${title}
        </label>`,
    )}
  </div>`;

function TableFields() {
  const [clock, setClock] = useState('usual');
  return html`<div class="columns">
    <${Field} label="Clock" name="clock" choices=${CLOCKS} value=${clock} onChange=${onValue(setClock)} />
    ${
      Number(clock) > 0 &&
      html`<${Field} label="Spare time for the whole game" name="bank" choices=${BANKS} />
      <${Field} label="When time runs out" name="on_timeout" choices=${TIMEOUTS} />
      <${Check} label="Vacations stop the clock" name="vacation" defaultChecked />`
    }
    <${Field} label="Who may watch" name="visibility" choices=${VISIBILITIES} />
    <${Field} label="Name of the game" name="title" placeholder="Optional" />
    <${Check} label="Allow hints" help="A bot suggests a move when asked." name="hints" defaultChecked />
    <${Check} label="Shuffle the seats" help="Otherwise seat 1 starts." name="shuffle_seats" />
  </div>`;
}

/** @param {Record<string, string>} fields */
function clockOf({ clock, bank, on_timeout, vacation }) {
  if (clock === 'usual') return undefined;
  if (clock === 'none') return null;
  return { per_turn: Number(clock), bank: Number(bank), on_timeout, vacation: !!vacation };
}

/** @param {Record<string, string>} fields */
const tableSettings = (fields) => ({
  name: fields.title.trim() || undefined,
  visibility: fields.visibility,
  clock: clockOf(fields),
  hints: !!fields.hints,
  shuffle_seats: !!fields.shuffle_seats,
});

export function NewGamePage() {
  const player = useStore(session);
  const [name, setName] = useState(place.value.searchParams.get('ruleset') ?? 'carcassonne');
  const [seats, setSeats] = useState(['me']);
  const [options, setOptions] = useState(/** @type {Record<string, object>} */ ({}));
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const { value: ruleset, error } = useLoad(() => loadRuleset(encodeURIComponent(name)), [name]);
  useTitle('New game');

  /** @param {Record<string, string>} fields */
  async function create(fields) {
    if (!player) await signUp(fields.name.trim());
    const setup = { seats: fitSeats(seats, await loadRuleset(name)), options: options[name] };
    const { id } = await post('/v1/games', { ruleset: name, ...setup, ...tableSettings(fields) });
    navigate(`/games/${id}`);
  }

  return html`<h1>New game</h1>
    <${Form} class="stack setup" submit="Start the game" onSubmit=${create}>
      <${Shelf} rulesets=${rulesets} chosen=${name} onChange=${setName} />
      ${
        ruleset
          ? html`<${Card} title=${ruleset.title}>
              <p class="muted">${ruleset.description}</p>
              ${!player && html`<${NameField} />`}
              <${SeatFields} seats=${fitSeats(seats, ruleset)} ruleset=${ruleset} onChange=${setSeats} />
            <//>
            <${Card} title="Rules">
              <${OptionFields} key=${ruleset.name} schema=${ruleset.schemas.options}
                chosen=${options[ruleset.name] ?? {}}
                onChange=${(/** @type {object} */ chosen) => setOptions({ ...options, [ruleset.name]: chosen })} />
            <//>`
          : html`<${Pending} error=${error} />`
      }
      <${Card} key="table" title="The table"><${TableFields} /><//>
    <//>`;
}
