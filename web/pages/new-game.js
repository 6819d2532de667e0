// Setting up a game.
/** @import { Clock, Ruleset } from '../api/types.js' */
import { useEffect, useRef, useState } from 'preact/hooks';
import { loadRuleset } from '../api/catalog.js';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { ClockFields, USUAL_CLOCK } from '../game/clock-fields.js';
import { Cover } from '../game/cover.js';
import { OptionFields } from '../game/option-fields.js';
import { useRulesetChoice } from '../game/ruleset-choice.js';
import { rulesetWords } from '../game/ruleset-words.js';
import { fitSeats, isBetweenPeople, SeatFields } from '../game/seat-fields.js';
import { Card, Check, Field, Form, Pending } from '../ui/controls.js';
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

/** @param {{rated: boolean, onRated: (rated: boolean) => void}} props */
function TableFields({ rated, onRated }) {
  const words = say.newGame;
  return html`<${Field} label=${say.gameSettings.watchers} name="visibility"
      choices=${Object.entries(say.gameSettings.visibilities)} />
    <${Field} label=${words.name} help=${words.nameRule(LONGEST_TITLE)} name="title" maxlength=${LONGEST_TITLE} />
    <${Check} label=${words.shuffle} help=${words.shuffleHelp} name="shuffle_seats" />
    <${Check} label=${say.ratings.rated} help=${say.ratings.ratedHelp} name="rated" checked=${rated}
      onChange=${() => onRated(!rated)} />
    ${!rated && html`<${Check} label=${words.hints} help=${words.hintsHelp} name="hints" defaultChecked />`}`;
}

/** @param {Record<string, string>} fields */
const tableSettings = (fields) => ({
  name: fields.title.trim() || undefined,
  visibility: fields.visibility,
  rated: fields.rated && true,
  hints: !!fields.hints,
  shuffle_seats: !!fields.shuffle_seats,
});

function firstHolders() {
  const opponent = place.value.searchParams.get('opponent');
  return opponent ? ['me', `player:${opponent}`] : ['me'];
}

export function NewGamePage() {
  const player = useStore(session);
  const [holders, setHolders] = useState(firstHolders);
  const [clock, setClock] = useState(/** @type {Clock | null | undefined} */ (undefined));
  const [rated, setRated] = useState(false);
  /** @param {Ruleset} rules */
  const company = (rules) => isBetweenPeople(fitSeats(holders, rules));
  /** People who wait for each other get a clock, until they choose otherwise. @param {Ruleset} rules */
  const clockFor = (rules) =>
    clock === undefined && company(rules) ? USUAL_CLOCK : (clock ?? null);
  const choice = useRulesetChoice(company);
  useTitle(say.newGame.title);

  /** @param {Record<string, string>} fields */
  async function create(fields) {
    const rules = await loadRuleset(choice.name);
    const table = {
      seats: fitSeats(holders, rules),
      clock: clockFor(rules),
      ...tableSettings(fields),
    };
    if (!player) await signUpFrom(fields);
    const { id } = await post('/v1/games', { ...(await choice.terms()), ...table });
    navigate(`/games/${id}`);
  }

  /** @param {Ruleset} rules */
  function cards(rules) {
    const { title, about } = rulesetWords(rules);
    return html`<${Card} title=${title}>
        <p class="muted">${about} <a href="/rules/${rules.name}" target="_blank">${say.welcome.howToPlay}</a></p>
        ${!player && html`<${NewPlayerFields} />`}
        <${SeatFields} seats=${fitSeats(holders, rules)} ruleset=${rules} onChange=${setHolders} />
      <//>
      <${Card} title=${say.newGame.rules}><${OptionFields} ...${choice.optionProps} /><//>
      <${Card} title=${say.newGame.table}>
        <div class="columns">
          <${ClockFields} clock=${clockFor(rules)} onChange=${setClock} />
          <${TableFields} rated=${rated} onRated=${setRated} />
        </div>
      <//>`;
  }

  return html`<h1>${say.newGame.title}</h1>
    <${Form} class="stack setup" submit=${say.newGame.start} onSubmit=${create}>
      <${Shelf} rulesets=${choice.rulesets} chosen=${choice.name} onChange=${choice.setName} />
      ${choice.ruleset ? cards(choice.ruleset) : html`<${Pending} error=${choice.error} />`}
    <//>`;
}
