// Holds what is stored against what a crowd was told.
import assert from 'node:assert/strict';
import { allItems, logOf } from '../../http/support/games.js';

const isByPerson = (entry) => entry.kind === 'move' && !entry.by_bot && !entry.via;

/** The versions at which a turn came to a seat, and was not played by its plan. */
function turnsOf(seat, log) {
  const acts = log.filter(({ kind }) => kind === 'move' || kind === 'timeout');
  return acts
    .filter((act, i) => act.seat === seat && acts[i - 1]?.seat !== seat && !act.via)
    .map(({ version }) => version - 1);
}

function assertCounted(numbers, what) {
  assert.deepEqual(
    numbers,
    numbers.map((_, i) => i + 1),
    `${what} have a gap or a repeat`,
  );
}

function auditNotices(game, log, seat, notices) {
  const versionsOf = (type) =>
    notices.filter((one) => one.game === game.id && one.type === type).map((one) => one.version);
  const timeouts = log.filter((entry) => entry.kind === 'timeout' && entry.seat === seat);
  assert.deepEqual(versionsOf('your_turn'), turnsOf(seat, log));
  assert.equal(versionsOf('timed_out').length, timeouts.length);
  assert.deepEqual(versionsOf('finished'), [log.length]);
}

/** Each plan that was accepted was either played in the seat's next turn or dropped, and once. */
function auditPlans(game, log, seat, notices) {
  const dropped = notices.filter((one) => one.game === game.id && one.type === 'plan_dropped');
  const outcomes = { played: [], dropped: [] };
  for (const plan of game.plans.filter((one) => one.seat === seat)) {
    const next = log.find((entry) => entry.seat === seat && entry.version > plan.version);
    if (next.via) assert.deepEqual(next.move, plan.move);
    if (next.via) outcomes.played.push(next.version);
    else outcomes.dropped.push(next.version - 1);
  }
  const played = log.filter(
    (entry) => entry.seat === seat && entry.via && entry.move.type === 'place_tile',
  );
  const versionsOf = (items) => items.map(({ version }) => version);
  assert.deepEqual({ played: versionsOf(played), dropped: versionsOf(dropped) }, outcomes);
}

async function auditGame(game, noticesOf, server) {
  const log = await logOf(game.players[0].on(server), game);
  const acknowledged = [...game.acknowledged].sort((a, b) => a.version - b.version);
  const essence = ({ version, seat, move }) => ({ version, seat, move });
  assertCounted(
    log.map(({ version }) => version),
    `the versions of ${game.id}`,
  );
  assert.deepEqual(log.filter(isByPerson).map(essence), acknowledged.map(essence));
  for (const [seat, player] of game.players.entries()) {
    auditNotices(game, log, seat, noticesOf.get(player));
    auditPlans(game, log, seat, noticesOf.get(player));
  }
  return log;
}

export async function assertVerifies(service) {
  const { status, stdout, stderr } = await service.bastide(['verify']);
  assert.equal(status, 0, stdout + stderr);
}

/**
 * Lets the crowd finish its games, then checks every move, plan, turn, time-out and notice. The
 * database holds `otherGames` beside the crowd's.
 */
export async function audit(t, crowd, service, otherGames = 0) {
  await crowd.leave();
  const noticesOf = new Map();
  for (const player of crowd.players) {
    const notices = await allItems(player.on(service.server), '/v1/me/notices?after=0&limit=1000');
    assertCounted(
      notices.map(({ id }) => id),
      `the notices of ${player.name}`,
    );
    noticesOf.set(player, notices);
  }

  const entries = [];
  for (const game of crowd.games)
    entries.push(...(await auditGame(game, noticesOf, service.server)));
  assert.equal(
    Number(await service.database.sql('SELECT count(*) FROM games')),
    crowd.games.length + otherGames,
  );
  await assertVerifies(service);

  const bots = entries.filter((entry) => entry.by_bot).length;
  const timeouts = entries.filter(({ kind }) => kind === 'timeout').length;
  const planned = entries.filter(({ via }) => via === 'plan').length;
  assert.ok(bots > 0 && timeouts > 0 && planned > 0);
  t.diagnostic(
    `${crowd.games.length} games, ${crowd.moves} acknowledged moves, ${bots} by bots, ` +
      `${planned} by plans, ${timeouts} time-outs; repeated requests: ${JSON.stringify(crowd.setbacks)}`,
  );
}
