// Panning, zooming and pinching, and where the board looks when the player does neither.
/** @import { Point } from '../api/types.js' */
/** @import { Bounds } from './geometry.js' */
/** @import { ZoomTransform } from 'd3-zoom' */
import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity } from 'd3-zoom';
import { prefersStillness } from '../ui/html.js';
import { Store } from '../ui/store.js';
import { cornerOf, SIZE } from './geometry.js';

const SCALES = { least: 0.02, tappable: 0.24, local: 0.42, overview: 1.15, closeUp: 1.9, most: 4 };
const GLIDE_MS = 350;
const EDGE_PX = 24;

/** Chips float over the top and the bottom of the board. */
const CLEARANCE_PX = 12;

/**
 * @typedef {{transform: ZoomTransform, width: number, height: number, moving: boolean}} Lens
 * @typedef {object} Shot What should be in sight.
 * @property {Bounds} bounds
 * @property {Bounds} needed The part that must be in sight, even after the player has zoomed in.
 * @property {Point} centre Where to look if all of it would be too small to tap.
 * @property {boolean} closeUp
 */

/** @extends {Store<Lens>} */
export class Camera extends Store {
  #zoom = zoom().scaleExtent([SCALES.least, SCALES.most]).clickDistance(6);
  /** @type {any} */
  #selection;
  /** @type {Shot | undefined} */
  #shot;
  /** Where the player last put the overview. It holds while the play is in its sight. @type {ZoomTransform | undefined} */
  #own;
  /** Whether the view has left its shot. A bar that grows by a line must not snatch it back. */
  #strayed = false;

  /** The last point that was brought into sight. @type {Point | undefined} */
  #revealed;

  constructor() {
    super({ transform: zoomIdentity, width: 0, height: 0, moving: false });
  }

  /**
   * @param {Element} element
   * @returns {() => void} Lets go of it.
   */
  attach(element) {
    this.#zoom
      .on('zoom', ({ transform, sourceEvent }) => {
        if (sourceEvent) this.#keep(transform);
        this.set({ ...this.value, transform, moving: true });
      })
      .on('end', () => this.value.moving && this.set({ ...this.value, moving: false }));
    this.#selection = select(element).call(this.#zoom).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      const first = !this.value.width;
      this.set({ ...this.value, width: element.clientWidth, height: element.clientHeight });
      if (this.#shot && !this.#strayed) this.#go(this.#framing(this.#shot), first);
      if (this.#revealed) this.reveal(this.#revealed);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** @param {ZoomTransform} transform */
  #keep(transform) {
    this.#revealed = undefined;
    this.#strayed = true;
    if (!this.#shot?.closeUp) this.#own = transform;
    return transform;
  }

  /**
   * @param {ZoomTransform} transform
   * @param {boolean} [atOnce]
   */
  #go(transform, atOnce) {
    if (!this.value.width || String(transform) === String(this.value.transform)) return;
    const still = atOnce || prefersStillness();
    const subject = still ? this.#selection : this.#selection.transition().duration(GLIDE_MS);
    subject.call(this.#zoom.transform, transform);
  }

  /** @type {(point: Point, scale: number) => ZoomTransform} */
  #lookingAt({ x, y }, scale) {
    const { width, height } = this.value;
    return zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-x, -y);
  }

  /** @type {(bounds: Bounds, most: number) => ZoomTransform} */
  #fitting({ left, top, right, bottom }, most) {
    const { width, height } = this.value;
    const clear = height - 2 * CLEARANCE_PX;
    const scale = Math.min(most, width / SIZE / (right - left), clear / SIZE / (bottom - top));
    const middle = { x: ((left + right) * SIZE) / 2, y: ((top + bottom) * SIZE) / 2 };
    return this.#lookingAt(middle, Math.max(scale, SCALES.least));
  }

  /**
   * The player's own view, moved if need be so that it shows some bounds. There is none if they do
   * not fit at its scale.
   * @param {Bounds} needed
   */
  #ownShowing(needed) {
    const own = this.#own;
    if (!own) return undefined;
    const corners = [
      { x: needed.left, y: needed.top },
      { x: needed.right, y: needed.bottom },
    ];
    if (corners.every((corner) => !this.sideBeyond(cornerOf(corner), own))) return own;
    const moved = this.#fitting(needed, own.k);
    return moved.k < own.k ? undefined : moved;
  }

  /** @param {Shot} shot */
  #framing({ bounds, needed, centre, closeUp }) {
    const local = Math.max(SCALES.tappable, this.#own?.k ?? SCALES.local);
    if (!closeUp) this.#own = this.#ownShowing(needed);
    if (!closeUp && this.#own) return this.#own;
    const all = this.#fitting(bounds, closeUp ? SCALES.closeUp : SCALES.overview);
    if (all.k >= SCALES.tappable) return all;
    const most = this.#fitting(needed, SCALES.local);
    return most.k >= SCALES.tappable
      ? most
      : this.#lookingAt(centre, Math.min(local, SCALES.overview));
  }

  /** @param {Shot} shot */
  frame(shot) {
    this.#shot = shot;
    this.#revealed = undefined;
    this.#strayed = false;
    this.#go(this.#framing(shot));
  }

  /** @param {Bounds} bounds Shows all of them, and frames the board by itself again from here on. */
  fit(bounds) {
    this.#own = this.#revealed = undefined;
    this.#strayed = true;
    this.#go(this.#fitting(bounds, SCALES.overview));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { width, height, transform } = this.value;
    const scale = Math.min(SCALES.most, Math.max(SCALES.least, transform.k * factor));
    this.#go(this.#keep(this.#lookingAt(this.pointAt(width / 2, height / 2), scale)));
  }

  /** @param {Point} pixels */
  panBy({ x, y }) {
    const { transform } = this.value;
    this.#go(this.#keep(transform.translate(-x / transform.k, -y / transform.k)), true);
  }

  /**
   * Brings a point into sight if it is not, and keeps it there when the bar grows.
   * @param {Point} point
   * @param {number} [margin] In pixels.
   */
  reveal(point, margin = EDGE_PX) {
    this.#revealed = point;
    const { width, height, transform } = this.value;
    const [x, y] = transform.apply([point.x, point.y]);
    if (Math.min(x, y, width - x, height - y) >= margin) return;
    this.#strayed = true;
    this.#go(this.#lookingAt(point, transform.k));
  }

  /**
   * The side of the screen beyond which a point lies, or '' if it is in sight.
   * @param {Point} point
   * @param {ZoomTransform} [transform]
   */
  sideBeyond(point, transform = this.value.transform) {
    const { width, height } = this.value;
    const [x, y] = transform.apply([point.x, point.y]);
    const beyond = Object.entries({ N: -y, E: x - width, S: y - height, W: -x });
    const [side, pixels] = beyond.reduce((most, one) => (one[1] > most[1] ? one : most));
    return pixels > 0 ? side : '';
  }

  /** @type {(left: number, top: number) => Point} */
  pointAt(left, top) {
    const [x, y] = this.value.transform.invert([left, top]);
    return { x, y };
  }

  /** @returns {Bounds} The squares that are in sight. */
  get sight() {
    const from = this.pointAt(0, 0);
    const to = this.pointAt(this.value.width, this.value.height);
    return {
      left: Math.floor(from.x / SIZE),
      top: Math.floor(from.y / SIZE),
      right: Math.ceil(to.x / SIZE),
      bottom: Math.ceil(to.y / SIZE),
    };
  }
}
