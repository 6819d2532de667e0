// Which version of a game is on the screen: the present, or an earlier one.
/** @import { View } from '../api/types.js' */
/** @import { GameFeed } from './feed.js' */
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { get, pause } from '../api/client.js';
import { useLoad } from '../ui/hooks.js';
import { prefersStillness } from '../ui/html.js';
import { complain } from '../ui/toast.js';

const STEP_MS = 700;

/** A slider that is being dragged would ask for every version on its way. */
const SETTLE_MS = 50;
const MAX_STEPS_TO_CATCH_UP = 24;

/** `unasked` is for the replay that shows others' moves as they come. */
const PRESENT = { at: Infinity, playing: false, unasked: false };

/** @typedef {ReturnType<typeof useReplay>} Replay */

/**
 * @param {GameFeed} feed
 * @param {View} game
 * @param {boolean} paced Whether others' moves are shown one by one. A bot's turn with dice or
 *   cards would otherwise be over, and off the table, before it was seen.
 */
export function useReplay(feed, game, paced) {
  const [{ at, playing, unasked }, setPosition] = useState(PRESENT);
  const shown = useRef(game);
  const past = at < game.version;
  const earlier = useLoad(
    async (signal) => {
      if (!past) return undefined;
      await pause(SETTLE_MS);
      return get(feed.path, { ...feed.query, at }, signal);
    },
    [past, at],
  );
  const stop = () => setPosition(PRESENT);
  /** @type {(version: number, play?: boolean) => void} */
  const seek = (version, play = false) =>
    version < game.version ? setPosition({ at: version, playing: play, unasked: false }) : stop();

  const before = shown.current.version;
  const missed = game.version - before;
  const pacing = paced && !game.entries && !prefersStillness() && at === Infinity;
  const known = useRef(game.version);
  const catchUp = pacing && known.current !== game.version && missed <= MAX_STEPS_TO_CATCH_UP;
  useLayoutEffect(() => {
    known.current = game.version;
    if (catchUp) setPosition({ at: before, playing: true, unasked: true });
  }, [game.version]);

  useEffect(() => {
    if (!playing || !earlier.fresh) return undefined;
    const timer = setTimeout(() => setPosition({ at: at + 1, playing, unasked }), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, earlier.fresh, at]);

  useLayoutEffect(() => {
    if (earlier.error) complain(earlier.error);
    if (earlier.error || !past) stop();
  }, [earlier.error, past]);

  if (!past && !catchUp) shown.current = game;
  else if (earlier.fresh && earlier.value?.state) shown.current = earlier.value;
  return {
    view: shown.current,
    past: past || catchUp,
    catchingUp: catchUp || (past && unasked),
    at: Math.min(at, game.version),
    playing,
    seek,
    stop,
  };
}
