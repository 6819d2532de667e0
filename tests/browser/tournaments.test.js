// Clubs and tournaments, as their organisers and players see them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import {
  assertAccessible,
  button,
  field,
  loseAnswer,
  region,
  see,
  test,
} from './support/browser.js';
import { longName, visitSmall } from './support/small-phone.js';

const service = await startService();
const organiser = await service.signUp(longName('organiser'));
const players = [];
for (let i = 10; i < 24; i++) {
  players.push(await service.signUp(`p${i}`, { display_name: longName(`Pläyer${i}`) }));
}

const read = async (path) => (await organiser.get(path, { expect: 200 })).body;
const inDialog = (page, name) => button(page.getByRole('dialog'), name);

async function linkOn(page) {
  const url = new URL(await field(page, 'Invitation link').inputValue());
  const code = { join_code: url.searchParams.get('join_code') };
  return { address: url.pathname + url.search, path: `/v1${url.pathname}`, code };
}

async function joinAsStranger(address, name, label) {
  const page = await visitSmall(service.anonymous, address);
  await field(page, 'Your name').fill(name);
  await assertAccessible(page);
  await button(page, label).tap();
  return page;
}

/** In each running game one of `resigning` gives up: the last that plays in it. */
async function finishRound(path, round, resigning) {
  const { pairings } = await until(async () => {
    const { rounds } = await read(path);
    const found = rounds.find((one) => one.round === round);
    return found?.pairings.every(({ games }) => games.length) && found;
  });
  for (const { players: names, results } of pairings) {
    const loser = resigning.findLast(({ name }) => names.includes(name));
    for (const { game } of results.filter(({ status }) => status === 'running')) {
      await loser.post(pathOf(game, '/resign'), {}, { expect: 200 });
    }
  }
}

test('one form and one link run a Swiss of sixteen with a play-off to its end', async () => {
  const page = await visitSmall(organiser, '/tournaments/new');
  await field(page, 'Name of the tournament').fill(longName('League'));
  await field(page, 'Format').selectOption('Swiss');
  await field(page, 'Rounds').fill('4');
  await field(page, 'Play-off').selectOption('The best 4');
  await assertAccessible(page);
  await button(page, 'Create the tournament').tap();
  const { address, path, code } = await linkOn(page);

  const zoe = await joinAsStranger(address, 'Zoë Smith', 'Join the tournament');
  await see(zoe, 'You are entered.');
  for (const player of players) await player.post(`${path}/join`, code, { expect: 200 });
  await see(page, '16 players');
  await assertAccessible(page);
  await button(page, 'Start the tournament').tap();
  await inDialog(page, 'Start the tournament').tap();

  await see(page, 'Round 1 of 4');
  await region(zoe, 'Your next game').getByRole('link').tap();
  await button(zoe, 'Game').tap();
  await zoe.getByRole('link', { name: 'To the tournament' }).tap();

  await button(page, 'Manage').last().tap();
  await field(page, 'Action').selectOption('Pause');
  await field(page, 'Time').selectOption('1 hour');
  await inDialog(page, 'Do it').tap();
  await zoe.getByRole('link', { name: /^Paused until/ }).tap();
  await button(zoe, 'Game').tap();
  await see(zoe, 'An organiser has stopped the clocks');
  await zoe.goBack();
  await button(page, 'Manage').last().tap();
  await field(page, 'Action').selectOption('Award the game');
  await field(page, 'Reason').fill('<b>No show</b>');
  await assertAccessible(page);
  await inDialog(page, 'Do it').tap();
  await see(zoe, 'Awarded to');
  await region(zoe, 'What the organisers did').getByText('<b>No show</b>').waitFor();

  const everybody = [organiser, ...players];
  for (const [round, next] of [
    'Round 2 of 4',
    'Round 3 of 4',
    'Round 4 of 4',
    'Play-off',
  ].entries()) {
    await finishRound(path, round + 1, everybody);
    await page.locator('.lead').getByText(next).waitFor();
  }
  await finishRound(path, 5, everybody);
  await region(page, 'Play-off').getByText('Final', { exact: true }).waitFor();
  await page.getByText('Cross table', { exact: true }).tap();
  await assertAccessible(page);
  await finishRound(path, 6, everybody);

  const { standings } = await until(async () => {
    const tournament = await read(path);
    return tournament.status === 'finished' && tournament;
  });
  const names = standings.map(({ player, display_name }) => display_name ?? player);
  await see(zoe, `${names[0]} wins the tournament.`);
  const table = zoe.getByRole('table', { name: 'Standings' });
  assert.deepEqual(await table.locator('bdi').allTextContents(), names);

  const saving = page.waitForEvent('download');
  await button(page, 'Download the standings').tap();
  const saved = readFileSync(await (await saving).path(), 'utf8');
  assert.equal(saved.trim().split('\n').length, 17);
});

