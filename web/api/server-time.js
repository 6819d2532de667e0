// The time by the server's clock. Deadlines are set by it, and a device's own may be minutes out.

/** The Date header has whole seconds, so a smaller difference than this cannot be told. */
const TOLERANCE_MS = 2000;

let offset = 0;

/** @param {Response} response */
export function noteServerTime({ headers }) {
  // An answer that a cache may have kept has the date on which it was first given.
  if (/max-age=[1-9]/.test(headers.get('Cache-Control') ?? '')) return;
  // The end of the header's second is taken, so that time left is never overstated.
  const difference = Date.parse(headers.get('Date') ?? '') + 1000 - Date.now();
  if (Math.abs(difference - offset) > TOLERANCE_MS) offset = difference;
}

export const serverNow = () => Date.now() + offset;
