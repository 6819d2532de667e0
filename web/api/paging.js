// The start of a list that may be long, and more of it on request.
import { useState } from 'preact/hooks';
import { useLoad } from '../ui/hooks.js';
import { get } from './client.js';

const PAGE_SIZE = 12;

/**
 * All that is shown is loaded again when `round` changes, since any item may have changed.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {unknown} [round]
 * @returns {{items: any[], error?: Error, more?: () => void}}
 */
export function usePage(path, query, round) {
  const [count, setCount] = useState(PAGE_SIZE);
  /** @param {AbortSignal} signal */
  async function load(signal) {
    /** @type {any[]} */
    const items = [];
    let page = { more: true, next: undefined, items: [] };
    while (page.more && items.length < count) {
      page = await get(path, { ...query, after: page.next, limit: count - items.length }, signal);
      items.push(...page.items);
    }
    return { items, more: page.more };
  }
  const { value, error } = useLoad(load, [path, count, round]);
  const more = value?.more ? () => setCount(count * 2) : undefined;
  return { items: value?.items ?? [], error, more };
}
