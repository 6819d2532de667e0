// The words round the rules pages, whose own text is in docs/games/.

export const rulesPage = {
  index: 'The rules of the games',
  /** @param {string} game */
  title: (game) => `${game}: the rules`,
  unknown: 'There is no game of that name here.',
  aim: 'The aim',
  contents: 'Contents',
  learn: 'Learn it in five minutes',
  play: 'Start a game',
  others: 'The rules of the other games',
  whole: 'The whole rules, with what is not in this game',
  /** The players in the pictures, by seat. */
  colours: ['Red', 'Blue', 'Yellow', 'Green'],
};
