// Every type of move of every tile game is played by tapping, on a phone. The test plays at random
// through the API until a type is legal that has not been tapped, and then hands over.
import assert from 'node:assert/strict';
import { chooser, createGame, move, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertFits, SMALL_PHONE, test, visit } from './support/browser.js';
import { finishTurn, moveAfter, pageOf, pickMove, shows, tapAnyTarget } from './support/tapping.js';

/** Luck decides which moves come up. This many games without one would take a fault. */
const MAX_GAMES = 300;

/** A supply counts these among its figures, but they have moves of their own. */
const NEVER_PLACED = ['place_figure floor', 'place_figure abbey'];

const deckOf = (text, copies = 1) => Array(copies).fill(text.split(' ')).flat();

/** Options that bring rare moves sooner. Each game takes the first set whose moves are missing. */
const SHORTCUTS = {
  carcassonne: [
    [
      /recall|abbot|floor|capture|ransom|exchange/,
      { expansions: ['abbot', 'inns_and_cathedrals', 'tower'], deck: deckOf('TO02 TO03', 14) },
    ],
    [
      /abbey|wagon|mayor|barn/,
      { expansions: ['abbey_and_mayor'], deck: deckOf('B E B E AM10 AM10', 7) },
    ],
    [
      /./,
      {
        expansions: ['traders_and_builders', 'cathars', 'count', 'princess_and_dragon'],
        deck: deckOf('PD01 PD04 E CA01 B E PD10 E CA02 A E PD18 E W E L E'),
      },
    ],
  ],
  castle: [[/./, { first_tower: 1 }]],
};

const service = await startService();
const ada = await service.signUp('ada', { display_name: 'Adelheid Wilhelmina von Württemb' });
const rulesets = (await ada.get('/v1/rulesets')).body.items.filter(({ has_tiles }) => has_tiles);
const choose = chooser(3);

/** Each kind of figure counts as a type of its own, and so does putting one on a tower. */
const kindOf = ({ type, figure, spot }) =>
  type === 'place_figure' ? `${type} ${spot === 'T' ? 'tower' : figure}` : type;

/** Rare moves need prisoners who are not bought back, and followers in cities and in the City. */
function chooseMove(moves) {
  const leadsOn = ({ type, figure, spot }) =>
    ['capture', 'enter_city'].includes(type) || (figure === 'follower' && /^[NESW]$/.test(spot));
  const promising = moves.filter(leadsOn);
  return choose(promising.length ? promising : moves.filter(({ type }) => type !== 'ransom'));
}

/** Neither the text of the screen nor its labels hold a coordinate, a tile's id or an API's name. */
async function assertWorded(page) {
  const text = await page.locator('main').evaluate((main) => {
    const labelled = [...main.querySelectorAll('[aria-label], [alt], [title]')];
    return [
      main.textContent,
      ...labelled.flatMap((one) => [one.ariaLabel, one.alt, one.title]),
    ].join(' ');
  });
  assert.doesNotMatch(
    text,
    /\d,-?\d\b|\b[A-Z]{2}\d\d\b|\b[A-Z]{4}\b|[a-z]_[a-z]|undefined|null|NaN|[Ss]eat \d/,
  );
}

async function tapOneMove(page, view, wanted) {
  // Within the client, since loading it anew for each move would triple the time.
  await page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, pageOf(view));
  await shows(page, view.version);
  const expected = choose(view.turn.moves.filter((one) => kindOf(one) === wanted));
  if (wanted === 'place_tile') await tapAnyTarget(page, choose);
  else await pickMove(page, expected, view);
  await assertFits(page, `${view.ruleset}-${wanted}`, 200);
  await assertWorded(page);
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
    view = wanted ? await tapOneMove(page, view, wanted) : await move(ada, view, chooseMove(moves));
  }
}

for (const { name, title } of rulesets) {
  test(`every move of ${title} can be tapped`, async () => {
    const { schemas } = (await ada.get(`/v1/rulesets/${name}`)).body;
    const expansions = schemas.options.properties.expansions?.items.enum;
    const tapped = new Set();
    const kinds = schemas.moves.oneOf.flatMap(({ title: type, properties }) =>
      type === 'place_figure'
        ? properties.figure.enum.map((figure) => kindOf({ type, figure }))
        : type,
    );
    const missing = () => kinds.filter((kind) => !tapped.has(kind) && !NEVER_PLACED.includes(kind));
    const shortcuts = SHORTCUTS[name] ?? [];
    const page = await visit(ada, '/new', SMALL_PHONE);
    for (let games = 0; missing().length && games < MAX_GAMES; games++) {
      const game = await createGame(ada, {
        ruleset: name,
        options: {
          expansions,
          ...shortcuts.find(([brings]) => brings.test(missing().join()))?.[1],
        },
      });
      await tapWhatComesUp(page, game, tapped, () => !missing().length);
    }
    assert.deepEqual(missing(), []);
  });
}
