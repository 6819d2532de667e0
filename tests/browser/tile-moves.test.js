// Every type of move of every tile game is played by tapping, on a phone. The test plays at random
// through the API until a type is legal that has not been tapped, and then hands over.
import assert from 'node:assert/strict';
import { chooser, createGame, move, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { test, visit } from './support/browser.js';
import { finishTurn, moveAfter, pageOf, pickMove, shows, tapAnyTarget } from './support/tapping.js';

/** Luck decides which moves come up. This many games without one would take a fault. */
const MAX_GAMES = 300;

/** Options that bring rare moves sooner. */
const SHORTCUTS = {
  carcassonne: { deck: 'PD01 PD04 E CA01 B E PD10 E CA02 A E PD18 E W E L E'.split(' ') },
  castle: { first_tower: 1 },
};

const service = await startService();
const ada = await service.signUp('ada');
const rulesets = (await ada.get('/v1/rulesets')).body.items.filter(({ has_tiles }) => has_tiles);
const choose = chooser(3);

/** Each kind of figure counts as a type of its own. */
const kindOf = ({ type, figure }) => (type === 'place_figure' ? `${type} ${figure}` : type);

const withNames = (label) => label.replace(/seat (\d)/gi, (_, seat) => `ada ${Number(seat) + 1}`);

async function tapOneMove(page, view, wanted) {
  // Within the client, since loading it anew for each move would triple the time.
  await page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, pageOf(view));
  await shows(page, view.version);
  const { turn } = await viewOf(ada, view, '?include=labels');
  const {
    label,
    text: _text,
    ...expected
  } = choose(turn.moves.filter((one) => kindOf(one) === wanted));
  if (wanted === 'place_tile') await tapAnyTarget(page, choose);
  else await pickMove(page, { ...expected, label: withNames(label) });
  await finishTurn(page, view.version);

  const played = await moveAfter(ada, view, view.version);
  if (wanted === 'place_tile') assert.equal(played.type, wanted);
  else assert.deepEqual(played, expected);
  await page.evaluate(() => history.back());
  await page.locator('main.page').waitFor();
  return viewOf(ada, view);
}

async function tapWhatComesUp(page, game, tapped, isDone) {
  for (let view = game; view.turn && !isDone();) {
    const { moves } = view.turn;
    const wanted = moves.map(kindOf).find((kind) => !tapped.has(kind));
    if (wanted) tapped.add(wanted);
    view = wanted ? await tapOneMove(page, view, wanted) : await move(ada, view, choose(moves));
  }
}

for (const { name, title } of rulesets) {
  test(`every move of ${title} can be tapped`, async () => {
    const { schemas } = (await ada.get(`/v1/rulesets/${name}`)).body;
    const expansions = schemas.options.properties.expansions?.items.enum;
    const tapped = new Set();
    const missing = () =>
      schemas.moves.oneOf
        .map((type) => type.title)
        .filter((type) => ![...tapped].some((kind) => kind.split(' ')[0] === type));
    const page = await visit(ada, '/new');
    for (let games = 0; missing().length && games < MAX_GAMES; games++) {
      const game = await createGame(ada, {
        ruleset: name,
        options: { expansions, ...SHORTCUTS[name] },
      });
      await tapWhatComesUp(page, game, tapped, () => !missing().length);
    }
    assert.deepEqual(missing(), []);
  });
}
