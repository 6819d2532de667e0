// Keeps what this build promises, for every later release to be held to: its openapi.yaml, a
// database with a running and a finished game of every ruleset and a sample of all else that users
// store, and what its players saw there.
//
//   node tests/promises/keep-release.js NAME
import assert from 'node:assert/strict';
import { readWholeOpenapi } from '../http/support/contract.js';
import { Database } from '../http/support/database.js';
import { Deployment } from '../http/support/deployment.js';
import { createGame, move, pathOf, playOn, playTurn } from '../http/support/games.js';
import { shortGame, startGame, viewOf } from '../http/support/games.js';
import { MailServer } from '../http/support/mail-server.js';
import { Receiver } from '../http/support/receiver.js';
import { resignToTheEnd, startTournament, tournamentPath } from '../http/support/tournaments.js';
import { until } from '../http/support/until.js';
import { writeRelease } from './support/releases.js';

const [name] = process.argv.slice(2);
assert.ok(name, 'usage: keep-release.js NAME');

const smtp = await new MailServer().start();
const service = new Deployment(await new Database().start(), {
  BASTIDE_SMTP_URL: smtp.url,
  BASTIDE_MAIL_FROM: 'club@bastide.example',
  BASTIDE_PUBLIC_URL: 'https://bastide.example',
  BASTIDE_MAIL_DELAY: '1',
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
});
await service.addServer();
const password = 'a stored password';
const players = [await service.signUp('ada', { password, display_name: 'Ada 🏰' })];
for (const other of ['bob', 'cyd', 'dee']) players.push(await service.signUp(other));
const [ada, bob] = players;
const read = async (target, player = ada) => (await player.get(target, { expect: 200 })).body;

/** Every ruleset as it comes, and once more with all of its expansions if it has any. */
async function setUps() {
  const found = [];
  for (const { name: ruleset } of (await read('/v1/rulesets')).items) {
    const { min_seats, schemas } = await read(`/v1/rulesets/${ruleset}`);
    const seated = players.slice(0, Math.max(2, min_seats));
    const expansions = schemas.options.properties?.expansions?.items.enum;
    found.push([seated, { ruleset }]);
    if (expansions) found.push([seated, { ruleset, options: { expansions } }]);
  }
  return found;
}

const games = [];
for (const [seated, terms] of await setUps()) {
  const finished = await playOn(seated, await startGame(seated, terms));
  const stop = ({ version }) => version > Math.min(finished.version / 3, 100);
  let running;
  do running = await playOn(seated, await startGame(seated, terms), { stop });
  while (running.status !== 'active');
  games.push(finished, running);
}

// And all else that a game can hold: a bot, a bank, an undo, talk, a fork, a resignation, a seat.
const clock = { per_turn: 86400, bank: 86400 };
const withBot = await createGame(ada, { seats: ['me', 'bot:greedy'], clock, name: 'Zoë’s' });
await move(ada, withBot, withBot.turn.moves[0]);
await ada.post(pathOf(withBot, '/undo'), undefined, { expect: 200 });
await move(ada, withBot, withBot.turn.moves[1]);
const resigned = await startGame([ada, bob], { visibility: 'private' });
await bob.post(pathOf(resigned, '/messages'), { text: 'Good game' }, { expect: 201 });
await bob.post(pathOf(resigned, '/resign'), undefined, { expect: 200 });
const fork = await ada.post(
  pathOf(games[0], '/fork'),
  { at: 9, seats: ['me', 'me'] },
  { expect: 201 },
);
const open = await createGame(ada, { seats: ['me', 'open'], visibility: 'public' });
games.push(withBot, resigned, fork.body, open);
await ada.put(pathOf(games[1], '/seen'), { version: 5 }, { expect: 200 });
await ada.put('/v1/me/blocks/dee', undefined);

