// Tiles painted from bitmaps. A tile's artwork is hundreds of paths, too many to draw for each
// frame of a gesture, or for the thousands of tiles of a Mega board.
/** @import { LaidTile } from '../api/types.js' */
/** @import { Lens } from './camera.js' */
import { tilePicture } from '../api/catalog.js';
import { Store } from '../ui/store.js';
import { SIZE } from './geometry.js';

const BITMAP_SIZES = [16, 48, 160];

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
 * @param {Lens} lens
 * @param {string} ruleset
 * @param {LaidTile[]} tiles
 */
export function paintTiles(canvas, { transform, width, height }, ruleset, tiles) {
  const density = Math.min(devicePixelRatio, 2);
  canvas.width = width * density;
  canvas.height = height * density;
  const context = canvas.getContext('2d');
  const side = SIZE * transform.k * density;
  const size = BITMAP_SIZES.find((enough) => enough >= side) ?? Math.max(...BITMAP_SIZES);
  for (const laid of tiles) {
    const { image, bitmaps } = pictureOf(ruleset, laid);
    if (!image.naturalWidth) continue;
    bitmaps[size] ??= rasterize(image, size);
    // Whole pixels leave no seams between tiles.
    const left = Math.floor(transform.x * density + laid.x * side);
    const top = Math.floor(transform.y * density + laid.y * side);
    context?.drawImage(bitmaps[size], left, top, Math.ceil(side), Math.ceil(side));
  }
}
