// Text that a player has typed and not yet sent. It outlasts its panel, its page and its tab.
import { useRef, useState } from 'preact/hooks';
import { session } from '../api/session.js';
import { recall, remember } from '../api/storage.js';

/**
 * @param {string} kind Such as "talk".
 * @param {string} game The game's id.
 */
export function useTyped(kind, game) {
  const key = `${kind}.${session.value?.name}.${game}`;
  const [text, show] = useState(() => /** @type {string | null} */ (recall(key)));
  const latest = useRef(text);
  return {
    /** Null if nothing is unsent. */
    text,
    /** @param {(text: string | null) => string | null} edit Is given the text as it stands by then. */
    change(edit) {
      latest.current = edit(latest.current);
      remember(key, latest.current);
      show(latest.current);
    },
  };
}
