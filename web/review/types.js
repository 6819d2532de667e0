// The parts of a review that the client reads.
/** @import { Move } from '../api/types.js' */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} version Of its first move.
 * @property {number} seat
 * @property {Move[]} played
 * @property {Move[]} best
 * @property {number} loss
 * @property {boolean} mistake Whether the loss is more than the search's noise.
 * @property {number[]} win_chances For each seat, after the turn.
 */

/**
 * @typedef {object} Review
 * @property {'queued' | 'running' | 'done'} status
 * @property {number} progress From 0 to 1.
 * @property {ReviewedTurn[]} turns
 * @property {{seat: number, mean_loss: number, luck: number, mistakes: number}[]} seats
 */

export {};
