import type { Adapter } from '@m2/ingest';
import { arxiv } from './arxiv/papers.js';
import { arxivResults } from './arxiv/results.js';
import { LEAN_LIBRARIES } from './lean/libraries.js';
import { MATHLIB_LISTS } from './lean/lists.js';
import { lmfdb } from './lmfdb.js';
import { oeis } from './oeis.js';
import { palomar } from './palomar.js';
import { wikidata } from './wikidata.js';
import { proofwiki } from './wikis/proofwiki.js';
import { wikipedia } from './wikis/wikipedia.js';
import { zbmath } from './zbmath.js';

export const SERVICE_ADAPTERS: readonly Adapter[] = [
  ...[arxiv, arxivResults, lmfdb, oeis, palomar, proofwiki, wikidata, wikipedia, zbmath],
  ...LEAN_LIBRARIES,
  ...MATHLIB_LISTS,
];
