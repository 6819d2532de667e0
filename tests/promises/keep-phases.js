// Keeps games that a release's own program stopped in every phase of every expansion, with what it
// showed there, and with how it played each of them on to the end.
//
//   BASTIDE_PROGRAM=PATH node tests/promises/keep-phases.js NAME
import assert from 'node:assert/strict';
import { Database } from '../http/support/database.js';
import { Deployment } from '../http/support/deployment.js';
import { chooser, createGame, pathOf, playOn, viewOf } from '../http/support/games.js';
import { writePhases } from './support/releases.js';

const [name] = process.argv.slice(2);
assert.ok(name, 'usage: keep-phases.js NAME');

const MAX_TRIES = 500;
const EXPANSIONS = [
  'river',
  'inns_and_cathedrals',
  'traders_and_builders',
  'king_and_scout',
  'cathars',
  'count',
  'princess_and_dragon',
  'abbot',
  'tower',
  'abbey_and_mayor',
  'river_2',
];

// Each stop has a name and a test of a view. Most wait until the board has something on it.
const phase = (wanted, after = 40) => [
  wanted,
  ({ version, turn }) => version > after && turn.phase === wanted,
];
const phases = (names, after) => names.map((wanted) => phase(wanted, after));
const extraTile = [
  'tile, for the second time in a turn',
  ({ turn, entries }) => turn.phase === 'tile' && entries?.at(-1).seat === turn.seat,
];
const lastRedeploy = [
  'redeploy, at the end',
  ({ turn, state }) => turn.phase === 'redeploy' && state.tiles_left === 0,
];
const inRiver = ['tile, in the river', phase('tile', 8)[1]];

const carcassonne = (expansions, stops, options) => ({
  ruleset: 'carcassonne',
  options: { expansions, ...options },
  stops,
});
const setups = [
  carcassonne([], phases(['tile', 'figure'])),
  carcassonne(['river'], [inRiver, phase('figure', 8)]),
  carcassonne(['inns_and_cathedrals'], [phase('figure')]),
  carcassonne(['traders_and_builders'], [phase('figure', 120), extraTile]),
  carcassonne(['king_and_scout'], [phase('figure', 120)]),
  carcassonne(['cathars'], [phase('escape', 0)]),
  carcassonne(['count'], [...phases(['redeploy', 'enter_city', 'count'], 0), lastRedeploy]),
  carcassonne(['princess_and_dragon'], phases(['figure', 'dragon'], 100)),
  carcassonne(['princess_and_dragon'], [phase('dragon')], { dragon_moves: 'after_scoring' }),
  carcassonne(['abbot'], [phase('figure')]),
  carcassonne(['tower'], [phase('capture')]),
  {
    ...carcassonne(['tower', 'inns_and_cathedrals', 'abbey_and_mayor'], [phase('exchange', 0)]),
    seats: 2,
  },
  carcassonne(['abbey_and_mayor'], phases(['abbey', 'wagon'], 0)),
  carcassonne(['river_2'], [inRiver]),
  carcassonne([], [phase('tile')], { hand: 3 }),
  carcassonne(EXPANSIONS, [inRiver, ...phases(['figure', 'dragon'], 250), extraTile]),
  { ruleset: 'hunters_and_gatherers', stops: [...phases(['tile', 'figure']), extraTile] },
  {
    ruleset: 'hunters_and_gatherers',
    options: { expansions: ['king_and_scout'] },
    stops: phases(['start', 'recall', 'figure'], 10),
  },
  { ruleset: 'ark_of_the_covenant', stops: phases(['tile', 'figure', 'place_ark', 'ark'], 0) },
  { ruleset: 'discovery', stops: phases(['tile', 'figure']) },
  { ruleset: 'castle', seats: 2, stops: phases(['tile', 'figure']) },
  {
    ruleset: 'castle',
    seats: 2,
    options: { first_tower: 1 },
    stops: phases(['score', 'second_turn'], 0),
  },
  { ruleset: 'city', stops: phases(['tile', 'figure', 'gate', 'wall', 'guard', 'tower']) },
  { ruleset: 'zilch', options: { target: 1000 }, stops: phases(['start', 'keep', 'decide'], 4) },
  { ruleset: 'banoffee', stops: phases(['roll', 'choose'], 4) },
  { ruleset: 'paris', seats: 2, stops: phases(['lead', 'follow', 'answer'], 4) },
  { ruleset: 'paris', seats: 2, options: { version: 'full' }, stops: [phase('discard', 4)] },
  { ruleset: 'high_deck', stops: [phase('play', 6)] },
];

const service = new Deployment(await new Database().start());
await service.addServer();
const ada = await service.signUp('ada');
const choose = chooser();
const shown = (game) => viewOf(ada, game, '?include=features');

async function stoppedGame({ ruleset, options, seats = 3 }, title, stop) {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const game = await createGame(ada, { ruleset, options, seats: Array(seats).fill('me') });
    if ((await playOn(ada, game, { choose, stop })).turn) return game;
  }
  assert.fail(`No game came to ${title}.`);
}

const games = [];
for (const setup of setups) {
  for (const [where, stop] of setup.stops) {
    const title = `${setup.ruleset} ${JSON.stringify(setup.options ?? {})} in ${where}`;
    games.push({ title, stopped: await shown(await stoppedGame(setup, title, stop)) });
  }
}

// The games that missed their phase are of no use.
await service.server.stop();
const kept = games.map(({ stopped }) => `'${stopped.id}'`).join();
await service.database.sql(`DELETE FROM games WHERE id NOT IN (${kept});
  DELETE FROM game_log WHERE game NOT IN (${kept});
  DELETE FROM game_players WHERE game NOT IN (${kept});
  DELETE FROM notices; DELETE FROM jobs`);
const dump = await service.database.dump();
await service.server.start();

// A game's luck follows from its secret, so the same moves must always lead to the same end.
for (const game of games) {
  const { id, turn } = game.stopped;
  if (turn.can_undo) {
    await ada.post(pathOf(id, '/undo'), undefined, { expect: 200 });
    game.undone = await shown(id);
  }
  game.moves = [];
  const record = (moves) => game.moves[game.moves.push(choose(moves)) - 1];
  await playOn(ada, id, { choose: record, headers: { prefer: 'return=minimal' } });
  const { seats, state } = await viewOf(ada, id);
  game.end = { seats, state };
}
await service.stop();

writePhases({ name, dump, seen: { player: { name: ada.name, token: ada.token }, games } });
console.log(`Kept ${games.length} games of release ${name}.`);
