// The guided game as the rest of the client knows it: which game it is, and who sits in it.
/** @import { View } from '../api/types.js' */
import { session } from '../api/session.js';
import { recall, remember } from '../api/storage.js';
import * as say from '../words/en.js';

export const [LEARNER, TEACHER] = [0, 1];

const key = () => `guide.${session.value?.name}`;

/** @returns {string | undefined} The id of the lesson that the player has begun in this browser. */
export const begunLesson = () => recall(key());

/** @param {string} id */
export const rememberLesson = (id) => remember(key(), id);

/**
 * The player holds both seats of a lesson. This shows the second as the teacher's.
 * @param {View} view
 * @returns {View}
 */
export function withTeacher(view) {
  const teacher = { player: say.guide.teacher, display_name: say.guide.teacher };
  return {
    ...view,
    you: [LEARNER],
    seats: view.seats.map((seat) => (seat.seat === TEACHER ? { ...seat, ...teacher } : seat)),
  };
}
