// The client has words of its own for all that the rules can say. The lists come from the running
// server and from its source, so whatever a ruleset gains fails here until it has a sentence.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { entrySentences, moveName, moveSentence } from '../../web/game/sentences.js';
import * as say from '../../web/words/en.js';
import { createGame, logOf, playOn } from '../http/support/games.js';
import { root } from '../http/support/programs.js';
import { startService, until } from '../http/support/service.js';
import { API_TEXT } from './support/api-text.js';
import { reasons } from './support/problem-names.js';

const service = await startService();
const ada = await service.signUp('ada');
const listed = (await ada.get('/v1/rulesets')).body.items;
const rulesets = await Promise.all(
  listed.map(async ({ name }) => (await ada.get(`/v1/rulesets/${name}`)).body),
);

/** No seat acts in these phases of the games of dice and cards, so no view is ever in one. */
const WITHOUT_A_SEAT = ['deal', 'draw', 'throw', 'over'];

function sourceOf(folder) {
  const at = path.join(root, 'rules', folder);
  const files = readdirSync(at, { recursive: true }).filter((file) => file.endsWith('.c'));
  return files.map((file) => readFileSync(path.join(at, file), 'utf8')).join('');
}

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** A `struct step` in which a seat moves. Its phase is its name, unless it gives another. */
const STEP = /\{\s*\w+,\s*"(\w+)",([^{}]*\.(?:list|move_types) =[^{}]*)\}/g;

function phasesOf({ name, has_tiles }) {
  if (has_tiles) {
    const steps = [...(sourceOf(name) + sourceOf('tiles')).matchAll(STEP)];
    return steps.map(([, step, fields]) => /\.phase = "(\w+)"/.exec(fields)?.[1] ?? step);
  }
  const [list] = found(sourceOf(name), /_phase\(const void \*state\)\s*\{[^{]*\{([^}]*)\}/g);
  return found(list, /"(\w+)"/g).filter((phase) => !WITHOUT_A_SEAT.includes(phase));
}

function assertWorded(names, catalogue = {}) {
  assert.ok(names.length > 0, 'the names were not found');
  assert.deepEqual(
    names.filter((name) => !(name in catalogue)),
    [],
  );
}

function assertPlain(text) {
  assert.ok(text, 'a sentence is missing');
  assert.doesNotMatch(text, API_TEXT);
}

const titles = ({ oneOf }) => oneOf.map(({ title }) => title);

function assertMovesPlain(view, moves) {
  for (const move of moves) [moveName(view, move), moveSentence(view, move)].forEach(assertPlain);
}

/** Bots play a tile game, which is quicker. The others' sentences need each move's position. */
async function playedGame({ name, has_tiles, min_seats, schemas }) {
  const expansions = schemas.options.properties.expansions?.items.enum;
  const options = name === 'zilch' ? { target: 2000 } : { expansions };
  const seats = Array(min_seats).fill(has_tiles ? 'bot:greedy' : 'me');
  const game = await createGame(ada, { ruleset: name, seats, options });
  if (!has_tiles) {
    return playOn(ada, game, { stop: (view) => assertMovesPlain(view, view.turn.moves) });
  }
  return until(async () => {
    const { body } = await ada.get(`/v1/games/${game.id}`);
    return body.status === 'finished' && body;
  });
}

for (const ruleset of rulesets) {
  const { name, schemas, has_tiles } = ruleset;

  test(`${name} has words for every event, move and phase`, () => {
    assertWorded(titles(schemas.events), say.events[name]);
    assertWorded(titles(schemas.moves), say.moves[name]);
    // Equal sets also show that the search of the source still finds every phase.
    assert.deepEqual(new Set(phasesOf(ruleset)), new Set(Object.keys(say.phases[name])));
  });

  test(`a whole game of ${name} is told without the API's text`, async () => {
    const game = await playedGame(ruleset);
    const entries = await logOf(ada, game);
    const scores = entries.flatMap(({ events }) => events).filter(({ type }) => type === 'score');
    const texts = entries.flatMap((entry) => entrySentences(game, entry)).map(({ text }) => text);
    assert.ok(texts.length > 10);
    texts.forEach(assertPlain);
    if (has_tiles)
      assertMovesPlain(
        game,
        entries.flatMap(({ move }) => move ?? []),
      );
    for (const { source, causes } of scores) {
      assertWorded([source], say.scoring.sources);
      if (has_tiles && causes.length)
        assertWorded(
          causes.map(({ cause }) => cause),
          say.scoring.causes,
        );
    }
  });
}

test('every reason for which the rules refuse has a sentence', () => {
  const ofRules = [...reasons].filter(([, file]) => file.startsWith('rules/'));
  assertWorded(
    ofRules.map(([reason]) => reason),
    { ...say.refusals, ...say.reasons },
  );
  Object.values(say.refusals).forEach(assertPlain);
});

test('every cause of points in a tile game has a name', () => {
  const source = rulesets.filter(({ has_tiles }) => has_tiles).map(({ name }) => sourceOf(name));
  assertWorded(found(source.join(''), /tally_add\([^,]+,\s*"(\w+)"/g), say.scoring.causes);
});

test('every kind of entry has a sentence', () => {
  const { schemas } = parse(readFileSync(path.join(root, 'openapi.yaml'), 'utf8')).components;
  assertWorded(found(schemas.Entry.properties.kind.description, /`(\w+)`/g), say.log.entries);
});
