// The board of any tile game, with the turn that is being drafted on it.
/** @import { Move, Point, View } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Atlas, Place } from './atlas.js' */
/** @import { Picking } from './picking.js' */
/** @import { Target } from './tools.js' */
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { html } from '../ui/html.js';
import { Store, useStore } from '../ui/store.js';
import { counted, withNames } from '../ui/words.js';
import { Camera } from './camera.js';
import { Figures, Walls } from './figures.js';
import { boundsOf, cornerOf, distance, squareKey } from './geometry.js';
import { Land, TileImage } from './land.js';
import { FeatureNote, FreshTiles, Glow, RisingPoints, Trail } from './marks.js';
import { RING_RADIUS, Targets } from './targets.js';
import { Viewport } from './viewport.js';

/** How far from a small target a finger may land. */
const SLACK_PX = 26;

/** Keeps the keyboard's place from under what floats over the board. */
const FOCUS_MARGIN_PX = 110;

/** The segment that the player points at, here or in the panel of tiles. */
export const pointedAt = new Store(/** @type {Place | undefined} */ (undefined));

/**
 * Looks at the whole board, and closely at the targets of any move but laying a tile.
 * @param {Camera} camera
 * @param {any} state
 * @param {Picking} picking
 */
function useFraming(camera, state, { tool, targets }) {
  const bounds = useMemo(
    () =>
      state.ground ? boundsOf([...state.ground, ...state.tiles], 0.3) : boundsOf(state.tiles, 1.05),
    [state.tiles.length],
  );
  const closeUp = !!tool && !('rotation' in tool.sample);
  const last = cornerOf(state.tiles.at(-1) ?? { x: 0, y: 0 });
  const nearest = targets.toSorted((a, b) => distance(a.point, last) - distance(b.point, last))[0];
  const shot = {
    closeUp,
    bounds: closeUp
      ? boundsOf(
          targets.map(({ place }) => place),
          targets[0].whole ? 1 : 0.4,
        )
      : bounds,
    centre: nearest?.point ?? last,
  };
  useLayoutEffect(() => camera.frame(shot), [JSON.stringify(shot)]);
  return bounds;
}

/** @param {{view: View, move: Move | null}} props The tile that the chosen move would lay. */
const LiftedTile = ({ view, move }) =>
  move?.rotation !== undefined &&
  html`<${TileImage} ruleset=${view.ruleset} laid=${{ tile: view.state.drawn, ...move }} />`;

/** @param {{atlas: Atlas, move: Move | null, target?: Target}} props Likewise for a figure. */
const LiftedFigure = ({ atlas, move, target }) =>
  move?.figure &&
  target &&
  html`<${Figures} atlas=${atlas} figures=${[{ ...target.place, figure: move.figure, seat: atlas.view.turn?.seat }]} />`;

/** @param {{play: Play, draft: Draft, atlas: Atlas, picking: Picking}} props */
export function Board({ play, draft, atlas, picking }) {
  const { view } = atlas;
  const { state } = view;
  const { targets, picked, pick } = picking;
  const [camera] = useState(() => new Camera());
  const bounds = useFraming(camera, state, picking);
  const pointed = useStore(pointedAt) ?? picked?.place;
  const feature = pointed && atlas.featureAt(pointed);
  const entries = play.entries.filter(({ version }) => version <= view.version);
  const [opened] = useState(view.version);
  useEffect(() => pointedAt.set(undefined), [view.version, draft.depth, picked]);
  useEffect(() => picked && camera.reveal(picked.point), [picked]);

  /** @type {(a?: Place, b?: Place) => boolean} */
  const sameSegment = (a, b) =>
    !!a && !!b && squareKey(a) === squareKey(b) && atlas.segmentOf(a) === atlas.segmentOf(b);

  /** @param {Point} [point] */
  function pointAt(point) {
    const place = point && atlas.placeAt(point);
    if (!sameSegment(place, pointedAt.value)) pointedAt.set(place);
  }

  /** @param {Point} point */
  function tap(point) {
    const place = atlas.placeAt(point);
    const reach = Math.max(SLACK_PX / camera.value.transform.k, RING_RADIUS);
    const [near] = targets
      .filter((target) => !target.whole && distance(target.point, point) < reach)
      .sort((a, b) => distance(a.point, point) - distance(b.point, point));
    const target = near ?? targets.find((one) => sameSegment(one.place, place));
    if (target) return pick(target);
    if (place) play.feed.wantFeatures();
    pointedAt.set(place);
  }

  /** @param {Target} target */
  function focus(target) {
    camera.reveal(target.point, FOCUS_MARGIN_PX);
    pointedAt.set(target.place);
  }

  /** @param {Target} target */
  const labelOf = (target) => {
    const move =
      target.moves.find(({ rotation }) => rotation === draft.chosen?.rotation) ?? target.moves[0];
    return withNames(view, move.label);
  };

  const label = `The board, with ${counted(state.tiles.length, 'tile')}. Arrows pan, plus and minus zoom.`;
  return html`<${Viewport} camera=${camera} bounds=${bounds} label=${label} onTap=${tap} onPoint=${pointAt}
      land=${html`<${Land} camera=${camera} ruleset=${view.ruleset} tiles=${state.tiles} ground=${state.ground} />`}>
      <g class="scenery" aria-hidden="true">
        <${Glow} atlas=${atlas} feature=${feature} />
        <${FreshTiles} entries=${entries} since=${play.since} />
        <${LiftedTile} view=${view} move=${draft.chosen} />
        <${Walls} atlas=${atlas} walls=${state.walls} />
        <${Trail} squares=${state.dragon_walk ?? state.ark_walk} />
        <${Figures} atlas=${atlas} figures=${state.figures} />
      </g>
      <${Targets} targets=${targets} picked=${picked} labelOf=${labelOf} onPick=${pick} onFocus=${focus} />
      <g class="scenery" aria-hidden="true">
        <${LiftedFigure} atlas=${atlas} move=${draft.chosen} target=${picked} />
        <${RisingPoints} entries=${entries.filter(({ version }) => version > Math.min(opened, play.since))} />
      </g>
    <//>
    ${feature && html`<p class="feature-note"><${FeatureNote} view=${view} feature=${feature} /></p>`}`;
}
