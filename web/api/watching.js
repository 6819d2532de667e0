// Long polls. A browser has six connections to a server for all its tabs, so hidden tabs hold none.

export const WAIT_SECONDS = 50;

/**
 * Runs `work` while the tab is visible, and anew each time that it comes back.
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 * @param {(error: Error) => void} onError
 * @returns {() => void} Stops it for good.
 */
export function whileVisible(work, onError) {
  let running = new AbortController();
  const restart = () => {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    if (!document.hidden) work(signal).catch((error) => signal.aborted || onError(error));
  };
  const listening = new AbortController();
  document.addEventListener('visibilitychange', restart, { signal: listening.signal });
  addEventListener('online', restart, { signal: listening.signal });
  restart();
  return () => {
    listening.abort();
    running.abort();
  };
}
