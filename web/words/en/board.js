// The words of the game screen and of the tile board.
export * from './board/between-turns.js';
export * from './board/review.js';
export * from './board/screen.js';
export * from './board/tiles.js';
