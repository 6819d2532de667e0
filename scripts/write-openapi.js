// Rewrites the generated end of openapi.yaml from the server at BASTIDE_URL. `make openapi` runs it.
import { readFileSync, writeFileSync } from 'node:fs';
import { withCurrentRulesets } from './ruleset-schemas.js';

const text = readFileSync('openapi.yaml', 'utf8');
writeFileSync('openapi.yaml', await withCurrentRulesets(text, String(process.env.BASTIDE_URL)));
