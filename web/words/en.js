// Every sentence of the client, in English.
export * from './en/account.js';
export * from './en/board.js';
export * from './en/games.js';
export * from './en/notices.js';
export * from './en/pages.js';
