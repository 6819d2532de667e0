// Values that live outside any component, and the hook that shows them.
import { useLayoutEffect, useState } from 'preact/hooks';

/** @template T */
export class Store {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** @param {(value: T) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/**
 * @template T
 * @param {Store<T>} store
 */
export function useStore(store) {
  const [, show] = useState(store.value);
  useLayoutEffect(() => {
    show(store.value);
    return store.subscribe(show);
  }, [store]);
  return store.value;
}