test('a club is joined by its link, and its league fills its table', async () => {
  const page = await visitSmall(organiser, '/clubs');
  await button(page, 'Start a club').tap();
  await field(page, 'Name of the club').fill(longName('Club'));
  await field(page, 'Who may see it').selectOption('private');
  await inDialog(page, 'Create the club').tap();
  const club = await linkOn(page);
  await see(await joinAsStranger(club.address, 'Ingrid Ås', 'Join the club'), '2 members');
  const members = players.slice(0, 2);
  for (const member of members) await member.post(`${club.path}/join`, club.code, { expect: 200 });

  await page.getByRole('link', { name: 'New tournament' }).tap();
  await field(page, 'Name of the tournament').fill('Winter');
  await field(page, 'Club').waitFor();
  await button(page, 'Create the tournament').tap();
  const { path } = await linkOn(page);
  for (const member of members) await member.post(`${path}/join`, {}, { expect: 200 });
  await organiser.post(`${path}/start`, {}, { expect: 200 });
  await button(page, 'Download the standings').waitFor(); // the start closes an open dialog
  await button(page, 'Withdraw a player').tap();
  await field(page.getByRole('dialog'), 'Player').selectOption('p11');
  await inDialog(page, 'Do it').tap();
  await region(page, 'Standings').getByText('withdrawn').waitFor();
  await until(async () => {
    const { status, you } = await read(path);
    for (const game of you.games) await members[0].post(pathOf(game, '/resign'), {});
    return status === 'finished';
  });
  await see(page, 'wins the tournament');
  await page.getByText('Cross table', { exact: true }).tap();
  await assertAccessible(page);

  await page.getByRole('link', { name: longName('Club') }).tap();
  await region(page, 'Tournaments').getByText('Winter').waitFor();
  const top = page.getByRole('table').locator('tbody tr').first();
  assert.match(await top.innerText(), /^1\s+organiser/);
  await button(page, 'Change a member').tap();
  await field(page, 'Member').selectOption('p10');
  await field(page, 'Change').selectOption('remove');
  await inDialog(page, 'Save').tap();
  await see(page, '3 members');
  await assertAccessible(page);
});

