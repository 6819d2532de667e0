// Tournaments in a titled list.
/** @import { Tournament } from './types.js' */
import { LinkList } from '../ui/link-list.js';
import { html } from '../ui/html.js';
import * as say from '../words/en.js';

const words = say.tournaments;

/** @param {Tournament} tournament Its game, format and size. */
export const summaryOf = ({ game, preset, format, size }) =>
  [say.rulesets[game.ruleset]?.title, words.formats[preset ?? format][0], words.players(size)].join(
    ' · ',
  );

/** @param {Tournament} tournament */
export const statusOf = (tournament) =>
  tournament.all_at_once &&
  tournament.status === 'active' &&
  tournament.round <= (tournament.round_count ?? 0)
    ? words.underWay
    : words.status(tournament);

/** @param {Tournament} tournament */
const describe = (tournament) => ({
  href: `/tournaments/${tournament.id}`,
  lines: [summaryOf(tournament), statusOf(tournament)],
});

/** @param {{title: string, path: string, query?: object, round?: unknown, only?: (one: Tournament) => boolean}} props */
export const TournamentList = (props) => html`<${LinkList} describe=${describe} ...${props} />`;
