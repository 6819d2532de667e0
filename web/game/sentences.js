// A game in words. Every sentence is built from the fields of an entry, an event or a move.
/** @import { Entry, GameEvent, Move, View } from '../api/types.js' */
import { playerName, seatName } from '../ui/names.js';
import * as say from '../words/en.js';

/**
 * What the sentence of an event may need besides the event.
 * @typedef {object} EventContext
 * @property {string} owner The name of the event's seat, or else of the seat that moved.
 * @property {string} actor The same, as the subject of a move, which a bot may have made for them.
 * @property {(seat: number) => string} name
 * @property {string} [move] The type of the move that caused the event.
 * @property {GameEvent[]} events All that this move caused.
 * @property {View['options']} options
 */

/** @typedef {{text: string, event?: GameEvent}} Sentence */

/**
 * Whether a bot made this move in a person's seat.
 * @param {View} view
 * @param {Entry} entry
 */
const playedForSomeone = ({ seats }, { by_bot, seat }) => by_bot && !seats[seat ?? -1]?.bot;

/**
 * The result is empty for an event that is not worth telling, such as a pass. A ruleset that the
 * catalogue does not know yet is told in the server's words.
 * @param {View} view
 * @param {GameEvent} event
 * @param {Entry} [entry] The entry that holds the event.
 */
function eventSentence(view, event, entry) {
  const sentence = say.events[view.ruleset]?.[event.type];
  if (!sentence) return event.text;
  const seat = event.seat ?? entry?.seat;
  const owner = seat == null ? '' : seatName(view, seat);
  const byBot = entry && seat === entry.seat && playedForSomeone(view, entry);
  return sentence(event, {
    owner,
    actor: byBot ? say.log.botFor(owner) : owner,
    name: (other) => seatName(view, other),
    move: entry?.move?.type,
    events: entry?.events ?? [event],
    options: view.options,
  });
}

/**
 * Seats may be shuffled at the start, so an entry from before then is told by its player's name.
 * @param {View} view
 * @param {Entry & {player?: string}} entry
 */
function subjectOf(view, { player, seat }) {
  if (player) return playerName(view.seats.find((own) => own.player === player) ?? { player });
  return seat == null ? '' : seatName(view, seat);
}

/**
 * All that is worth telling of an entry: what it is, unless it is a plain move, and its events.
 * @param {View} view
 * @param {Entry & {via?: string}} entry
 * @returns {Sentence[]}
 */
export function entrySentences(view, entry) {
  const told = [
    { text: say.log.entries[entry.kind]?.(entry, subjectOf(view, entry)) ?? entry.text },
    ...entry.events.map((event) => ({ text: eventSentence(view, event, entry), event })),
  ].filter(({ text }) => text);
  const via = told.length > 0 && say.log.via[entry.via ?? ''];
  return via ? [...told, { text: via }] : told;
}

/**
 * What the sentence of a move may need besides the move.
 * @typedef {object} MoveContext
 * @property {View['state']} state The position in which the move is made.
 * @property {(seat: number) => string} name
 * @property {string} [feature] What lies at the move's spot, such as "road".
 */

/**
 * A view holds no features unless they were asked for.
 * @param {View} view
 * @param {Move} move
 */
function featureAt({ features }, { x, y, spot, figure }) {
  /** @param {any} part */
  const there = (part) => part.x === x && part.y === y && part.spot === spot;
  const found = spot ? (features ?? []).filter(({ segments }) => segments.some(there)) : [];
  // A river is part of a river system too. Followers take the first, and huts the second.
  const feature = found.find(({ type }) => (type === 'river_system') === (figure === 'hut'));
  return say.featureNames[(feature ?? found[0])?.type];
}

/**
 * A move in a few words, without a full stop, as "Place a follower on this road".
 * @param {View} view The position in which it is legal.
 * @param {Move} move
 * @returns {string}
 */
export function moveSentence(view, move) {
  const words = say.moves[view.ruleset]?.[move.type];
  if (!words) return move.label ?? '';
  return words.sentence(move, {
    state: view.state,
    name: (seat) => seatName(view, seat),
    feature: featureAt(view, move),
  });
}

/**
 * What a button for this kind of move says, as "Builder" or "Challenge".
 * @param {Pick<View, 'ruleset'>} view
 * @param {Move} move
 * @returns {string}
 */
export function moveName({ ruleset }, move) {
  const name = say.moves[ruleset]?.[move.type]?.name ?? move.label ?? '';
  return typeof name === 'function' ? name(move) : name;
}

/**
 * What the seat to move is asked to do.
 * @param {Pick<View, 'ruleset' | 'turn'>} view
 */
export const phasePrompt = ({ ruleset, turn }) =>
  say.phases[ruleset]?.[turn?.phase ?? ''] ?? say.unknownPhase;
