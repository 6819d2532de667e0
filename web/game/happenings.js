// What has happened since the player's last move that the table itself does not show.
/** @import { Entry, View } from '../api/types.js' */
/** @import { Play } from './screen.js' */
import { useState } from 'preact/hooks';
import { recall, remember } from '../api/storage.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { isYou, seatName } from '../ui/names.js';
import * as say from '../words/en.js';
import { outcomeSentence } from './plan.js';
import { entrySentences } from './sentences.js';

/** @param {Entry} entry */
const isNotable = ({ kind, agrees }) =>
  ['timeout', 'forfeit', 'takeback'].includes(kind) || (kind === 'takeback_answer' && !agrees);

/**
 * @param {View} game
 * @param {Entry} entry
 * @returns {string[]}
 */
function sentencesFor(game, entry) {
  const seat = game.seats[entry.seat ?? -1];
  const own = !!seat && isYou(game, seat.seat);
  if (entry.kind === 'timeout' && own) return [say.happenings.youTimedOut];
  if (isNotable(entry)) return [entrySentences(game, entry)[0].text];
  const followed = say.standingOrders.followed[entry.via ?? ''];
  if (followed) return own ? [followed] : [];
  // The card of a forfeited seat says for good that a bot plays it.
  if (!entry.by_bot || !seat || seat.bot || seat.status === 'forfeited') return [];
  return [
    own ? say.happenings.botPlayedForYou : say.happenings.botPlayed(seatName(game, seat.seat)),
  ];
}

/** @param {{play: Play}} props It stays until the player moves or dismisses it. */
export function Happenings({ play: { game, entries, since, replay, plan } }) {
  const key = `dismissed.${game.id}`;
  const [dismissed, setDismissed] = useState(() => recall(key) ?? 0);
  /** @param {{version: number}} thing */
  const isNew = ({ version }) => version > Math.max(since, dismissed);
  const sentences = entries.filter(isNew).flatMap((entry) => sentencesFor(game, entry));
  if (plan.last && isNew(plan.last) && !plan.turns.length)
    sentences.push(outcomeSentence(plan.last));
  if (!sentences.length || !game.turn || game.takeback || replay.past) return null;
  function dismiss() {
    remember(key, game.version);
    setDismissed(game.version);
  }
  return html`<section class="banner" aria-label=${say.happenings.label}>
    <p role="status" tabindex="0">${[...new Set(sentences)].join(' ')}</p>
    <button class="bare" aria-label=${say.happenings.dismiss} onClick=${dismiss}><${Icon} name="close" /></button>
  </section>`;
}
