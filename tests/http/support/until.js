// Waiting for a condition, so that no test depends on how fast the machine is.
import { setTimeout as sleep } from 'node:timers/promises';

/** How long anything may take before a test calls it a hang. */
export const PATIENCE_MS = 90_000;

/** Calls `probe` until it gives something truthy, and resolves to that. */
export async function until(probe, what = String(probe)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 2, 200)) {
    const result = await probe();
    if (result) return result;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
