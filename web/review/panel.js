// The review of a finished game: the chance of winning, luck and skill, and the costliest turns.
/** @import { View } from '../api/types.js' */
/** @import { GameFeed } from '../game/feed.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Review, ReviewedTurn } from './types.js' */
import { useEffect, useState } from 'preact/hooks';
import { get, post, Problem } from '../api/client.js';
import { session } from '../api/session.js';
import { whileVisible } from '../api/watching.js';
import { LineChart } from '../game/chart.js';
import { startVersion, sum } from '../game/history.js';
import { Sheet } from '../game/sheet.js';
import { Button, Pending } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { seatName } from '../ui/names.js';
import { Emblem } from '../ui/pieces.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';

const COSTLIEST_TURNS = 3;

/** The wait ends when the review is done, and is short so that the progress moves before then. */
const WAIT_SECONDS = 2;

/** A loss under this would be shown as 0. */
const LEAST_LOSS = 0.05;

/** @param {GameFeed} feed The review is null until somebody has asked for it. */
function useReview(feed) {
  const [review, setReview] = useState(/** @type {Review | null | undefined} */ (undefined));
  const [error, setError] = useState(/** @type {Error | undefined} */ (undefined));
  const [asked, setAsked] = useState(false);
  /** @param {AbortSignal} signal */
  async function follow(signal) {
    for (let wait; ; wait = WAIT_SECONDS) {
      const latest = await get(`${feed.path}/review`, { wait }, signal);
      setReview(latest);
      if (latest.status === 'done') return;
    }
  }
  /** @param {Error} failure */
  const fail = (failure) =>
    failure instanceof Problem && failure.status === 404 ? setReview(null) : setError(failure);
  useEffect(() => whileVisible(follow, fail), [asked]);
  async function ask() {
    setReview(await post(`${feed.path}/review`));
    setAsked(true);
  }
  return { review, error, ask };
}

/** @param {{play: Play, review: Review}} props A tap shows the table as it then was. */
function Chances({ play: { game, replay }, review: { turns } }) {
  const steps = turns.map(({ version, win_chances }) => ({ version, values: win_chances }));
  const ranges = game.seats.map(({ seat }) => {
    const own = steps.map(({ values }) => values[seat]);
    return { name: seatName(game, seat), least: Math.min(...own), most: Math.max(...own) };
  });
  if (!steps.length) return null;
  return html`<h3>${say.review.chances}</h3>
    <${LineChart} game=${game} steps=${steps} grid=${[0, 0.25, 0.5, 0.75, 1]} format=${say.review.chance}
      label=${say.review.chancesSummary(ranges)} onPick=${(/** @type {number} */ version) => replay.seek(Math.max(version, steps[0].version))} />`;
}

/** @param {{game: View, review: Review}} props */
function LuckAndSkill({ game, review: { seats, turns } }) {
  const { rows, points, luck } = say.review;
  /** @param {number} seat */
  const lostBy = (seat) => sum(turns.map((turn) => (turn.seat === seat ? turn.loss : 0)));
  const table = [
    [rows.luck, seats.map((own) => luck(own.luck))],
    [rows.lost, seats.map(({ seat }) => points(lostBy(seat)))],
    [rows.meanLoss, seats.map(({ mean_loss }) => points(mean_loss))],
    [rows.mistakes, seats.map(({ mistakes }) => number(mistakes))],
  ];
  return html`<${Sheet} view=${game} title=${say.review.luckAndSkill} rows=${table} />
    <small>${say.review.explanation}</small>`;
}

/**
 * Players count a tile game in tiles. Other games go by the replay's number for the first move.
 * @param {Play} play
 * @param {ReviewedTurn} turn
 */
function turnName({ box, entries }, turn) {
  if (!box.has_tiles) return say.review.atMove(turn.version - startVersion(entries));
  const laid = entries.filter(
    ({ version, move }) => version < turn.version && move?.type === 'place_tile',
  );
  return say.review.atTile(
    laid.length + Number(turn.played.some(({ type }) => type === 'place_tile')),
  );
}

/** @param {{play: Play, review: Review, seat: number}} props */
function CostliestTurns({ play, review: { turns }, seat }) {
  const { game, replay, study } = play;
  const costliest = turns
    .filter((turn) => turn.seat === seat)
    .filter(({ loss }) => loss >= LEAST_LOSS)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST_TURNS)
    .map((turn) => ({ ...turn, name: turnName(play, turn) }));
  /** @param {typeof costliest[0]} turn */
  function show(turn) {
    replay.seek(turn.version - 1);
    study.choose(turn);
  }
  return html`<h3><${Emblem} seat=${seat} /> ${say.review.costliest(seatName(game, seat))}</h3>
    ${!costliest.length && html`<p class="muted">${say.review.flawless}</p>`}
    <div class="choices costliest">
      ${costliest.map(
        (turn) =>
          html`<button onClick=${() => show(turn)}>
            ${say.review.turn(turn.name, turn.loss)}
            <small>${turn.mistake ? say.review.mistake : say.review.closeCall}</small>
          </button>`,
      )}
    </div>`;
}

/** @param {{game: View, onAsk: () => unknown}} props */
const Offer = ({ game, onAsk }) =>
  html`<p>${say.review.about}</p>
    ${
      session.value
        ? html`<${Button} class="primary" onPress=${onAsk}>${say.review.ask}<//>`
        : html`<a class="button" href="/account?then=/games/${game.id}">${say.review.signIn}</a>`
    }`;

/** @param {{play: Play}} props */
function Contents({ play }) {
  const { game, feed } = play;
  const { review, error, ask } = useReview(feed);
  if (review === null) return html`<${Offer} game=${game} onAsk=${ask} />`;
  if (!review || error) return html`<${Pending} error=${error} />`;
  if (review.status !== 'done') {
    return html`<p role="status">${say.review[review.status]}</p>
      <progress aria-label=${say.review.progress} value=${review.progress}></progress>`;
  }
  const ownFirst = [...new Set([...game.you, ...game.seats.keys()])];
  return html`<${Chances} play=${play} review=${review} />
    ${ownFirst.map((seat) => html`<${CostliestTurns} play=${play} review=${review} seat=${seat} />`)}
    <${LuckAndSkill} game=${game} review=${review} />`;
}

/** @param {{play: Play}} props */
export const ReviewPanel = ({ play }) =>
  html`<div class="stack"><h2>${say.review.title}</h2><${Contents} play=${play} /></div>`;
