// What a game counts for: its players' ratings, and its tournament.
/** @import { View } from '../api/types.js' */
import { GameRatings } from '../ratings/game-ratings.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

/** @param {{game: View}} props */
export const TournamentLink = ({ game }) =>
  game.tournament &&
  html`<a class="button" href="/tournaments/${game.tournament.id}">${say.gameSettings.toTournament}</a>`;

/** @param {{game: View}} props */
export const Competition = ({ game }) =>
  html`<${TournamentLink} game=${game} />
  ${game.paused_until && html`<p class="note">${say.gameSettings.paused(game.paused_until)}</p>`}
  <${GameRatings} game=${game} />`;
