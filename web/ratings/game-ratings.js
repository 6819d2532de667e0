// The ratings of a rated game's players, and once it is over, what it did to them.
/** @import { View } from '../api/types.js' */
import { get, pause } from '../api/client.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { SeatLink } from '../ui/player.js';
import * as say from '../words/en.js';

const PENDING_PAUSE_MS = 700;

/**
 * A job rates a game just after its end, so the first answer may come too early.
 * @type {(id: string, signal: AbortSignal) => Promise<any>}
 */
async function loadRatings(id, signal) {
  for (let wait = PENDING_PAUSE_MS; ; wait *= 2) {
    const ratings = await get(`/v1/games/${id}/ratings`, {}, signal);
    if (ratings.status !== 'pending') return ratings;
    await pause(wait);
  }
}

/** @param {{rating: number, provisional: boolean, change?: number}} seat */
function ratingText(seat) {
  const value = say.ratings.value(seat);
  return seat.change === undefined ? value : say.ratings.changed(value, seat.change);
}

/** @param {{game: View}} props */
export function GameRatings({ game }) {
  const { value } = useLoad((signal) => game.rated && loadRatings(game.id, signal), [game.status]);
  if (!value || value.status === 'unrated') return null;
  if (value.status === 'annulled') return html`<p class="muted">${say.ratings.annulled}</p>`;
  const title = value.status === 'rated' ? say.ratings.afterGame : say.ratings.ofGame;
  return html`<section class="game-ratings" aria-label=${title}>
    <h3>${title}</h3>
    ${value.seats.map(
      (/** @type {any} */ one) =>
        html`<p class="standing">
          <${Emblem} seat=${one.seat} /><${SeatLink} view=${game} seat=${one.seat} /><b>${ratingText(one)}</b>
        </p>`,
    )}
  </section>`;
}
