// How a game ended, and the ways to play it again.
/** @import { View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { useEffect } from 'preact/hooks';
import { post } from '../api/client.js';
import { session } from '../api/session.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { navigate } from '../ui/router.js';
import { complain } from '../ui/toast.js';
import { numeral, seatName, titled, verdict } from '../ui/words.js';
import { ScoreChart } from './chart.js';
import { pointsBySource } from './history.js';
import { Sheet } from './sheet.js';

/**
 * A rematch, or with `at` a new game from that version. Players meet the same people again, and a
 * watcher meets bots.
 * @param {{game: View, at?: number}} props
 */
export function ForkButton({ game, at }) {
  async function fork() {
    const seats = game.you.length
      ? undefined
      : game.seats.map(({ seat }) => (seat ? 'bot:greedy' : 'me'));
    const { id } = await post(`/v1/games/${game.id}/fork`, { at, seats });
    navigate(`/games/${id}`);
  }
  if (!session.value) return html`<a class="button" href="/">Play a game yourself</a>`;
  return html`<${Button} onPress=${fork}>${at ? 'Play on from here' : 'Rematch'}<//>`;
}

/** @param {{play: Play}} props */
export function Results({ play: { game, entries, feed } }) {
  useEffect(() => void feed.loadWholeLog().catch(complain), []);
  const ranked = game.seats.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const rows = pointsBySource(game, entries).map(([source, points]) => [titled(source), points]);
  return html`<div class="stack">
    <h2 class="verdict">${verdict(game)}</h2>
    ${game.end_reason === 'forfeit' && html`<p class="muted">The game ended with a forfeit.</p>`}
    <ol class="ranking">
      ${ranked.map(
        ({ seat, rank, score }) =>
          html`<li class="standing">
            <span>${rank}.</span><${Emblem} seat=${seat} /><bdi>${seatName(game, seat)}</bdi>
            <b>${numeral(score)}</b>
          </li>`,
      )}
    </ol>
    <${Sheet} view=${game} title="Where the points came from" rows=${rows} />
    <h3>Scores over time</h3>
    <${ScoreChart} game=${game} entries=${entries} />
  </div>`;
}
