// Where things are on a board: from the API's squares and spots to points, and back.
/** @import { Feature, LaidTile, Point, Segment, Tile, View } from '../api/types.js' */
import { distance, RIM, SIZE, squareAt, squareKey, turned, unturnedSpot } from './geometry.js';

/** @typedef {Point & {spot?: string, segment?: number, side?: string, corner?: string, figure?: string}} Place */

export const LINE_WIDTH = 15;
const FIGURE_RADIUS = 15;
const MIDDLE = { x: SIZE / 2, y: SIZE / 2 };
const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d')
);
probe.lineWidth = LINE_WIDTH;

/**
 * The outlines of segments overlap. Lines lie on top, and fields and their like, which have only
 * half-edges, lie under all else.
 * @param {Segment} segment
 */
export const layerOf = ({ form, at }) => (form === 'line' ? 2 : Number(at[0]?.length !== 3));

/** @type {(segment: Segment, point: Point) => boolean} */
const covers = ({ form, path }, { x, y }) =>
  probe[form === 'line' ? 'isPointInStroke' : 'isPointInPath'](new Path2D(path), x, y);

/** @param {Feature[]} features */
function featuresBySegment(features) {
  /** @type {Map<string, Feature[]>} */
  const found = new Map();
  for (const feature of features) {
    for (const part of feature.segments) {
      const key = `${squareKey(part)},${part.segment}`;
      found.set(key, [...(found.get(key) ?? []), feature]);
    }
  }
  return found;
}

export class Atlas {
  /** @type {Map<string, Feature[]> | undefined} */
  #features;

  /**
   * @param {View} view
   * @param {Map<string, Tile>} kinds
   */
  constructor(view, kinds) {
    this.view = view;
    this.kinds = kinds;
    /** @type {Map<string, LaidTile>} */
    this.squares = new Map(
      view.state.tiles.map((/** @type {LaidTile} */ laid) => [squareKey(laid), laid]),
    );
  }

  /** @param {Point} square */
  tileAt(square) {
    const laid = this.squares.get(squareKey(square));
    const kind = laid && this.kinds.get(laid.tile);
    return kind && { ...kind, rotation: laid.rotation };
  }

  /**
   * The index of a place's segment in its tile, or -1.
   * @param {Place} place
   */
  segmentOf(place) {
    const tile = this.tileAt(place);
    if (place.segment != null || !place.spot || !tile) return place.segment ?? -1;
    const spot = unturnedSpot(place.spot, tile.rotation);
    return tile.segments.findIndex(({ at }) => at.includes(spot));
  }

  /**
   * Where a figure stands at a place.
   * @param {Place} place
   */
  pointOf(place) {
    const tile = this.tileAt(place);
    const anchor =
      tile && turned((tile.segments[this.segmentOf(place)] ?? tile).anchor, tile.rotation);
    const { x, y } = RIM[place.side ?? place.corner ?? ''] ?? anchor ?? MIDDLE;
    return { x: place.x * SIZE + x, y: place.y * SIZE + y };
  }

  /**
   * The figure or else the segment under a point.
   * @param {Point} point
   * @returns {Place | undefined}
   */
  placeAt(point) {
    const square = squareAt(point);
    const tile = this.tileAt(square);
    if (!tile?.segments.length) return undefined;
    const figure = this.view.state.figures.find(
      (/** @type {Place} */ one) =>
        one.spot &&
        squareKey(one) === squareKey(square) &&
        distance(this.pointOf(one), point) < FIGURE_RADIUS,
    );
    if (figure) return figure;
    const inside = turned(
      { x: point.x - square.x * SIZE, y: point.y - square.y * SIZE },
      -tile.rotation,
    );
    const nearest = tile.segments.toSorted(
      (a, b) => distance(a.anchor, inside) - distance(b.anchor, inside),
    );
    const topmost = nearest
      .filter((one) => covers(one, inside))
      .sort((a, b) => layerOf(b) - layerOf(a));
    return { ...square, segment: tile.segments.indexOf(topmost[0] ?? nearest[0]) };
  }

  /**
   * A river is part of a river system too. A hut stands for the system, and all else for the river.
   * @param {Place} place
   */
  featureAt(place) {
    this.#features ??= featuresBySegment(this.view.features ?? []);
    const found = this.#features.get(`${squareKey(place)},${this.segmentOf(place)}`) ?? [];
    return (
      found.find(({ type }) => (type === 'river_system') === (place.figure === 'hut')) ?? found[0]
    );
  }
}
