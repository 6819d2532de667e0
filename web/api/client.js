// Requests to the API. Every failure becomes a Problem, whose message can be shown as it is.
import { Store } from '../ui/store.js';
import { Problem } from './problem.js';
import { noteServerTime } from './server-time.js';
import { session, setSession } from './session.js';

export { Problem };

const PATIENCE_SECONDS = 20;
const LONGEST_PAUSE_MS = 8000;
const FAULTS_TOLERATED = 3;

/** Whether the last request got an answer. */
export const connected = new Store(true);

/**
 * @typedef {object} Options
 * @property {unknown} [body]
 * @property {Record<string, string | number | undefined>} [query]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {boolean} [asFile] Whether the answer is wanted as a Blob. It may be long, and has no time limit.
 * @property {boolean} [anonymous] Whether to leave the token out.
 */

/**
 * @param {string} path
 * @param {Options['query']} query
 */
function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${search}` : path;
}

/** @param {Response} response */
async function readBody(response) {
  if (response.headers.get('Content-Type')?.includes('json')) return response.json();
  return response.blob();
}

/**
 * A phone that changes networks leaves requests hanging, so each has a time limit.
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 */
async function exchange(method, path, { body, query, headers, signal, asFile }) {
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = setTimeout(abort, (PATIENCE_SECONDS + Number(query?.wait ?? 0)) * 1000);
  signal?.addEventListener('abort', abort);
  try {
    signal?.throwIfAborted();
    const response = await fetch(address(path, query), {
      method,
      headers,
      body: JSON.stringify(body),
      signal: limit.signal,
      // The browser's cache would make a second tab's request queue behind one that waits.
      cache: query?.wait ? 'no-store' : 'default',
    });
    noteServerTime(response);
    const whole = asFile && response.ok;
    if (whole) clearTimeout(timer);
    return { response, answer: await (whole ? response.blob() : readBody(response)) };
  } catch {
    signal?.throwIfAborted();
    throw new Problem(0, {});
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  const token = options.anonymous ? undefined : session.value?.token;
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...options.headers };
  const { response, answer } = await exchange(method, path, { ...options, headers });
  connected.set(true);
  if (response.ok) return answer;
  if (response.status === 401 && token && token === session.value?.token) setSession(null);
  const retryAfter =
    answer.retry_after ?? (Number(response.headers.get('Retry-After')) || undefined);
  throw new Problem(response.status, { ...answer, retryAfter });
}

/**
 * Ends early when the network comes back.
 * @param {number} ms
 */
export function pause(ms) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      removeEventListener('online', end);
      resolve(undefined);
    };
    const timer = setTimeout(end, ms);
    addEventListener('online', end);
  });
}

/**
 * Repeats a request until it is answered. Only for reads, and for writes that are safe to repeat.
 * A fault of the server may be there to stay, so a read that meets one is repeated only a few times.
 * @type {typeof request}
 */
export async function persist(method, path, options) {
  let faultsLeft = method === 'GET' ? FAULTS_TOLERATED : 0;
  for (let wait = 250; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    try {
      return await request(method, path, options);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!error.passing && !(error.status === 500 && faultsLeft-- > 0)) throw error;
      if (error.passing && error.status !== 429) connected.set(false);
      await pause(Math.max(wait, error.retryAfter * 1000));
    }
  }
}

/**
 * @param {string} path
 * @param {Options['query']} [query]
 * @param {AbortSignal} [signal]
 */
export const get = (path, query, signal) => persist('GET', path, { query, signal });

/**
 * Every item of a list, from `query.after` on.
 * @param {string} path
 * @param {Options['query']} [query]
 * @param {AbortSignal} [signal]
 */
export async function getAll(path, query, signal) {
  /** @type {any[]} */
  const items = [];
  for (let page = { more: true, next: query?.after, items: [] }; page.more;) {
    page = await get(path, { ...query, after: page.next }, signal);
    items.push(...page.items);
  }
  return items;
}

/** crypto.randomUUID is missing on a plain http address, as on a home network. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Sends a write that is safe to repeat until it is answered. A refusal for rate is shown at once,
 * since its wait can be an hour.
 * @type {typeof request}
 */
export async function deliver(method, path, options) {
  try {
    return await request(method, path, options);
  } catch (error) {
    if (!(error instanceof Problem && error.passing) || error.status === 429) throw error;
    return persist(method, path, options);
  }
}

/**
 * A write that takes effect once, however often it has to be sent.
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body = {}) =>
  deliver('POST', path, { body, headers: { 'Idempotency-Key': newKey() } });

/**
 * Catches the refusal of a removal whose object is already gone, as it is after a lost answer.
 * @param {unknown} error
 */
export function ignoreGone(error) {
  if (!(error instanceof Problem && error.status === 404)) throw error;
}

/** @param {string} path */
export const discard = (path) => deliver('DELETE', path).catch(ignoreGone);
