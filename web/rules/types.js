// A rules page, as scripts/rules-pages.js writes it.

/**
 * @typedef {object} Condition
 * @property {string} option One of the game's options, or "seats" for the number of its seats.
 * @property {string[]} values The option must be one of these, or hold one if it is a list.
 * @property {boolean} negated
 */

/**
 * A moment of a real game, as scripts/record-positions.js keeps it.
 * @typedef {object} Position
 * @property {string} ruleset
 * @property {Record<string, any>} options
 * @property {any} state Of a tile game, only the part that is in the picture.
 * @property {Omit<import('../api/types.js').Entry, 'time'>} entry With only the events that the
 *   caption tells.
 * @property {import('../api/types.js').Point[]} [marked] The squares that the picture is about.
 */

/**
 * @typedef {object} RulesElement
 * @property {string} tag
 * @property {RulesNode[]} children
 * @property {string} [id]
 * @property {string} [href]
 * @property {Condition[]} [when] A game's panel shows it only if all of these hold.
 * @property {boolean} [pageOnly] Whether a game's panel leaves it out.
 * @property {boolean} [card] Whether it is the scoring card.
 * @property {string} [option] The option whose value a game's panel shows in place of the text.
 * @property {Position} [position]
 */

/** @typedef {string | RulesElement} RulesNode */

export {};
