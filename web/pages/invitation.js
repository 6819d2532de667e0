// /games/{id}?join_code=: what an invitation is for, shown before a name is asked. The code opens
// that much of a private game too.
import { useEffect } from 'preact/hooks';
import { loadRuleset } from '../api/catalog.js';
import { get, Problem } from '../api/client.js';
import { session } from '../api/session.js';
import { rulesetWords } from '../game/ruleset-words.js';
import { isHost, WaitingRoom } from '../game/waiting-room.js';
import { Pending } from '../ui/controls.js';
import { Frame, Mishap } from '../ui/frame.js';
import { useLoad, usePolling } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { useJoinCode } from '../ui/joining.js';
import { navigate, useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

const POLL_SECONDS = 10;

/** @param {{id: string}} props */
export function InvitationPage({ id }) {
  const joinCode = useJoinCode();
  const { value, error } = useLoad(
    async (signal) => {
      const game = await get(`/v1/games/${id}/invitation`, { join_code: joinCode }, signal);
      return { game, ruleset: await loadRuleset(game.ruleset) };
    },
    [joinCode, useStore(session)?.token, usePolling(POLL_SECONDS)],
  );
  const inside = !!value && (value.game.you.length > 0 || isHost(value.game));
  useEffect(() => void (inside && navigate(`/games/${id}`, { replace: true })), [inside]);
  useTitle(value ? value.game.name || rulesetWords(value.ruleset).title : '');

  if (error) {
    const wrong = error instanceof Problem && (error.status === 403 || error.status === 404);
    return html`<${Mishap} text=${wrong ? say.problems.wrong_join_code : error.message} />`;
  }
  return html`<${Frame}>
    ${value && !inside ? html`<${WaitingRoom} ...${value} joinCode=${joinCode} />` : html`<${Pending} />`}
  <//>`;
}
