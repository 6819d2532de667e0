// One reviewed turn on the table: the turn that was played, or the better one.
/** @import { View } from '../api/types.js' */
/** @import { GameFeed } from '../game/feed.js' */
/** @import { Replay } from '../game/replay.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { ReviewedTurn } from './types.js' */
import { useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { playOnAgainstBots } from '../game/fork.js';
import { moveSentence } from '../game/sentences.js';
import { Button } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { Emblem } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { whyBetter } from './reasons.js';

/**
 * @typedef {'played' | 'best'} Side
 * @typedef {ReviewedTurn & {name: string}} NamedTurn
 * @typedef {ReturnType<typeof useStudy>} Study
 */

/** @type {Side[]} */
const SIDES = ['played', 'best'];

/**
 * A turn is studied for as long as the replay stands at the position before it.
 * @param {GameFeed} feed
 * @param {Replay} replay
 */
export function useStudy(feed, replay) {
  const [chosen, choose] = useState(/** @type {NamedTurn | undefined} */ (undefined));
  const [side, show] = useState(/** @type {Side} */ ('best'));
  const turn = chosen && replay.at === chosen.version - 1 && !replay.playing ? chosen : undefined;
  const { value, error, fresh } = useLoad(
    (signal) =>
      turn &&
      Promise.all(
        SIDES.map((one) =>
          get(`${feed.path}/review/${turn.version}/${one}`, { include: 'features' }, signal),
        ),
      ),
    [turn],
  );
  /** @type {View[] | undefined} */
  const after = fresh ? value : undefined;
  return {
    turn,
    side,
    show,
    /** The position after the turn that is shown. */
    view: after?.[SIDES.indexOf(side)],
    reason: turn && after ? whyBetter(after[0], after[1], turn.seat) : error?.message,
    /** @param {NamedTurn} [next] */
    choose(next) {
      choose(next);
      show('best');
    },
  };
}

/** @param {{play: Play}} props It stands in for the action bar's usual contents. */
export function StudyBar({ play: { game, box, replay, study, panel } }) {
  const { turn, side, show, reason } = study;
  if (!turn) return null;
  // A board draws the turn. Dice and cards stay as they were before it, so it is put in words.
  const inWords = !box.has_tiles && replay.view.version === turn.version - 1;
  function close() {
    study.choose();
    replay.stop();
    panel.choose('review');
  }
  return html`<div class="prompt">
      <p role="status">
        <b><${Emblem} seat=${turn.seat} />${say.review.turn(turn.name, turn.loss)}</b>
        ${inWords && html`<span class="line">${say.review.moves(turn[side].map((move) => moveSentence(replay.view, move)))}</span>`}
        <small>${reason}</small>
      </p>
    </div>
    <div class="buttons study">
      <button class="lesser" onClick=${close}><${Icon} name="back" />${say.review.back}</button>
      ${SIDES.map(
        (one) =>
          html`<button aria-pressed=${one === side} onClick=${() => show(one)}>${say.review.sides[one]}</button>`,
      )}
      <${Button} onPress=${() => playOnAgainstBots(game, turn.version - 1, turn.seat)}>${say.review.tryAgain}<//>
    </div>`;
}
