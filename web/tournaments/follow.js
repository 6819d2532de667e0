// One tournament as the server has it, kept up to date by a long poll.
/** @import { Tournament } from './types.js' */
import { useEffect, useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { session } from '../api/session.js';
import { WAIT_SECONDS, whileVisible } from '../api/watching.js';
import { useStore } from '../ui/store.js';

/**
 * @param {string} id
 * @param {string} [joinCode]
 * @returns {{tournament?: Tournament, error?: Error}}
 */
export function useTournament(id, joinCode) {
  const [state, setState] = useState({});
  /** @param {AbortSignal} signal */
  async function follow(signal) {
    for (let waiting = {}; ;) {
      const tournament = await get(
        `/v1/tournaments/${id}`,
        { join_code: joinCode, ...waiting },
        signal,
      );
      setState({ tournament });
      if (tournament.status === 'finished' || tournament.status === 'cancelled') return;
      waiting = { after: tournament.version, wait: WAIT_SECONDS };
    }
  }
  const token = useStore(session)?.token;
  useEffect(() => whileVisible(follow, (error) => setState({ error })), [id, joinCode, token]);
  return state;
}
