// The bar under the table: what to do now, or else what is going on.
/** @import { Children } from '../ui/html.js' */
/** @import { Play } from './screen.js' */
import { inbox } from '../api/inbox.js';
import { StudyBar } from '../review/study.js';
import { Button, IconButton, onValue } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { PlayOnButton } from './fork.js';
import { startVersion } from './history.js';
import { RematchButton } from './rematch.js';
import { entrySentences } from './sentences.js';
import { TakebackButton } from './takeback.js';
import { verdict } from './verdict.js';

/**
 * @typedef {object} BarProps
 * @property {Play} play
 * @property {Children} prompt
 * @property {Children} [detail] A line under the prompt.
 * @property {Children} [picture]
 * @property {Children} [announcement] A line above the prompt, which those who wait see too.
 * @property {Children} [tools] A row between the prompt and the buttons.
 * @property {Children} [back] The first button, in place of Undo.
 * @property {{detail?: Children, buttons?: Children}} [waiting] For a player who is not to move.
 * @property {(() => unknown) | false} [onHint]
 * @property {Children} children The buttons that move.
 */

/** @param {{play: Play}} props */
function NextGame({ play }) {
  const next = useStore(inbox).find(({ id }) => id !== play.game.id);
  return (
    next &&
    html`<a class="button primary" href="/games/${next.id}">${say.bar.nextGame}<${Icon} name="next" /></a>`
  );
}

/** @param {{play: Play, first: number}} props Which earlier position is on the table. */
function Moment({ play: { game, entries, replay }, first }) {
  const entry = entries.findLast(({ version }) => version <= replay.at);
  const sentence = entry && (entrySentences(game, entry)[0]?.text ?? '');
  return html`<b>${say.rewind.position(replay.at - first, game.version - first)}</b>
    <small>${entry && say.rewind.moment(entry.time, sentence ?? '')}</small>`;
}

/** @param {{play: Play}} props */
function Rewind({ play }) {
  const { game, entries, replay } = play;
  const first = startVersion(entries);
  const toggle = () => replay.seek(replay.past ? replay.at : first, !replay.playing);
  const over = game.status === 'finished';
  return html`<p class="moment" role="status">
      ${replay.past ? html`<${Moment} play=${play} first=${first} />` : html`<b>${verdict(game)}</b>`}
    </p>
    <div class="slider">
      <${IconButton} icon=${replay.playing ? 'pause' : 'play'}
        label=${replay.playing ? say.rewind.pause : say.rewind.play} onClick=${toggle} />
      <input type="range" aria-label=${say.rewind.slider} min=${first} max=${game.version} value=${replay.at}
        onInput=${onValue((version) => replay.seek(Number(version)))} />
    </div>
    <div class="buttons">
      ${
        replay.past
          ? html`${over && html`<${PlayOnButton} game=${game} view=${replay.view} />`}
            <button onClick=${replay.stop}>${over ? say.rewind.toEnd : say.rewind.toNow}</button>`
          : html`${over && html`<${RematchButton} play=${play} />`}<${NextGame} play=${play} />`
      }
    </div>`;
}

/** @param {BarProps} props */
function Waiting({ play, picture, waiting }) {
  const { turn } = play.view;
  const { catchingUp, stop } = play.replay;
  if (!turn) return null;
  return html`<div class="prompt">
      ${picture || html`<${Emblem} seat=${turn.seat} />`}
      <p role="status">
        <b>${say.bar.waitingFor(seatName(play.game, turn.seat))}</b>
        <small>${play.game.you.length ? waiting?.detail : say.bar.watching}</small>
      </p>
    </div>
    <div class="buttons">
      ${
        catchingUp
          ? html`<button onClick=${stop}>${say.bar.skip}</button>`
          : html`<${TakebackButton} class="lesser" play=${play} />${waiting?.buttons}<${NextGame} play=${play} />`
      }
    </div>`;
}

/** @param {{play: Play}} props Takes back the last saved step of the present turn. */
export const UndoButton = ({ play: { game, feed } }) =>
  game.turn?.can_undo &&
  html`<${Button} class="lesser" icon="undo" onPress=${() => feed.act(`undo?version=${game.version}`)}>
    ${say.bar.undo}
  <//>`;

/** @param {BarProps} props */
function Acting({ play, prompt, detail, picture, tools, back, onHint = play.hint, children }) {
  const { game, sending } = play;
  const who =
    game.you.length > 1 &&
    game.turn &&
    html`<${Emblem} seat=${game.turn.seat} />
      <bdi class="wordy">${say.bar.seatToMove(seatName(game, game.turn.seat))}</bdi>${' '}`;
  return html`<div class="prompt">
      ${picture}
      <p role="status">
        <b>${sending ? say.bar.sending : html`${who}${prompt}`}</b>
        <small>${detail}</small>
      </p>
      ${
        game.hints &&
        onHint &&
        html`<${Button} class="square" icon="hint" aria-label=${say.bar.hint} title=${say.bar.hint} onPress=${onHint} />`
      }
    </div>
    ${tools}
    <div class="buttons" inert=${sending}>${back ?? html`<${UndoButton} play=${play} />`}${children}</div>`;
}

/** @param {BarProps} props */
export function ActionBar(props) {
  const { acting, game, replay, study } = props.play;
  const rewinding = !replay.catchingUp && (replay.past || game.status !== 'active');
  const idle = study.turn ? StudyBar : rewinding ? Rewind : Waiting;
  return html`<section class="action-bar ${acting ? 'acting' : ''}" aria-label=${say.bar.label}>
    <p class="announcement" role="status">${!rewinding && props.announcement}</p>
    <${acting ? Acting : idle} ...${props} />
  </section>`;
}
