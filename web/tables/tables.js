// Which table a ruleset is played at.
/** @import { Table } from '../game/screen.js' */
import { banoffee } from './banoffee.js';
import { highDeck } from './high-deck.js';
import { paris } from './paris.js';
import { plain } from './plain.js';
import { tiles } from './tiles.js';
import { zilch } from './zilch.js';

/** @type {Map<string, Table>} */
const TABLES = new Map(Object.entries({ zilch, banoffee, paris, high_deck: highDeck }));

/** @type {(ruleset: import('../api/types.js').Ruleset) => Table} */
export const tableFor = ({ name, has_tiles }) => TABLES.get(name) ?? (has_tiles ? tiles : plain);
