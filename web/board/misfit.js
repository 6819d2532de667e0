// Why the tile cannot go on a square. The server gives the reason, and the neighbours the detail.
/** @import { Move, Point } from '../api/types.js' */
/** @import { GameFeed } from '../game/feed.js' */
/** @import { Atlas } from './atlas.js' */
import { Problem } from '../api/client.js';
import { bare } from '../game/draft.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';
import { cornerOf, moveTo, SIDES, squareKey } from './geometry.js';

const ROTATIONS = [0, 90, 180, 270];

/** In these games only one terrain has to meet its like. @type {Record<string, string>} */
const ONLY_MATCHED = { castle: 'path', city: 'street' };

/**
 * What the tiles round a square ask of each edge.
 * @param {Atlas} atlas
 * @param {Point} square
 */
function needsOf(atlas, { x, y }) {
  const only = ONLY_MATCHED[atlas.view.ruleset];
  return Object.entries(SIDES).flatMap(([side, step], index) => {
    const neighbour = atlas.tileAt({ x: x + step.x, y: y + step.y });
    const terrain = neighbour?.edges[(index + 6 - neighbour.rotation / 90) % 4];
    if (!terrain) return [];
    return only && terrain !== only
      ? say.misfit.needNo(only, side)
      : say.misfit.need(terrain, side);
  });
}

/**
 * Tries each rotation, since one whose edges match may break a finer rule, such as the river's.
 * @param {GameFeed} feed
 * @param {Atlas} atlas
 * @param {Move} sample Any legal way to lay the tile.
 * @param {Point} square
 * @returns {Promise<string | undefined>} Nothing if the rules allow the square after all.
 */
export async function whyNotHere(feed, atlas, sample, square) {
  const { ground } = atlas.view.state;
  if (ground && !ground.map(squareKey).includes(squareKey(square))) return say.misfit.outside;
  for (const rotation of ROTATIONS) {
    try {
      await feed.preview([{ ...bare(sample), ...square, rotation }]);
      return undefined;
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'illegal_move')) throw error;
      if (error.reason === 'not_adjacent') return say.misfit.apart;
      if (error.reason !== 'edge_mismatch') return error.message;
    }
  }
  return say.misfit.edges(needsOf(atlas, square));
}

/** @param {{square: Point}} props */
export const Cross = ({ square }) =>
  html`<path class="cross" transform=${moveTo(cornerOf(square))} d="M5 5h90v90H5zM32 32l36 36M68 32L32 68" />`;
