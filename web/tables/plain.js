// The table for a ruleset that this client does not know: the server's picture and labelled moves.
/** @import { Play, Table } from '../game/screen.js' */
import { useEffect } from 'preact/hooks';
import { get } from '../api/client.js';
import { ActionBar } from '../game/action-bar.js';
import { Button, Pending } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { withNames } from '../ui/words.js';
import { Felt } from './felt.js';

/** @param {{play: Play}} props An img cannot send a token, which a hand of cards needs. */
function Picture({ play: { feed, view, replay } }) {
  const query = { at: replay.past ? view.version : undefined };
  const { value: address, error } = useLoad(
    async (signal) => URL.createObjectURL(await get(`${feed.path}/board.svg`, query, signal)),
    [view.version],
  );
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  if (!address) return html`<${Pending} error=${error} />`;
  return html`<img class="picture" src=${address} alt="The table. The log tells what is on it." />`;
}

/** @param {{play: Play}} props */
const Stage = ({ play }) =>
  html`<${Felt} play=${play}><${Picture} play=${play} /><//>
    <${ActionBar} play=${play} prompt="Choose a move">
      <div class="move-list">
        ${play.moves.map(
          (move) =>
            html`<${Button} onPress=${() => play.send(move)}>${withNames(play.game, move.label)}<//>`,
        )}
      </div>
    <//>`;

/** @type {Table} */
export const plain = { Stage };
