// What is the same for every game of a ruleset: its schemas, tiles and pictures. Asked for once.
/** @import { Ruleset, Tile } from './types.js' */
import { get } from './client.js';

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @param {string} path */
function once(path) {
  const answer = answers.get(path) ?? get(path);
  answers.set(path, answer);
  answer.catch(() => answers.delete(path));
  return answer;
}

/** @returns {Promise<Ruleset[]>} */
export const loadRulesets = async () => (await once('/v1/rulesets')).items;

/** @type {(name: string) => Promise<Ruleset>} */
export const loadRuleset = (name) => once(`/v1/rulesets/${name}`);

/** @typedef {Ruleset & {tiles: Map<string, Tile>}} Box A ruleset with its tiles by id. */

/** @type {(name: string) => Promise<Box>} */
export async function loadBox(name) {
  /** @type {[Ruleset, {items: Tile[]}]} */
  const [ruleset, tiles] = await Promise.all([
    loadRuleset(name),
    once(`/v1/rulesets/${name}/tiles`),
  ]);
  return { ...ruleset, tiles: new Map(tiles.items.map((tile) => [tile.id, tile])) };
}

/** @type {(ruleset: string, id: string, rotation?: number) => string} */
export const tilePicture = (ruleset, id, rotation = 0) =>
  `/v1/rulesets/${ruleset}/tiles/${id}.svg?rotation=${rotation}`;

/** @type {(name: string, seat?: number | null) => string} */
export const piecePicture = (name, seat) =>
  `/v1/pieces/${name}.svg${seat == null ? '' : `?seat=${seat}`}`;
