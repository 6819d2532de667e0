// The words of the ten games.
export * from './games/events.js';
export * from './games/guide.js';
export * from './games/moves.js';
export * from './games/pieces.js';
export * from './games/refusals.js';
export * from './games/rules.js';
export * from './games/tables.js';
