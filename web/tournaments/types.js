// The parts of a tournament that the client reads. openapi.yaml describes them in full.
/** @import { View } from '../api/types.js' */
/** @import { Person } from '../ui/player.js' */

/**
 * @typedef {object} Result
 * @property {string} game
 * @property {'running' | 'played' | 'awarded' | 'annulled'} status
 * @property {boolean} replaced
 * @property {string | null} winner
 * @property {number} margin For the pairing's first player.
 * @property {string | null} [paused_until]
 */

/**
 * @typedef {object} Pairing
 * @property {string[]} players A bye has one.
 * @property {string[]} games
 * @property {Result[]} results
 * @property {number[]} wins
 * @property {boolean} decided
 * @property {string | null} winner
 */

/**
 * @typedef {object} Round
 * @property {number} round
 * @property {'main' | 'playoff'} stage
 * @property {boolean} knockout
 * @property {boolean} closed
 * @property {Pairing[]} pairings
 */

/** @typedef {Person & {player: string, rank: number, points: number, withdrawn: boolean}} Standing */

/**
 * A list gives all but `standings`, `rounds` and `join_code`.
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {string} format
 * @property {string | null} preset
 * @property {View['status']} status
 * @property {number} version
 * @property {number} round
 * @property {number | null} round_count
 * @property {number} best_of
 * @property {number} playoff
 * @property {boolean} all_at_once
 * @property {boolean} duplicate
 * @property {string} visibility
 * @property {string | null} starts_at
 * @property {string} organiser
 * @property {Partial<Standing>[]} organisers
 * @property {{id: string, name: string} | null} club
 * @property {Pick<View, 'ruleset'> & Partial<View>} game
 * @property {number} size
 * @property {{joined: boolean, withdrawn: boolean, organiser: boolean, can_join: boolean, games: string[]}} you
 * @property {string} [join_code]
 * @property {Standing[]} standings
 * @property {Round[]} rounds
 */

export {};
