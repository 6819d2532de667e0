// What is special about the turn on the board, and why a step of it is left out.
/** @import { Entry, GameEvent, View } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
import { eventsIn } from '../game/history.js';
import * as say from '../words/en.js';
import { squareKey } from './geometry.js';

const DRAGON_STEPS = 6;

/** Features that take no follower. */
const NO_FOLLOWERS = ['river_system', 'temple', 'garden', 'tower'];

/** @param {GameEvent} event */
const earnsTile = ({ type, wall_tile }) =>
  type in say.announcements.extraTiles && (!wall_tile || wall_tile === 'second_turn');

/** @param {Entry[]} entries What earned the tile that is about to be laid, if anything did. */
function extraTile(entries) {
  const event = eventsIn(entries).findLast((one) => one.type === 'place_tile' || earnsTile(one));
  return event && say.announcements.extraTiles[event.type];
}

/** @param {View} view */
function nearTheEnd({ state, seats, turn }) {
  if (turn?.phase !== 'tile') return undefined;
  const held = (state.hands ?? []).flat().length;
  const toCome = state.tiles_left + held - (state.drawn ? 0 : 1);
  if (toCome <= 0) return say.announcements.lastTile;
  return toCome < seats.length && say.announcements.lastRound;
}

/** @param {View} view A walk's list begins with the square that it started from. */
function stepCount({ state }) {
  if (state.dragon_walk?.length) return say.announcements.dragon(state.dragon_walk.length);
  if (state.ark_walk?.length) return say.announcements.ark(state.ark_walk.length);
  return state.round_left > 0 && say.announcements.walls(state.round_left);
}

/** @type {(play: Play, draft: Draft) => string[]} The powers of the tile in play. */
function powers({ box }, { view: { state, turn }, chosen }) {
  const id = turn?.phase === 'figure' ? state.tiles.at(-1).tile : (chosen?.tile ?? state.drawn);
  const tile = box.tiles.get(id);
  const marks = tile ? [tile, ...tile.segments].flatMap((part) => part.marks) : [];
  return marks.map((mark) => say.announcements.marks[mark]);
}

/** @type {(play: Play, draft: Draft) => string[]} */
export function announcementsFor(play, draft) {
  const { view, ending } = draft;
  const earned = eventsIn(ending?.view?.entries ?? []).map(
    ({ type }) => say.announcements.earned[type],
  );
  const extra = play.view.turn?.phase === 'tile' && extraTile(play.entries);
  const all = [stepCount(view), extra, nearTheEnd(view), ...powers(play, draft), ...earned];
  return [...new Set(all.filter((text) => typeof text === 'string'))];
}

/** @param {View} view */
const hasFollowers = ({ state, turn }) => state.supply[turn?.seat ?? 0].follower > 0;

/** @param {View} view A position in the figure phase, in which no figure can be placed. */
function whyNoFigure(view) {
  /** @type {{tiles: any[], figures: any[]}} */
  const { tiles, figures } = view.state;
  const laid = squareKey(tiles.at(-1));
  if (!hasFollowers(view)) return say.skipped.noFollowers;
  if (figures.some((one) => one.figure === 'dragon' && squareKey(one) === laid))
    return say.skipped.dragon;
  if (view.ruleset === 'city') return say.skipped.occupiedOrFinished;
  // A guided game leaves out moves that the rules allow, so the claim is checked.
  const free = view.features?.some(
    ({ type, holders, segments }) =>
      !holders.length && !NO_FOLLOWERS.includes(type) && segments.map(squareKey).includes(laid),
  );
  return free ? undefined : say.skipped.occupied;
}

/**
 * A figure phase that cannot be passed, as with a princess, asks for something else instead.
 * @param {View} [view]
 */
function lacksFigureMove(view) {
  const types = view?.turn?.moves?.map(({ type }) => type) ?? [];
  return (
    view?.turn?.phase === 'figure' && types.includes('pass') && !types.includes('place_figure')
  );
}

/**
 * Why the drafted turn leaves out a step that players expect, if it does.
 * @param {Draft} draft
 */
export function skippedStep({ view, chosen, outcome }) {
  const bare = [outcome?.skipped, !chosen ? view : undefined].find(lacksFigureMove);
  if (bare) return whyNoFigure(bare);
  const after = outcome?.view;
  if (!after) return undefined;
  if (chosen?.type === 'build_wall' && after.turn?.phase !== 'guard') {
    const { follower } = after.state.supply[view.turn?.seat ?? 0];
    return follower > 0 ? say.skipped.noGuard : say.skipped.noFollowers;
  }
  const stopsEarly =
    view.state.dragon_walk?.length < DRAGON_STEPS && after.turn?.phase !== 'dragon';
  return chosen?.type === 'move_dragon' && stopsEarly ? say.skipped.deadEnd : undefined;
}
