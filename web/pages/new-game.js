// Setting up a game.
/** @import { Clock, Ruleset } from '../api/types.js' */
/** @import { Chosen } from '../game/option-fields.js' */
import { useEffect, useRef, useState } from 'preact/hooks';
import { loadRuleset, loadRulesets } from '../api/catalog.js';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { ClockFields, USUAL_CLOCK } from '../game/clock-fields.js';
import { Cover } from '../game/cover.js';
import { OptionFields } from '../game/option-fields.js';
import { rulesetWords } from '../game/ruleset-words.js';
import { fitSeats, isBetweenPeople, SeatFields } from '../game/seat-fields.js';
import { Card, Check, Field, Form, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { navigate, place, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

const LONGEST_TITLE = 80;

/** @param {{rulesets: Ruleset[], chosen: string, onChange: (name: string) => void}} props */
function Shelf({ rulesets, chosen, onChange }) {
  const shelf = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    shelf.current
      ?.querySelector(':checked')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [rulesets.length]);
  return html`<div class="shelf" role="radiogroup" aria-label=${say.newGame.game} ref=${shelf}>
    ${rulesets.map(
      (ruleset) =>
        html`<label>
          <input type="radio" name="ruleset" value=${ruleset.name} checked=${ruleset.name === chosen}
            onChange=${() => onChange(ruleset.name)} />
          <${Cover} ruleset=${ruleset.name} />${rulesetWords(ruleset).title}
        </label>`,
    )}
  </div>`;
}

function TableFields() {
  const words = say.newGame;
  return html`<${Field} label=${say.gameSettings.watchers} name="visibility"
      choices=${Object.entries(say.gameSettings.visibilities)} />
    <${Field} label=${words.name} help=${words.nameRule(LONGEST_TITLE)} name="title" maxlength=${LONGEST_TITLE} />
    <${Check} label=${words.hints} help=${words.hintsHelp} name="hints" defaultChecked />
    <${Check} label=${words.shuffle} help=${words.shuffleHelp} name="shuffle_seats" />`;
}

/** @param {Record<string, string>} fields */
const tableSettings = (fields) => ({
  name: fields.title.trim() || undefined,
  visibility: fields.visibility,
  hints: !!fields.hints,
  shuffle_seats: !!fields.shuffle_seats,
});

/**
 * What the form holds. People who wait for each other get a clock, and see their next tile early,
 * until they choose otherwise.
 * @param {Ruleset} ruleset
 * @param {{holders: string[], chosen?: Chosen, clock?: Clock | null}} choices
 */
function proposal(ruleset, { holders, chosen, clock }) {
  const seats = fitSeats(holders, ruleset);
  const company = isBetweenPeople(seats);
  const early = company && ruleset.schemas.options.properties?.hand;
  return {
    ruleset: ruleset.name,
    seats,
    options: { ...(early && { hand: 1 }), ...chosen },
    clock: clock === undefined && company ? USUAL_CLOCK : (clock ?? null),
  };
}

export function NewGamePage() {
  const player = useStore(session);
  const [name, setName] = useState(place.value.searchParams.get('ruleset') ?? 'carcassonne');
  const [holders, setHolders] = useState(() => {
    const opponent = place.value.searchParams.get('opponent');
    return opponent ? ['me', `player:${opponent}`] : ['me'];
  });
  const [options, setOptions] = useState(/** @type {Record<string, Chosen>} */ ({}));
  const [clock, setClock] = useState(/** @type {Clock | null | undefined} */ (undefined));
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const { value: ruleset, error } = useLoad(() => loadRuleset(encodeURIComponent(name)), [name]);
  useTitle(say.newGame.title);

  /** @param {Ruleset} rules */
  const proposed = (rules) => proposal(rules, { holders, chosen: options[rules.name], clock });

  /** @param {Record<string, string>} fields */
  async function create(fields) {
    const game = { ...proposed(await loadRuleset(name)), ...tableSettings(fields) };
    if (!player) await signUpFrom(fields);
    navigate(`/games/${(await post('/v1/games', game)).id}`);
  }

  /** @param {Ruleset} rules */
  function cards(rules) {
    const game = proposed(rules);
    const { title, about } = rulesetWords(rules);
    /** @type {(option: string, value: unknown) => void} */
    const setOption = (option, value) =>
      setOptions({ ...options, [rules.name]: { ...options[rules.name], [option]: value } });
    return html`<${Card} title=${title}>
        <p class="muted">${about} <a href="/rules/${rules.name}" target="_blank">${say.welcome.howToPlay}</a></p>
        ${!player && html`<${NewPlayerFields} />`}
        <${SeatFields} seats=${game.seats} ruleset=${rules} onChange=${setHolders} />
      <//>
      <${Card} title=${say.newGame.rules}>
        <${OptionFields} key=${rules.name} ruleset=${rules} chosen=${game.options} onChange=${setOption} />
      <//>
      <${Card} title=${say.newGame.table}>
        <div class="columns"><${ClockFields} clock=${game.clock} onChange=${setClock} /><${TableFields} /></div>
      <//>`;
  }

  return html`<h1>${say.newGame.title}</h1>
    <${Form} class="stack setup" submit=${say.newGame.start} onSubmit=${create}>
      <${Shelf} rulesets=${rulesets} chosen=${name} onChange=${setName} />
      ${ruleset ? cards(ruleset) : html`<${Pending} error=${error} />`}
    <//>`;
}
