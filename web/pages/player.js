// One player's page.
import { blockPath } from '../account/blocks.js';
import { ReportButton } from '../account/report.js';
import { deliver, get } from '../api/client.js';
import { session } from '../api/session.js';
import { ActButton } from '../moderation/act.js';
import { Record } from '../moderation/record.js';
import { Profile } from '../ratings/profile.js';
import { Irreversible, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { playerName } from '../ui/names.js';
import { navigate, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { AccountName, Challenge } from './players.js';

/** @param {{player: any, me: any, onChange: () => void}} props */
function Dealings({ player: { name }, me, onChange }) {
  const block = () => deliver('PUT', blockPath(name)).then(() => announce(say.blocking.done));
  /** @param {any} act */
  const acted = (act) => (act.player === name ? onChange() : navigate(`/players/${act.player}`));
  return html`<div class="row">
    <${Challenge} name=${name} />
    <${ReportButton} player=${name} />
    ${me && html`<${Irreversible} label=${say.blocking.block} warning=${say.blocking.warning} onConfirm=${block} />`}
    ${me?.staff && html`<${ActButton} label=${say.moderation.moderate} about=${{ player: name }} onDone=${acted} />`}
  </div>`;
}

/** @param {{name: string}} props */
export function PlayerPage({ name }) {
  const token = useStore(session)?.token;
  const {
    value: player,
    error,
    reload,
  } = useLoad((signal) => get(`/v1/players/${name}`, {}, signal), [name]);
  const { value: me } = useLoad((signal) => token && get('/v1/me', {}, signal), [token]);
  useTitle(player ? playerName(player) : '');
  if (!player) return html`<${Pending} error=${error} />`;
  return html`<header class="stack">
      <h1 class="player-title"><${AccountName} player=${player} /></h1>
      <p class="muted">${say.people.handle(player.name)} · ${say.people.since(player.created)}</p>
      ${me?.name !== player.name && html`<${Dealings} player=${player} me=${me} onChange=${reload} />`}
    </header>
    <${Profile} player=${player} own=${me?.name === player.name} />
    ${me?.staff && html`<${Record} player=${player.name} round=${player} />`}`;
}
