// What outlives a reload. Where the browser refuses storage, the client works until the tab closes.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`bastide.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * The rest of each key that begins with `prefix`.
 * @param {string} prefix
 */
export function keysAfter(prefix) {
  const start = `bastide.${prefix}`;
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`bastide.${key}`);
    else localStorage.setItem(`bastide.${key}`, JSON.stringify(value));
  } catch {
    // Full or forbidden: see above.
  }
}
