// A game that has begun: its seats, its table and the panels.
/** @import { Box } from '../api/catalog.js' */
/** @import { Entry, Move, View } from '../api/types.js' */
/** @import { GameFeed, Snapshot } from './feed.js' */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { inbox } from '../api/inbox.js';
import { useStudy } from '../review/study.js';
import { tableFor } from '../tables/tables.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { Emblem } from '../ui/pieces.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { bare } from './draft.js';
import { Happenings } from './happenings.js';
import { lastOwnMove, standing } from './history.js';
import { Panels, usePanelChoice } from './panels.js';
import { usePlan } from './plan.js';
import { useRematch } from './rematch.js';
import { useReplay } from './replay.js';
import { Seats } from './seats.js';
import { TakebackRequest } from './takeback.js';
import { TimeLeft } from './time-left.js';

const SEEN_AFTER_MS = 1000;

/**
 * All that a table or a panel is given.
 * @typedef {object} Play
 * @property {GameFeed} feed
 * @property {Box} box
 * @property {View} game As it stands.
 * @property {View} view As it is shown, which in a replay is earlier.
 * @property {Entry[]} entries
 * @property {number} since Entries after this version have come since the player's last move.
 * @property {import('./replay.js').Replay} replay
 * @property {import('./panels.js').PanelChoice} panel
 * @property {import('./plan.js').Plan} plan
 * @property {import('../review/study.js').Study} study
 * @property {View} [rematch]
 * @property {boolean} acting Whether the player is to move, and sees the present.
 * @property {Move[]} moves The legal ones, while acting.
 * @property {boolean} sending
 * @property {(move: Move) => Promise<View>} send
 * @property {() => Promise<Move>} hint
 */

/**
 * How one ruleset is shown and played.
 * @typedef {object} Table
 * @property {(props: {play: Play}) => unknown} Stage The table itself, and its action bar.
 * @property {import('./seats.js').Holdings} [Holdings] What each seat has, beside its score.
 * @property {(props: {play: Play}) => unknown} [Stock] The panel of tiles.
 * @property {(props: {play: Play}) => unknown} [Queue] The queued turns, in the panel of plans.
 * @property {(game: View) => string} [rankNote] Why the ranks differ from the scores, if they do.
 * @property {(props: {view: View}) => unknown} [Scene] The middle of the table, for the rules pages.
 * @property {boolean} [paced] Whether others' moves are shown one by one.
 */

/**
 * @param {GameFeed} feed
 * @param {View} game
 */
function useReadMark(feed, { version, you }) {
  useEffect(() => {
    // A mark that is lost only shows some moves as new again, so a failure is not reported.
    const mark = () => request('PUT', `${feed.path}/seen`, { body: { version } }).catch(() => {});
    const timer = you.length ? setTimeout(mark, SEEN_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [version]);
}

/** @param {{title: string, game: View}} props The time left is here, where no panel covers it. */
function Heading({ title, game }) {
  const others = useStore(inbox).filter(({ id }) => id !== game.id).length;
  return html`<header class="game-heading">
    <a href="/">
      <${Icon} name="back" /><span>${say.screen.games}</span>
      ${others > 0 && html`<b class="badge" role="img" aria-label=${say.screen.gamesWaiting(others)}>${number(others)}</b>`}
    </a>
    <h1>${title}</h1>
    ${game.turn?.deadline && !game.turn.mine && html`<${Emblem} seat=${game.turn.seat} />`}
    <${TimeLeft} turn=${game.turn} />
  </header>`;
}

/**
 * @param {object} props
 * @param {GameFeed} props.feed
 * @param {Snapshot} props.snapshot
 * @param {View} props.game
 * @param {Box} props.box
 * @param {string} props.title
 * @param {import('../ui/html.js').Children} [props.banner] Shown above the table.
 */
export function GameScreen({ feed, snapshot, game, box, title, banner }) {
  const table = tableFor(box);
  const replay = useReplay(feed, game, !!table.paced);
  const entries = useMemo(() => standing(snapshot.entries), [snapshot.entries]);
  const acting = !!game.turn?.mine && !replay.past;
  const panel = usePanelChoice(game.status === 'finished' && !banner);
  const rematch = useRematch(feed, game);
  const plan = usePlan(feed, game);
  const study = useStudy(feed, replay);
  const [opened] = useState(game.version);
  useReadMark(feed, game);

  /** @type {Play} */
  const play = {
    feed,
    box,
    game,
    view: (box.has_tiles && study.view) || replay.view,
    entries,
    since: game.you.length ? lastOwnMove(game, entries) : opened,
    replay: {
      ...replay,
      seek(version, playing) {
        panel.uncoverTable();
        replay.seek(version, playing);
      },
    },
    panel,
    plan,
    study,
    rematch,
    acting,
    moves: (acting && game.turn?.moves) || [],
    sending: snapshot.sending,
    send: (move) => feed.send(game.version, [bare(move)]),
    hint: async () =>
      (await request('GET', `${feed.path}/hint`, { query: { seat: feed.seat } })).move,
  };
  return html`<main class="game" tabindex="-1" data-version=${replay.view.version}>
    <${Heading} title=${title} game=${game} />
    <${Seats} play=${play} holdings=${table.Holdings} />
    <div class="banners">${banner}<${TakebackRequest} play=${play} /><${Happenings} play=${play} /></div>
    <${table.Stage} play=${play} />
    <${Panels} play=${play} table=${table} />
  </main>`;
}
