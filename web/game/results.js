// How a game ended, and why each seat ranks where it does.
/** @import { Entry, Seat } from '../api/types.js' */
/** @import { Play, Table } from './screen.js' */
import { useEffect } from 'preact/hooks';
import { html } from '../ui/html.js';
import { Emblem } from '../ui/pieces.js';
import { SeatLink } from '../ui/player.js';
import { complain } from '../ui/toast.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { ScoreChart } from './chart.js';
import { Competition } from './competition.js';
import { BEFORE_FORK, forfeitReason, pointsBySource } from './history.js';
import { rematchSentence } from './rematch.js';
import { Sheet } from './sheet.js';
import { verdict } from './verdict.js';

/**
 * What a seat's score does not tell.
 * @param {Seat} seat
 * @param {Entry[]} entries
 */
function remarkOn({ seat, status }, entries) {
  if (status === 'forfeited')
    return say.ending.ranksLast[forfeitReason(entries, seat)] ?? say.ending.forfeited;
  const timeouts = entries.filter((entry) => entry.kind === 'timeout' && entry.seat === seat);
  return timeouts.length > 0 && say.ending.timeouts(timeouts.length);
}

/** @param {{play: Play}} props */
const Ranking = ({ play: { game, entries } }) =>
  html`<ol class="ranking">
    ${game.seats
      .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
      .map(
        (seat) =>
          html`<li>
            <span>${say.ending.rank(seat.rank ?? 0)}</span><${Emblem} seat=${seat.seat} />
            <span><${SeatLink} view=${game} seat=${seat.seat} /></span>
            <b>${number(seat.score)}</b>
            <small>${remarkOn(seat, entries)}</small>
          </li>`,
      )}
  </ol>`;

/** @param {{play: Play, table: Table}} props */
export function Results({ play, table }) {
  const { game, entries, feed, rematch } = play;
  useEffect(() => void feed.loadWholeLog().catch(complain), []);
  const rows = pointsBySource(game, entries).map(([source, points]) => [
    source === BEFORE_FORK ? say.ending.beforeFork : say.scoring.sources[source],
    points,
  ]);
  const reason = game.end_reason === 'forfeit' ? say.ending.byForfeit : table.rankNote?.(game);
  return html`<div class="stack">
    <h2 class="verdict">${verdict(game)}</h2>
    ${rematch && html`<p class="note" role="status">${rematchSentence(rematch)}</p>`}
    <${Ranking} play=${play} />
    ${reason && html`<p class="muted">${reason}</p>`}
    <${Competition} game=${game} />
    <${Sheet} view=${game} title=${say.ending.sources} rows=${rows} />
    <h3>${say.ending.chart}</h3>
    <${ScoreChart} game=${game} entries=${entries} />
  </div>`;
}
