// A player's games: those that wait for them first.
/** @import { View } from '../api/types.js' */
import { loadRulesets } from '../api/catalog.js';
import { getAll } from '../api/client.js';
import { inbox } from '../api/inbox.js';
import { session } from '../api/session.js';
import { GameList, isInvited, Lobby, PagedGames } from '../game/lists.js';
import { Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { counted } from '../ui/words.js';

/**
 * @param {AbortSignal} signal
 * @returns {Promise<View[]>}
 */
async function loadUnfinished(signal) {
  const lists = ['active', 'open'].map((status) => getAll('/v1/me/games', { status }, signal));
  return (await Promise.all(lists)).flat();
}

export function HomePage() {
  const player = useStore(session);
  const waiting = useStore(inbox);
  const rulesets = useLoad(loadRulesets, []).value ?? [];
  const { value: games, error } = useLoad(loadUnfinished, [waiting]);
  useTitle('Your games');
  const others = games?.filter((game) => !game.turn?.mine && !isInvited(game)) ?? [];
  return html`<header class="spread">
      <div>
        <h1>Hello, ${player?.name}</h1>
        <p class="lead">
          ${waiting.length ? `It is your turn in ${counted(waiting.length, 'game')}.` : 'No game is waiting for you.'}
        </p>
      </div>
      <a class="button primary" href="/new">Start a game</a>
    </header>
    ${!games && html`<${Pending} error=${error} />`}
    <${GameList} title="Your turn" games=${waiting} rulesets=${rulesets} />
    <${GameList} title="Invitations" games=${games?.filter(isInvited) ?? []} rulesets=${rulesets} />
    <${GameList} title="Waiting for others" games=${others} rulesets=${rulesets} />
    ${
      player?.recoveryCode &&
      html`<p class="note">
      Only this browser can reach your games. To play elsewhere too,${' '}
      <a href="/account">save your recovery code or set a password</a>.
    </p>`
    }
    <${Lobby} rulesets=${rulesets} />
    <${PagedGames} title="Finished" path="/v1/me/games" status="finished" rulesets=${rulesets} />`;
}
