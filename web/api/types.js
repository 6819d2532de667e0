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
 * @property {string} [bot] The level of a built-in bot.
 * @property {boolean} [bot_account] Whether the player has declared itself a bot.
 * @property {boolean} [staff]
 * @property {string | null} [ready_until]
 * @property {number} [rank]
 * @property {string | null} [away_until]
 * @property {number} [timeouts] In a row.
 * @property {number} [bank_left]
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
 * Its times are in seconds. A chess clock has a `per_turn` of 0.
 * @typedef {object} Clock
 * @property {number} per_turn
 * @property {number} bank
 * @property {number} [increment]
 * @property {string} on_timeout
 * @property {boolean} vacation
 * @property {boolean} [ready] Whether the game starts only when all have said that they are ready.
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
 * @property {string | null} [creator_display_name]
 * @property {boolean} [rated]
 * @property {string} [paused_until]
 * @property {{id: string}} [tournament]
 * @property {boolean} [set_aside]
 * @property {number} [unread] Messages, in the lists of one's own games.
 * @property {Clock | null} clock
 * @property {boolean} hints
 * @property {{commitment: string, secret: string | null}} fairness
 * @property {string} [join_code]
 * @property {string} [end_reason]
 * @property {string | null} [rematch]
 * @property {{game: string, version: number | null} | null} [forked_from]
 * @property {{seat?: number, moves: Move[]} | null} [ahead]
 * @property {{seat: number, waiting: number[], seen: {moves: number, reveals: number}} | null} [takeback]
 * @property {boolean} [can_take_back]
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
 * @property {string} [player]
 * @property {string} time
 * @property {string} [reason] Of a forfeit.
 * @property {string} [via] What made the move for its player: a plan or a standing order.
 * @property {boolean} [agrees] Of an answer to a takeback.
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
 * @property {number | null} [worth_complete]
 * @property {{cause: string, count: number, points: number}[]} [causes]
 * @property {(Point & {segment: number})[]} segments
 * @property {{seat: number, followers: number, majority: boolean, points: number, points_complete: number | null}[]} holders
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
 * @typedef {{type: string, at: string[], marks: string[], anchor: Point, form: string, path: string}} Segment
 * @typedef {{id: string, edges: string[], marks: string[], anchor: Point, segments: Segment[]}} Tile
 * @typedef {Point & {tile: string, rotation: number}} LaidTile
 */

export {};
