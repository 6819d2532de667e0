// The table for a ruleset that this client does not know: the server's picture and labelled moves.
/** @import { Move } from '../api/types.js' */
/** @import { Play, Table } from '../game/screen.js' */
import { useEffect } from 'preact/hooks';
import { get } from '../api/client.js';
import { ActionBar } from '../game/action-bar.js';
import { sameMove } from '../game/draft.js';
import { Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { Felt, SendButton, useTableChoice } from './felt.js';

/** @param {{play: Play}} props An img cannot send a token, which a hand of cards needs. */
function Picture({ play: { feed, view, replay } }) {
  const query = { at: replay.past ? view.version : undefined, seat: feed.seat };
  const { value: address, error } = useLoad(
    async (signal) => URL.createObjectURL(await get(`${feed.path}/board.svg`, query, signal)),
    [view.version],
  );
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  if (!address) return html`<${Pending} error=${error} />`;
  return html`<img class="picture" src=${address} alt=${say.felt.picture} />`;
}

/** @param {{play: Play}} props */
function Stage({ play }) {
  const { chosen, choose, hint } = useTableChoice(
    play,
    /** @type {Move | null} */ (null),
    (move) => move,
  );
  return html`<${Felt} play=${play}>
      <${Picture} play=${play} />
      <div class="plates">
        ${play.moves.map(
          (move) =>
            html`<button class="plate" aria-pressed=${sameMove(move, chosen)} onClick=${() => choose(move)}>
              ${move.label}
            </button>`,
        )}
      </div>
    <//>
    <${ActionBar} play=${play} prompt=${say.unknownPhase} onHint=${hint}>
      <${SendButton} primary off=${!chosen} onPress=${() => chosen && play.send(chosen)}>${say.felt.playMove}<//>
    <//>`;
}

/** @type {Table} */
export const plain = { Stage };
