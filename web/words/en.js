// Every sentence of the client, in English.
export * from './en/account.js';
export * from './en/board.js';
export * from './en/games.js';
export * from './en/notices.js';
export * from './en/pages.js';
export * from './en/problems.js';
export * from './en/ratings.js';
export * from './en/rulesets.js';
export * from './en/setup.js';
export * from './en/tournaments.js';
