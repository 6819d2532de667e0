// Setting up a tournament: one form, which leads to the link that its players join by.
/** @import { Clock } from '../api/types.js' */
import { useState } from 'preact/hooks';
import { getAll, post } from '../api/client.js';
import { session } from '../api/session.js';
import { ClockFields, USUAL_CLOCK } from '../game/clock-fields.js';
import { OptionFields } from '../game/option-fields.js';
import { RulesetField, useRulesetChoice } from '../game/ruleset-choice.js';
import { Card, Check, Field, Form, onValue, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { navigate, place, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { complain } from '../ui/toast.js';
import * as say from '../words/en.js';

const words = say.newTournament;
const LONGEST_NAME = 60;
const PRESET = 'championship';

/** @param {{format: string}} props */
function FormatFields({ format }) {
  const playoffs = format === PRESET ? [4, 8] : [0, 2, 4, 8, 16];
  return html`${
    (format === 'swiss' || format === PRESET) &&
    html`<${Field} label=${words.rounds} help=${words.roundsHelp} name="rounds" type="number" min="1" max="30" />`
  }
  ${
    format !== PRESET &&
    html`<${Field} label=${words.bestOf} name="best_of" choices=${[1, 3, 5].map((games) => [games, words.bestOfChoice(games)])} />`
  }
  ${
    format !== 'knockout' &&
    html`<${Field} key=${playoffs[0]} label=${words.playoff} name="playoff"
      choices=${playoffs.map((size) => [size, words.playoffChoice(size)])} />`
  }
  ${format === 'round_robin' && html`<${Check} label=${words.allAtOnce} help=${words.allAtOnceHelp} name="all_at_once" />`}
  <${Check} label=${words.duplicate} help=${words.duplicateHelp} name="duplicate" />`;
}

/** The clubs that the player organises. */
function ClubField() {
  const token = useStore(session)?.token;
  const { value: all } = useLoad(
    (signal) => (token ? getAll('/v1/me/clubs', {}, signal) : []),
    [token],
  );
  const [club, setClub] = useState(place.value.searchParams.get('club') ?? '');
  const choices = all?.filter(({ you }) => you.organiser).map(({ id, name }) => [id, name]);
  if (!choices?.length) return null;
  return html`<${Field} label=${say.tournaments.club} name="club" value=${club} onChange=${onValue(setClub)}
    choices=${[['', words.noClub], ...choices]} />`;
}

/** @param {Record<string, string>} fields One that the format does not show is not sent. */
const tournamentOf = (fields) => ({
  name: fields.title.trim(),
  [fields.format === PRESET ? 'preset' : 'format']: fields.format,
  rounds: Number(fields.rounds) || undefined,
  best_of: Number(fields.best_of) || undefined,
  playoff: Number(fields.playoff) || undefined,
  all_at_once: fields.all_at_once && true,
  duplicate: fields.duplicate && true,
  club: fields.club || undefined,
  visibility: fields.visibility,
  starts_at: fields.starts_at ? new Date(fields.starts_at).toISOString() : undefined,
});

export function NewTournamentPage() {
  const player = useStore(session);
  const [format, setFormat] = useState('round_robin');
  const [clock, setClock] = useState(/** @type {Clock} */ (USUAL_CLOCK));
  const choice = useRulesetChoice(true);
  useTitle(say.tournaments.create);

  /** @param {Record<string, string>} fields */
  async function create(fields) {
    const chosen = format !== PRESET && {
      ...(await choice.terms()),
      clock: { ...clock, ready: undefined },
    };
    if (!player) await signUpFrom(fields);
    const game = { ...chosen, rated: !!fields.rated };
    const { id } = await post('/v1/tournaments', { ...tournamentOf(fields), game });
    if (fields.playing) await post(`/v1/tournaments/${id}/join`).catch(complain);
    navigate(`/tournaments/${id}`);
  }

  const formats = Object.entries(say.tournaments.formats).map(([one, [name]]) => [one, name]);
  return html`<h1>${say.tournaments.create}</h1>
    <${Form} class="stack setup" submit=${words.submit} onSubmit=${create}>
      <${Card} title=${words.tournament}>
        <div class="columns">
          ${!player && html`<${NewPlayerFields} />`}
          <${Field} label=${words.name} help=${say.clubs.lengthRule(LONGEST_NAME)} name="title" required
            maxlength=${LONGEST_NAME} pointer="/name" />
          <${Field} label=${words.format} help=${say.tournaments.formats[format][1]} name="format"
            choices=${formats} value=${format} onChange=${onValue(setFormat)} />
          <${FormatFields} format=${format} />
          <${ClubField} />
          <${Field} label=${say.joining.visibility} name="visibility" choices=${Object.entries(say.joining.visibilities)} />
          <${Field} label=${words.startsAt} help=${words.startsAtHelp} name="starts_at" type="datetime-local"
            pointer="/starts_at" />
          <${Check} label=${say.ratings.rated} help=${say.ratings.ratedHelp} name="rated" />
          <${Check} label=${words.playing} name="playing" defaultChecked />
        </div>
      <//>
      ${
        format !== PRESET &&
        html`<${Card} title=${words.games}>
          <div class="columns">
            <${RulesetField} choice=${choice} />
            <${ClockFields} clock=${clock} onChange=${setClock} required liveHelp=${words.liveHelp} />
          </div>
          ${choice.ruleset ? html`<${OptionFields} ...${choice.optionProps} />` : html`<${Pending} error=${choice.error} />`}
        <//>`
      }
    <//>`;
}
