// Loading and doing things that take a while.
import { useEffect, useRef, useState } from 'preact/hooks';
import { serverNow } from '../api/server-time.js';
import { complain } from './toast.js';

/**
 * Loads again when `inputs` change. Until then `value` stays as it was, and `fresh` is false.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T> | T} load
 * @param {unknown[]} inputs
 * @returns {{value?: T, error?: Error, fresh: boolean, reload: () => void}}
 */
export function useLoad(load, inputs) {
  const [result, setResult] = useState(/** @type {any} */ ({}));
  const [round, setRound] = useState(0);
  useEffect(() => {
    const loading = new AbortController();
    /** @param {object} outcome */
    const finish = (outcome) => loading.signal.aborted || setResult({ ...outcome, inputs });
    Promise.resolve(load(loading.signal)).then(
      (value) => finish({ value }),
      (error) => finish({ error }),
    );
    return () => loading.abort();
  }, [...inputs, round]);
  const fresh = !!result.inputs && inputs.every((input, i) => input === result.inputs[i]);
  return { value: result.value, error: result.error, fresh, reload: () => setRound((n) => n + 1) };
}

/**
 * Runs one action at a time: a second tap while the first is under way does nothing.
 * @param {(error: Error) => void} [onError]
 * @returns {[boolean, (action: () => unknown) => Promise<void>]} Whether it is busy, and `run`.
 */
export function useAction(onError = complain) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  /** @param {() => unknown} action */
  async function run(action) {
    if (running.current) return;
    setBusy((running.current = true));
    try {
      await action();
    } catch (error) {
      onError(/** @type {Error} */ (error));
    }
    setBusy((running.current = false));
  }
  return [busy, run];
}

/**
 * The server's time. The component is drawn again at this interval.
 * @param {number} [seconds]
 */
export function useNow(seconds = 30) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return serverNow();
}

/**
 * A count that goes up at this interval while the tab is visible, and when it becomes visible. As
 * an input of `useLoad` it keeps fresh what no notice tells of.
 * @param {number} seconds
 */
export function usePolling(seconds) {
  const [round, setRound] = useState(0);
  useEffect(() => {
    const next = () => document.hidden || setRound((count) => count + 1);
    const timer = setInterval(next, seconds * 1000);
    document.addEventListener('visibilitychange', next);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', next);
    };
  }, [seconds]);
  return round;
}

/**
 * State that falls back to `initial` whenever `occasion` changes.
 * @template T
 * @param {unknown} occasion
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useChoice(occasion, initial) {
  const [kept, keep] = useState({ occasion, value: initial });
  return [kept.occasion === occasion ? kept.value : initial, (value) => keep({ occasion, value })];
}
