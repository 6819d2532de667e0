// A request that failed, worded for players. The API's own `detail` is for programmers, and is
// never shown.
import * as say from '../words/en.js';

/**
 * The fields of the API's problem that a sentence may use.
 * @typedef {object} Facts
 * @property {string} [code]
 * @property {string} [reason] A finer cause, such as "edge_mismatch".
 * @property {string} [pointer] The field at fault, such as "/name".
 * @property {number} [limit] How many are allowed.
 * @property {number} [period] The seconds in which `limit` are allowed.
 * @property {number} [retryAfter] In seconds.
 */

/**
 * The most exact sentence that the catalogue has: for the reason, else for the field at fault,
 * else for the code.
 * @param {Facts} facts
 * @returns {string}
 */
export function problemText(facts) {
  const { code = '', reason = '', pointer = '' } = facts;
  const field = pointer.replace(/\/\d+/g, '');
  const sentence =
    say.reasons[`${code}.${reason}`] ??
    say.reasons[reason] ??
    say.refusals[reason] ??
    (code.endsWith('_field') ? say.wrongFields[field] : undefined) ??
    say.problems[code] ??
    say.problems.internal_error;
  return typeof sentence === 'function' ? sentence(facts) : sentence;
}

/** Its `message` can be shown as it is. */
export class Problem extends Error {
  /**
   * @param {number} status 0 if no answer came.
   * @param {Facts} facts
   */
  constructor(status, facts) {
    super(status ? problemText(facts) : say.connection.unreachable);
    this.status = status;
    this.code = facts.code;
    this.reason = facts.reason;
    this.pointer = facts.pointer;
    this.retryAfter = facts.retryAfter ?? 0;
  }

  /** Whether the same request may yet succeed. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 502;
  }
}
