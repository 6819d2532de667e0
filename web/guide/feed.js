// The guided game is an ordinary game in which one player holds both seats. This feed shows it as a
// game against the teacher, in which the learner's only legal move is the lesson's.
/** @import { Move, View } from '../api/types.js' */
import { sameMove } from '../game/draft.js';
import { GameFeed } from '../game/feed.js';
import * as say from '../words/en.js';
import { movesDue } from './course.js';
import { LEARNER, withTeacher } from './lesson.js';

/**
 * @param {View} view
 * @returns {View}
 */
function asLesson(view) {
  const due = movesDue(view)?.[0];
  const mine = view.turn?.seat === LEARNER;
  const moves = view.turn?.moves?.filter((move) => mine && (!due || sameMove(move, due)));
  return {
    ...withTeacher(view),
    can_take_back: false,
    turn: view.turn && { ...view.turn, mine, moves, can_undo: false },
  };
}

export class GuidedFeed extends GameFeed {
  /** @param {View} game */
  accept(game) {
    return super.accept(asLesson(game));
  }

  /**
   * The board previews a tile on an unmarked square to learn why it cannot go there.
   * @param {Move[]} moves
   */
  async preview(moves) {
    const due = this.value.game && movesDue(this.value.game)?.[0];
    const view = await super.preview(moves);
    if (due && !sameMove(moves[0], due)) throw new Error(say.guide.notThisSquare);
    return asLesson(view);
  }
}
