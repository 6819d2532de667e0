// The parts of the API's answers that the client reads. openapi.yaml describes them in full.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{type: string} & Record<string, any>} Move
 * @typedef {{type: string, text: string} & Record<string, any>} GameEvent
 * @typedef {Record<string, any>} Schema
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} status
 * @property {number} score
 * @property {string} [player]
 * @property {string | null} [display_name]
 * @property {string} [bot]
 * @property {number} [rank]
 * @property {string | null} [away_until]
 * @property {number} [score_if_ended]
 */

/**
 * @typedef {object} Turn
 * @property {number} seat
 * @property {string} phase
 * @property {boolean} mine
 * @property {string | null} deadline
 * @property {boolean} can_undo
 * @property {Move[]} [moves]
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {string | null} name
 * @property {string} ruleset
 * @property {'open' | 'active' | 'finished' | 'cancelled'} status
 * @property {number} version
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {Turn | null} turn
 * @property {any} state The ruleset's own.
 * @property {string} visibility
 * @property {string | null} creator
 * @property {{per_turn: number} | null} clock
 * @property {boolean} hints
 * @property {{commitment: string, secret: string | null}} fairness
 * @property {string} [join_code]
 * @property {string} [end_reason]
 * @property {Feature[]} [features]
 * @property {Entry[]} [entries]
 */

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} kind
 * @property {number | null} seat
 * @property {Move | null} move
 * @property {GameEvent[]} events
 * @property {number} [undoes]
 * @property {boolean} [by_bot]
 * @property {string} [text] For what is not a move.
 */

/**
 * @typedef {object} Feature
 * @property {string} type
 * @property {boolean} complete
 * @property {number} tiles
 * @property {number} worth
 * @property {(Point & {segment: number})[]} segments
 * @property {{seat: number, followers: number, majority: boolean}[]} holders
 */

/**
 * @typedef {object} Ruleset
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {boolean} has_tiles
 * @property {{options: Schema, moves: Schema, state: Schema}} schemas
 */

/**
 * @typedef {{type: string, at: string[], anchor: Point, form: string, path: string}} Segment
 * @typedef {{id: string, edges: string[], anchor: Point, segments: Segment[]}} Tile
 * @typedef {Point & {tile: string, rotation: number}} LaidTile
 */

export {};