test('an organiser nudges, adds time, resumes, annuls and cancels', async () => {
  const trio = players.slice(5, 8);
  const league = { name: 'Trio', format: 'round_robin', visibility: 'public' };
  const made = await organiser.post('/v1/tournaments', { ...league, game: { ruleset: 'zilch' } });
  const path = `/v1/tournaments/${made.body.id}`;
  for (const player of trio) await player.post(`${path}/join`, {}, { expect: 200 });
  await organiser.post(`${path}/start`, {}, { expect: 200 });
  const firstPairing = async () => (await read(path)).rounds[0]?.pairings[0];
  const { players: paired, games } = await until(async () => {
    const pairing = await firstPairing();
    return pairing?.games.length && pairing;
  });
  const resting = trio.find(({ name }) => !paired.includes(name));
  const entrant = await visitSmall(resting, `/tournaments/${made.body.id}`);
  await see(entrant, 'You have a bye');

  const page = await visitSmall(organiser, `/tournaments/${made.body.id}`);
  async function act(action, recorded, time) {
    await button(page, 'Manage').tap();
    await field(page, 'Action').selectOption(action);
    if (time) await field(page, 'Time').selectOption(time);
    await inDialog(page, 'Do it').tap();
    await region(entrant, 'What the organisers did').getByText(recorded).waitFor();
  }
  const deadline = async () => Date.parse((await read(pathOf(games[0]))).turn.deadline);
  await act('Nudge', 'sent a reminder');
  const before = await deadline();
  await act('Add time', 'gave both players 1 hour more', '1 hour');
  assert.equal((await deadline()) - before, 3600_000);
  await act('Pause', 'paused the game', '1 day');
  await act('Resume', 'resumed the game');
  await act('Annul the game', 'annulled the game');
  await page.getByRole('link', { name: 'Annulled' }).tap();
  await see(page, 'This game was ended early.');
  await page.getByRole('link', { name: 'To the tournament' }).tap();
  await page.getByRole('link', { name: 'Being played' }).waitFor();

  await button(page, 'Cancel the tournament').tap();
  const title = await page.getByRole('dialog').getByRole('heading').boundingBox();
  const close = await inDialog(page, 'Close').boundingBox();
  assert.ok(close.x >= title.x + title.width, 'the button that closes stands beside the title');
  await inDialog(page, 'Yes, cancel the tournament').tap();
  await entrant.locator('.lead').getByText('Cancelled').waitFor();
});

test('an organiser edits a club, replaces its link, names an organiser and deletes it', async () => {
  const { body: club } = await organiser.post('/v1/clubs', { name: 'Old name' }, { expect: 201 });
  const path = `/v1/clubs/${club.id}`;
  await players[0].post(`${path}/join`, { join_code: club.join_code }, { expect: 200 });
  const page = await visitSmall(organiser, `/clubs/${club.id}`);
  await button(page, 'Edit the club').tap();
  await field(page, 'Name of the club').fill('New name');
  await loseAnswer(page, `**${path}`);
  await inDialog(page, 'Save').tap();
  await page.getByRole('heading', { name: 'New name' }).waitFor();

  await button(page, 'Replace the link').tap();
  await inDialog(page, 'Yes, replace the link').tap();
  await until(async () => (await linkOn(page)).code.join_code !== club.join_code);
  await players[1].post(`${path}/join`, { join_code: club.join_code }, { expect: 403 });

  await button(page, 'Change a member').tap();
  await field(page, 'Member').selectOption('p10');
  await inDialog(page, 'Save').tap();
  await page.getByRole('row', { name: /^\d+ Pläyer10.* organiser/ }).waitFor();

  await button(page, 'Delete the club').tap();
  await loseAnswer(page, `**${path}`);
  await inDialog(page, 'Yes, delete the club').tap();
  await button(page, 'Start a club').waitFor();
  await organiser.get(path, { expect: 404 });
});

