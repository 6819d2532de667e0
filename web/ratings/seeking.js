// Asking for an opponent, and the home page's part in it.
import { get, post } from '../api/client.js';
import { Button } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { navigate, place } from '../ui/router.js';
import * as say from '../words/en.js';

/** Only equal terms are paired, so the form on /play starts from these too. */
const USUAL_TERMS = { ruleset: 'carcassonne', options: { hand: 1 }, rated: true };

/**
 * Leads to the game if somebody was waiting, and else to the page that waits for one.
 * @param {object} terms
 * @returns {Promise<boolean>} Whether it was paired.
 */
export async function seek(terms) {
  const { id, game } = await post('/v1/seeks', terms);
  const replace = place.value.pathname === '/play';
  navigate(game ? `/games/${game}` : `/play?seek=${id}`, { replace });
  return !!game;
}

export const PlayPerson = () =>
  html`<${Button} class="primary" onPress=${() => seek(USUAL_TERMS)}>${say.seeking.title}<//>`;

/** @param {{round: unknown}} props It looks again when `round` changes. */
export function SeekReminder({ round }) {
  const { value: page } = useLoad((signal) => get('/v1/seeks', { mine: 'true' }, signal), [round]);
  return (
    page?.items.length > 0 &&
    html`<p class="note"><a href="/play">${say.seeking.onHome(page.items.length)}</a></p>`
  );
}
