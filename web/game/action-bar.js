// The bar under the table: what to do now, or else what is going on.
/** @import { Children } from '../ui/html.js' */
/** @import { Play } from './screen.js' */
import { inbox } from '../api/inbox.js';
import { Button, IconButton, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { Emblem } from '../ui/pieces.js';
import { useStore } from '../ui/store.js';
import { seatName, verdict } from '../ui/words.js';
import { ForkButton } from './results.js';
import { TimeLeft } from './seats.js';

/** @param {{play: Play}} props */
function NextGame({ play }) {
  const next = useStore(inbox).find(({ id }) => id !== play.game.id);
  return (
    next &&
    html`<a class="button primary" href="/games/${next.id}">Next game<${Icon} name="next" /></a>`
  );
}

/** @param {{play: Play}} props */
function Rewind({ play }) {
  const { game, entries, replay } = play;
  const first = (entries.find(({ kind }) => kind === 'start') ?? entries[0])?.version ?? 1;
  const toggle = () => replay.seek(replay.past ? replay.at : first, !replay.playing);
  const over = game.status === 'finished';
  return html`<div class="prompt">
      <${IconButton} icon=${replay.playing ? 'pause' : 'play'}
        label=${replay.playing ? 'Pause' : 'Play the replay'} onClick=${toggle} />
      <input type="range" aria-label="Replay" min=${first} max=${game.version} value=${replay.at}
        onInput=${onValue((version) => replay.seek(Number(version)))} />
      ${!replay.past && html`<b role="status">${verdict(game)}</b>`}
    </div>
    <div class="buttons">
      ${over && html`<${ForkButton} game=${game} at=${replay.past ? replay.at : undefined} />`}
      ${
        replay.past
          ? html`<button onClick=${replay.stop}>${over ? 'To the end' : 'Skip to now'}</button>`
          : html`<${NextGame} play=${play} />`
      }
    </div>`;
}

/** @param {{play: Play, picture?: Children}} props */
function Waiting({ play, picture }) {
  const { turn } = play.view;
  const { catchingUp, stop } = play.replay;
  if (!turn) return null;
  return html`<div class="prompt">
      ${picture || html`<${Emblem} seat=${turn.seat} />`}
      <p role="status">
        <b>Waiting for <bdi>${seatName(play.game, turn.seat)}</bdi></b>
        <small>${!play.game.you.length && 'You are watching. '}<${TimeLeft} turn=${turn} /></small>
      </p>
    </div>
    <div class="buttons">
      ${catchingUp ? html`<button onClick=${stop}>Skip</button>` : html`<${NextGame} play=${play} />`}
    </div>`;
}

/**
 * @param {object} props
 * @param {Play} props.play
 * @param {Children} props.prompt
 * @param {Children} [props.detail]
 * @param {Children} [props.picture]
 * @param {() => unknown} [props.onHint]
 * @param {(() => void) | false} [props.onTakeBack] Stands in place of undo, while there is a draft.
 * @param {Children} props.children The buttons that move.
 */
function Acting({ play, prompt, detail, picture, onHint = play.hint, onTakeBack, children }) {
  const { game, feed, sending } = play;
  const undo = game.turn?.can_undo && (() => feed.act(`undo?version=${game.version}`));
  const who =
    game.you.length > 1 && game.turn && html`<bdi>${seatName(game, game.turn.seat)}</bdi>: `;
  return html`<div class="prompt">
      ${picture}
      <p role="status">
        <b>${sending ? 'Sending your move…' : html`${who}${prompt}`}</b>
        <small>${detail || html`<${TimeLeft} turn=${game.turn} />`}</small>
      </p>
      ${
        game.hints &&
        html`<${Button} class="square" icon="hint" aria-label="Hint" title="Hint" onPress=${onHint} />`
      }
    </div>
    <div class="buttons" inert=${sending}>
      ${
        (onTakeBack || undo) &&
        html`<${Button} icon="undo" onPress=${onTakeBack || undo}>${onTakeBack ? 'Take back' : 'Undo'}<//>`
      }
      ${children}
    </div>`;
}

/** @param {Parameters<typeof Acting>[0]} props */
export function ActionBar(props) {
  const { acting, game, replay } = props.play;
  const rewinding = !replay.catchingUp && (replay.past || game.status === 'finished');
  const idle = rewinding ? Rewind : Waiting;
  return html`<section class="action-bar ${acting ? 'acting' : ''}" aria-label="Your move">
    <${acting ? Acting : idle} ...${props} />
  </section>`;
}