// What lies between turns: a takeback, a plan, standing orders and a note.
const planned = await startGame([ada, bob], { options: { hand: 1 }, shuffle_seats: false });
await playTurn(ada, planned);
await ada.post(pathOf(planned, '/takeback'), {}, { expect: 200 });
await bob.post(pathOf(planned, '/takeback'), { accept: true }, { expect: 200 });
const { ahead } = await playTurn(ada, await viewOf(ada, planned));
await ada.put(pathOf(planned, '/plan'), { turns: [[ahead.moves[0], 'pass']] }, { expect: 200 });
await ada.put(pathOf(planned, '/orders'), { forced_moves: true }, { expect: 200 });
await ada.put(pathOf(planned, '/notes'), { text: 'Join the farm.' }, { expect: 200 });

// A review, and a club whose rated tournament has ended.
const reviewed = await playOn([ada, bob], await startGame([ada, bob], shortGame()));
await ada.post(pathOf(reviewed, '/review'), '', { expect: 202 });
await read(pathOf(reviewed, '/review?wait=60'));
const { body: club } = await ada.post('/v1/clubs', { name: 'Château Club' }, { expect: 201 });
const entrants = players.slice(0, 3);
for (const member of entrants.slice(1)) {
  await member.post(`/v1/clubs/${club.id}/join`, { join_code: club.join_code }, { expect: 200 });
}
const league = { format: 'round_robin', club: club.id, game: { ruleset: 'zilch', rated: true } };
const cup = await resignToTheEnd(entrants, await startTournament(ada, entrants, league));
const cupGames = cup.rounds.flatMap(({ pairings }) => pairings.flatMap(({ results }) => results));
games.push(planned, reviewed, ...cupGames.map(({ game }) => game));

// A webhook that has had a delivery, and a confirmed address that has had a mail.
const email = 'ada@bastide.example';
const mailedLink = (kind) =>
  until(async () => {
    const texts = (await smtp.mailsTo(email)).map(({ text }) => text);
    return new RegExp(`/v1/email/${kind}/\\w+`).exec(texts.join('\n'))?.[0];
  });
const receiver = await new Receiver().start();
await ada.post('/v1/me/webhooks', { url: receiver.url }, { expect: 201 });
await ada.patch('/v1/me', { email }, { expect: 200 });
await service.anonymous.post(await mailedLink('confirm'), undefined, { expect: 200 });
games.push(await startGame([ada, bob]));
await receiver.notices(1);
const unsubscribe = await mailedLink('unsubscribe');

const quiet_hours = { from: '22:00', until: '07:00', time_zone: 'Europe/Paris' };
await ada.patch('/v1/me/notice-settings', { quiet_hours }, { expect: 200 });

const busy = `SELECT count(*) FROM jobs WHERE run_at < now() + '1 hour'
              AND kind IN ('upkeep', 'game_ended', 'ratings', 'tournament')`;
await until(async () => (await service.database.sql(busy)) === '0');

const targets = [
  '/v1/me',
  '/v1/me/blocks',
  '/v1/me/webhooks',
  '/v1/me/notice-settings',
  '/v1/tokens',
  '/v1/players/cyd',
  `/v1/clubs/${club.id}`,
  tournamentPath(cup),
  ...['/plan', '/orders', '/notes'].map((rest) => pathOf(planned, rest)),
  pathOf(reviewed, '/review'),
  pathOf(games[1], '/seen'),
  pathOf(resigned, '/messages'),
  ...games.flatMap((game) => [pathOf(game), pathOf(game, '/log?limit=1000')]),
];
await service.server.restart({ BASTIDE_SMTP_URL: '' }); // as the test will run it
const answers = {};
for (const target of targets) answers[target] = await read(target);
await service.stop();

const seen = {
  password,
  unsubscribe,
  players: players.map(({ name, token }) => ({ name, token })),
  answers,
};
writeRelease({ name, openapi: readWholeOpenapi(), seen, dump: await service.database.dump() });
console.log(`Kept release ${name}, with ${games.length} games.`);
