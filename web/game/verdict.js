// Who won a finished game.
/** @import { View } from '../api/types.js' */
import { isYou, seatName } from '../ui/names.js';
import * as say from '../words/en.js';

/** @param {View} game */
export function verdict(game) {
  const winners = game.seats.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  const names = winners.map((seat) => seatName(game, seat));
  if (game.status === 'cancelled') return say.ending.cancelled;
  if (winners.length === 0) return say.results.finished;
  if (winners.length > 1) return say.results.sharedWin(names);
  return isYou(game, winners[0]) ? say.results.youWin : say.results.wins(names[0]);
}
