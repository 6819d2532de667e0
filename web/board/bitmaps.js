// Tiles painted from bitmaps. A tile's artwork is hundreds of paths, too many to draw for each
// frame of a gesture, or for the thousands of tiles of a Mega board.
/** @import { LaidTile, Point } from '../api/types.js' */
/** @import { Lens } from './camera.js' */
/** @import { Bounds } from './geometry.js' */
import { tilePicture } from '../api/catalog.js';
import { Store } from '../ui/store.js';
import { boundsOf, SIZE } from './geometry.js';

const BITMAP_SIZES = [24, 48, 160];
const MAX_TILES_A_FRAME = 900;

/** Phones refuse a larger canvas. */
const MAX_OVERVIEW_PX = 4096;

/** @type {Map<string, {image: HTMLImageElement, bitmaps: HTMLCanvasElement[]}>} */
const pictures = new Map();

/** Counts the pictures that have arrived, each of which calls for painting again. */
export const arrivals = new Store(0);

/** @type {(ruleset: string, laid: LaidTile) => {image: HTMLImageElement, bitmaps: HTMLCanvasElement[]}} */
export function pictureOf(ruleset, { tile, rotation }) {
  const address = tilePicture(ruleset, tile, rotation);
  let picture = pictures.get(address);
  if (!picture) {
    picture = { image: new Image(), bitmaps: [] };
    picture.image.onload = () => arrivals.set(arrivals.value + 1);
    picture.image.onerror = () => pictures.delete(address);
    picture.image.src = address;
    pictures.set(address, picture);
  }
  return picture;
}

/** @type {(image: HTMLImageElement, size: number) => HTMLCanvasElement} */
function rasterize(image, size) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  // In memory, or the browser may keep the paths and draw them anew for each use.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, size, size);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Point & {side: number}} grid Where square 0,0 begins and how wide it is, in pixels.
 * @param {string} ruleset
 * @param {LaidTile[]} tiles
 */
function paintTiles(canvas, { x, y, side }, ruleset, tiles) {
  const context = canvas.getContext('2d');
  const size = BITMAP_SIZES.find((enough) => enough >= side) ?? Math.max(...BITMAP_SIZES);
  for (const laid of tiles) {
    const { image, bitmaps } = pictureOf(ruleset, laid);
    if (!image.naturalWidth) continue;
    bitmaps[size] ??= rasterize(image, size);
    // Whole pixels leave no seams between tiles.
    const [left, top] = [Math.floor(x + laid.x * side), Math.floor(y + laid.y * side)];
    context?.drawImage(bitmaps[size], left, top, Math.ceil(side), Math.ceil(side));
  }
}

/** @type {{tiles: LaidTile[], arrived: number, canvas: HTMLCanvasElement, bounds: Bounds} | undefined} */
let overview;

/**
 * The whole board as one bitmap, kept until a tile or a picture is added.
 * @param {string} ruleset
 * @param {LaidTile[]} tiles
 */
function overviewOf(ruleset, tiles) {
  if (overview?.tiles === tiles && overview.arrived === arrivals.value) return overview;
  const bounds = boundsOf(tiles, 0);
  const [across, down] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const side = Math.min(BITMAP_SIZES[0], MAX_OVERVIEW_PX / Math.max(across, down));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: across * side,
    height: down * side,
  });
  paintTiles(canvas, { x: -bounds.left * side, y: -bounds.top * side, side }, ruleset, tiles);
  return (overview = { tiles, arrived: arrivals.value, canvas, bounds });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Lens} lens
 * @param {{ruleset: string, tiles: LaidTile[], seen: LaidTile[]}} land All tiles, and those in sight.
 */
export function paintLand(canvas, { transform, width, height }, { ruleset, tiles, seen }) {
  const density = Math.min(devicePixelRatio, 2);
  const [x, y, side] = [transform.x, transform.y, SIZE * transform.k].map((px) => px * density);
  canvas.width = width * density;
  canvas.height = height * density;
  if (seen.length <= MAX_TILES_A_FRAME) return paintTiles(canvas, { x, y, side }, ruleset, seen);
  const {
    canvas: whole,
    bounds: { left, top, right, bottom },
  } = overviewOf(ruleset, tiles);
  canvas
    .getContext('2d')
    ?.drawImage(
      whole,
      x + left * side,
      y + top * side,
      (right - left) * side,
      (bottom - top) * side,
    );
}
