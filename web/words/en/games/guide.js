// The guided first game of Carcassonne.
import { number } from '../../format.js';

export const guide = {
  title: 'Your first game',
  introduction:
    'Lay seven tiles with a teacher, and you will know how Carcassonne is played. It takes about five minutes.',
  start: 'Start the lesson',
  teacher: 'Teacher',
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `${number(step)} of ${number(steps)}.`,

  /**
   * What the learner reads before each turn, and then while the teacher plays.
   * @type {Record<string, {before: string, after?: string}>}
   */
  lessons: {
    road: {
      before:
        'Tiles must match where they touch: road to road, city to city, field to field. Tap the marked square, then claim the road with a follower.',
      after: 'That road is yours. It pays when both of its ends are closed.',
    },
    cloister: {
      before:
        'This tile ends your road, which pays 1 per tile and sends your follower home. Put another on the cloister: it pays 9 once it is surrounded.',
      after: 'Three tiles of road made 3 points.',
    },
    city: {
      before:
        'A city pays 2 per tile when its wall is closed. Close this one and claim it in the same turn, and your follower comes straight back.',
      after: 'Two tiles of city made 4 points.',
    },
    sharing: {
      before:
        'You may not put a follower in the teacher’s city, because it is taken. But you may start a city of your own nearby, and join the two later.',
      after: 'Now one tile can join the two cities.',
    },
    farmer: {
      before:
        'Join them: most followers wins, and a tie pays both. Then put a farmer in the field. Farmers stay to the end, and earn 3 per finished city.',
      after: 'Three tiles and a pennant, the small shield, made 8 points for each of you.',
    },
    surrounding: {
      before:
        'Fill the last square round your cloister, for 9 points. Then claim the new city. Even unfinished, it will pay 1 per tile at the end.',
      after: 'Your cloister is complete.',
    },
    lastTile: {
      before:
        'The last tile is yours to choose. Tap any marked square, and tap the tile again to turn it. Then farmers and unfinished features are scored.',
    },
  },
  notThisSquare: 'The tile would fit here too, but this lesson needs it on the marked square.',
  farewell:
    'In the final scoring a farmer earns 3 for each finished city by its field, and what is unfinished pays 1 per tile. Most points wins. That is the whole game!',
  playBot: 'Play a bot',
  readRules: 'Read the rules',
};
