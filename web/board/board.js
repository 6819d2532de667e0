// The board of any tile game, with the turn that is being drafted on it.
/** @import { Entry, Point } from '../api/types.js' */
/** @import { Children } from '../ui/html.js' */
/** @import { Atlas, Place } from './atlas.js' */
/** @import { Bounds } from './geometry.js' */
/** @import { Target } from './tools.js' */
/** @import { Parts } from './turn-bar.js' */
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { moveSentence } from '../game/sentences.js';
import { useLoad } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { Store, useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { Camera } from './camera.js';
import { Arrivals, Departures, latestPlace, RisingPoints, ScoredAtOnce, Trail } from './changes.js';
import { FeatureNote, Glow } from './features.js';
import { boundsOf, distance, middleOf, squareAt, squareKey } from './geometry.js';
import { Land } from './land.js';
import { LiftedPiece, LiftedTile, StandingPieces } from './lifted.js';
import { Cross, whyNotHere } from './misfit.js';
import { Pointers } from './pointers.js';
import { RING_RADIUS, Targets } from './targets.js';
import { Viewport } from './viewport.js';

/** How far from a small target a finger may land. */
const SLACK_PX = 26;

/** Keeps the keyboard's place from under what floats over the board. */
const FOCUS_MARGIN_PX = 70;

/** How many squares round a reviewed turn are shown, so that its features are in sight. */
const STUDIED_MARGIN = 2.3;

/**
 * What the player points at, here or in the panel of tiles: a segment, or an empty square.
 * `afar` asks the board to bring it into sight.
 */
export const pointedAt = new Store(
  /** @type {(Place & {afar?: boolean}) | undefined} */ (undefined),
);

/**
 * There is no shot if none of the moves has a place.
 * @param {Entry[]} entries The moves of one turn.
 * @param {Bounds} board The shot keeps within it, to show land and not the bare table.
 */
function shotOfTurn(entries, board) {
  const places = /** @type {any[]} */ (
    entries.map(({ move }) => move).filter((move) => move?.x !== undefined)
  );
  if (!places.length) return undefined;
  const { left, top, right, bottom } = boundsOf(places, STUDIED_MARGIN);
  const x = Math.max(0, board.left - left) - Math.max(0, right - board.right);
  const y = Math.max(0, board.top - top) - Math.max(0, bottom - board.bottom);
  const bounds = { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
  return { closeUp: true, bounds, needed: bounds, centre: middleOf(places[0]) };
}

/**
 * Looks at the whole board, and closely at the targets of any move but laying a tile. What must be
 * in sight is the targets, or else the place of the last move. A review looks closely at its turn.
 * @param {Camera} camera
 * @param {Parts} parts
 * @param {Entry[]} entries
 */
function useFraming(camera, { play, atlas, draft, picking: { tool, targets, opened } }, entries) {
  const { state } = atlas.view;
  const bounds = useMemo(
    () =>
      state.ground ? boundsOf([...state.ground, ...state.tiles], 0.1) : boundsOf(state.tiles, 1.05),
    [state.tiles.length],
  );
  const closeUp = !!tool && !('rotation' in tool.sample);
  const last = (closeUp || draft.depth ? state.tiles.at(-1) : latestPlace(entries)) ?? {
    x: 0,
    y: 0,
  };
  const wanted = targets.filter(({ closed }) => !opened || !closed);
  const places = wanted.length ? wanted.map(({ place }) => place) : [last];
  const needed = boundsOf(places, closeUp ? (wanted[0]?.whole ? 0.6 : 0.3) : 0);
  const away = (/** @type {Target} */ { point }) => distance(point, middleOf(last));
  const centre = wanted.toSorted((a, b) => away(a) - away(b))[0]?.point ?? middleOf(last);
  const shot = (play.study.view && shotOfTurn(entries, bounds)) ?? {
    closeUp,
    bounds: closeUp ? needed : bounds,
    needed,
    centre,
  };
  useLayoutEffect(() => camera.frame(shot), [JSON.stringify(shot)]);
  return bounds;
}

/** @param {{camera: Camera, about: Point, children: Children}} props It keeps clear of its subject. */
function Note({ camera, about, children }) {
  const { transform, height } = useStore(camera);
  const below = transform.applyY(middleOf(about).y) < height / 2;
  return html`<p class=${classes('board-note', below && 'below')} role="status">${children}</p>`;
}

/**
 * Why the tile in hand cannot go on the empty square that the player has tapped.
 * @param {Parts} parts
 * @param {Place} [square]
 */
function useMisfit({ play, atlas, picking: { tool } }, square) {
  const asks = square && tool && 'rotation' in tool.sample && !atlas.tileAt(square);
  const { value, error, fresh } = useLoad(
    () => (asks ? whyNotHere(play.feed, atlas, tool.sample, square) : undefined),
    [square, tool?.key],
  );
  return asks && fresh ? (value ?? error?.message) : undefined;
}

/** @type {(atlas: Atlas, a?: Place, b?: Place) => boolean} */
const sameSegment = (atlas, a, b) =>
  !!a && !!b && squareKey(a) === squareKey(b) && atlas.segmentOf(a) === atlas.segmentOf(b);

/**
 * What a finger, a mouse and the keyboard do on the board.
 * @param {Parts} parts
 * @param {Camera} camera
 */
const handlersFor = ({ play, atlas, picking: { targets, pick } }, camera) => ({
  /** @param {Point} [point] */
  hover(point) {
    const place = point && atlas.placeAt(point);
    const before = pointedAt.value;
    const sameVacancy =
      point && before && !place && squareKey(before) === squareKey(squareAt(point));
    if (!sameVacancy && !sameSegment(atlas, place, before)) pointedAt.set(place);
  },
  /** @param {Point} point */
  tap(point) {
    const place = atlas.placeAt(point);
    const reach = Math.max(SLACK_PX / camera.value.transform.k, RING_RADIUS);
    const [near] = targets
      .filter((target) => !target.whole && distance(target.point, point) < reach)
      .sort((a, b) => distance(a.point, point) - distance(b.point, point));
    const target = near ?? targets.find((one) => sameSegment(atlas, one.place, place));
    if (target) return pick(target);
    if (place) play.feed.wantFeatures();
    pointedAt.set(place ?? squareAt(point));
  },
  /** @param {Target} target */
  focus(target) {
    camera.reveal(target.point, FOCUS_MARGIN_PX);
    if (target.place.spot) pointedAt.set(target.place);
  },
});

/**
 * The entries that have led to the position, and the versions after which their changes are
 * marked. Figures that went home in the player's own last move are marked too. In a replay, it is
 * the last move that is marked, and in a review the turn that is studied.
 * @param {Parts['play']} play
 * @param {import('../api/types.js').View} view
 */
function recentEntries({ entries: all, since, replay, study }, { version: shown }) {
  if (study.view) return { entries: study.view.entries ?? [], since: -1, departedSince: -1 };
  const entries = all.filter(({ version }) => version <= shown);
  if (!replay.past) return { entries, since, departedSince: since };
  return { entries, since: Math.min(since, shown - 1), departedSince: shown };
}

/** @param {Parts & {children?: Children}} props The children lie on the land, in its units. */
export function Board({ children, ...parts }) {
  const { play, draft, atlas, picking } = parts;
  const { view } = atlas;
  const { state } = view;
  const { targets, picked, pick } = picking;
  const [camera] = useState(() => new Camera());
  const { entries, since, departedSince } = recentEntries(play, view);
  const bounds = useFraming(camera, parts, entries);
  const pointed = useStore(pointedAt);
  const lit = pointed ?? (picked && { ...picked.place, figure: draft.chosen?.figure });
  const feature = lit && atlas.featureAt(lit);
  const misfit = useMisfit(parts, pointed);
  const [opened] = useState(view.version);
  useEffect(() => pointedAt.set(undefined), [view.version, draft.depth, draft.chosen]);
  useEffect(() => picked && camera.reveal(picked.point), [picked]);
  useEffect(() => void (pointed?.afar && camera.reveal(middleOf(pointed))), [pointed]);

  const drafted = (draft.outcome ?? draft.steps.at(-1))?.view?.entries ?? [];
  const { hover, tap, focus } = handlersFor(parts, camera);
  /** @type {(target: Target, index: number) => string} */
  const labelOf = ({ closed, moves }, index) =>
    say.board.target(
      closed ? say.board.lookCloser : moveSentence(view, moves[0]),
      index + 1,
      targets.length,
    );

  return html`<${Viewport} camera=${camera} bounds=${bounds} label=${say.board.label(state.tiles.length)}
      onTap=${tap} onPoint=${hover}
      land=${html`<${Land} camera=${camera} ruleset=${view.ruleset} tiles=${state.tiles} ground=${state.ground} />`}>
      <g class="scenery" aria-hidden="true">
        <${Glow} atlas=${atlas} feature=${feature} />
        <${Arrivals} atlas=${atlas} entries=${entries} since=${since} />
        ${children}
        <${LiftedTile} atlas=${atlas} move=${draft.chosen} />
        <${Trail} squares=${state.dragon_walk ?? state.ark_walk} />
        <${StandingPieces} atlas=${atlas} move=${draft.chosen} />
        ${misfit && html`<${Cross} square=${pointed} />`}
      </g>
      <${Targets} targets=${targets} picked=${picked} labelOf=${labelOf} onPick=${pick} onFocus=${focus} />
      <g class="scenery" aria-hidden="true">
        <${LiftedPiece} atlas=${atlas} draft=${draft} target=${picked} />
        ${play.study.view && html`<${ScoredAtOnce} atlas=${atlas} entries=${entries} />`}
        <${Departures} atlas=${atlas} entries=${[...entries.filter(({ version }) => version >= departedSince), ...drafted]} />
        <${RisingPoints} entries=${entries.filter(({ version }) => version > Math.min(opened, play.since))} />
      </g>
    <//>
    <${Pointers} camera=${camera} targets=${targets.filter(({ closed }) => !closed || !picking.opened)} />
    ${
      pointed &&
      (misfit || feature) &&
      html`<${Note} camera=${camera} about=${pointed}>
        ${misfit ?? html`<${FeatureNote} view=${view} feature=${feature} />`}
      <//>`
    }`;
}