test('a member reports a club and a tournament, and a moderator removes their names', async () => {
  const [member, moderator] = [players[11], await service.signUp('moderator1')];
  await service.bastide(['admin', 'appoint', moderator.name]);
  const advert = { name: 'Pills', description: 'Buy them here', visibility: 'private' };
  const { body: club } = await organiser.post('/v1/clubs', advert, { expect: 201 });
  await member.post(`/v1/clubs/${club.id}/join`, { join_code: club.join_code }, { expect: 200 });
  const cup = { name: 'Rude cup', format: 'knockout', club: club.id, game: { ruleset: 'zilch' } };
  await organiser.post('/v1/tournaments', cup, { expect: 201 });

  const page = await visitSmall(member, `/clubs/${club.id}`);
  async function report(subject) {
    await button(page, `Report this ${subject}`).tap();
    await field(page, 'What is wrong?').fill('Its name.');
    await inDialog(page, 'Send report').tap();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await report('club');
  await page.getByRole('link', { name: /^Rude cup/ }).tap();
  await report('tournament');

  const desk = await visitSmall(moderator, '/moderation');
  async function decide(hasText, action, removed) {
    await button(desk.getByRole('listitem').filter({ hasText }), 'Decide').tap();
    await field(desk, 'Action').selectOption(action);
    await field(desk, 'Reason').fill('Not allowed.');
    await inDialog(desk, 'Do it').tap();
    await region(desk, 'Record').getByText(`It was: ${removed}`).waitFor();
  }
  await decide('their club “Pills: Buy them here”', 'remove_club_name', 'Pills');
  await decide('their tournament “Rude cup”', 'remove_tournament_name', 'Rude cup');
  await see(desk, 'No report is waiting');

  await page.getByRole('heading', { name: 'Tournament', exact: true }).waitFor();
  await page.getByRole('link', { name: 'Club', exact: true }).tap();
  await page.getByRole('heading', { name: 'Club', exact: true }).waitFor();
  assert.equal(await page.getByText(/Pills|Buy them|Rude/).count(), 0);

  await button(page, 'Leave the club').tap();
  await loseAnswer(page, '**/leave');
  await inDialog(page, 'Yes, leave the club').tap();
  await button(page, 'Start a club').waitFor();
});

test('the championship preset asks only for what it leaves open', async () => {
  const page = await visitSmall(organiser, '/tournaments/new');
  await field(page, 'Name of the tournament').fill('Worlds');
  await field(page, 'Format').selectOption('Championship');
  await field(page, 'Play-off').selectOption('The best 8');
  await page.getByRole('checkbox', { name: /^Duplicate/ }).tap();
  assert.equal(await field(page, 'Clock').count(), 0);
  await button(page, 'Create the tournament').tap();
  await region(page, 'How it is played').getByText('15 minutes each', { exact: true }).waitFor();
  const { preset, playoff, duplicate } = await read((await linkOn(page)).path);
  assert.deepEqual([preset, playoff, duplicate], ['championship', 8, true]);
  await page.goto('/');
  await region(page, 'Your tournaments').getByText('Worlds').waitFor();
});

test('a knockout that was set up through the API shows its bracket, bye and default clock', async () => {
  const cup = { name: 'Cup', format: 'knockout', best_of: 3, visibility: 'public' };
  const made = await organiser.post('/v1/tournaments', { ...cup, game: { ruleset: 'zilch' } });
  const path = `/v1/tournaments/${made.body.id}`;
  for (const player of players.slice(2, 5)) await player.post(`${path}/join`, {}, { expect: 200 });
  await organiser.post(`${path}/start`, {}, { expect: 200 });

  const page = await visitSmall(players[2], '/tournaments');
  await page.getByRole('link', { name: /^Cup/ }).tap();
  await see(page, 'You have a bye');
  await region(page, 'Bracket').getByText('Semi-finals').waitFor();
  await region(page, 'How it is played').getByText('3 days a turn').waitFor();
  await assertAccessible(page);

  const late = await visitSmall(service.anonymous, `/tournaments/${made.body.id}`);
  await see(late, 'takes no more players');
  const loser = await visitSmall(players[4], `/tournaments/${made.body.id}`);
  await until(async () => {
    const { round, you } = (await players[4].get(path, { expect: 200 })).body;
    for (const game of you.games) await players[4].post(pathOf(game, '/resign'), {});
    return round === 2;
  });
  await see(loser, 'You are out of the tournament');
});

test('a player leaves a private Swiss, enters late, and is told when they play', async () => {
  const swiss = { name: 'Late', format: 'swiss', rounds: 2, visibility: 'private' };
  const made = await organiser.post('/v1/tournaments', { ...swiss, game: { ruleset: 'zilch' } });
  const { id, join_code } = made.body;
  const path = `/v1/tournaments/${id}`;
  for (const player of players.slice(8, 11)) {
    await player.post(`${path}/join`, { join_code }, { expect: 200 });
  }
  const page = await visitSmall(players[10], `/tournaments/${id}`);
  await button(page, 'Withdraw').tap();
  await inDialog(page, 'Yes, withdraw').tap();
  await page.waitForURL('**/tournaments');

  await organiser.post(`${path}/start`, {}, { expect: 200 });
  await until(async () => (await read(path)).rounds.length);
  await page.goto(`/tournaments/${id}?join_code=${join_code}`);
  await button(page, 'Join the tournament').tap();
  await see(page, 'will be paired from the next round on');
  await region(page, 'How it is played').getByText('Anyone with the link').waitFor();
});
