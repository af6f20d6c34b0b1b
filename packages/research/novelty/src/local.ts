import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openTexts } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { sourcesWithRecords } from '@m2/records';
import { openRecordSearch, openSearch } from '@m2/search';
import type { Candidate, Searcher } from './match.js';

interface Place {
  readonly root: string;
  readonly cacheDir?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A definition or a proof is no claim. */
const CLAIMS = [
  'statement',
  'conjecture',
  'problem',
  'example',
  'counterexample',
  'computation',
  'exercise',
] as const;

/** How many matches the judge reads. Records are many, and hardly any shares the words of a claim. */
const DEPTH = { graph: 10, records: 30, name: 3 };

export function graphSearcher({ root, cacheDir, signal }: Place): Searcher {
  return {
    name: 'graph',
    async find(claim, names) {
      const corpus = join(root, 'build/search.db');
      if (!existsSync(corpus)) throw new M2Error('unavailable', 'the tree has no build');
      const search = await openSearch({ corpus, cacheDir, signal });
      try {
        const texts = await openTexts(join(root, 'build/texts.db'));
        return await askEach(claim, names, DEPTH.graph, async (text, limit) => {
          const { hits } = await search.find({ text, limit, kinds: CLAIMS });
          return hits.map(({ id, name, snippet }) => ({
            id,
            title: name,
            search: 'graph',
            text: texts.node(id)?.body ?? snippet.text,
          }));
        }).finally(() => texts.close());
      } finally {
        search.close();
      }
    },
  };
}

export function recordSearcher({ root, cacheDir, signal }: Place): Searcher {
  return {
    name: 'records',
    async find(claim, names) {
      if (sourcesWithRecords(root).length === 0)
        throw new M2Error('unavailable', 'the tree has no records here');
      const search = openRecordSearch(root, { cacheDir, signal });
      return askEach(claim, names, DEPTH.records, async (text, limit) => {
        // An encyclopedia's definitions often state a theorem too, but would crowd the theorems out.
        const others = Math.floor(limit / 3);
        const pages = [
          await search.find({ text, limit: limit - others, kinds: CLAIMS, openings: true }),
          await search.find({ text, limit: Math.max(others, 1), openings: true }),
        ];
        return pages
          .flatMap(({ hits }) => hits)
          .map(({ id, title = id, url, opening }) => ({
            id,
            title,
            url,
            search: 'records',
            text: opening ?? '',
          }));
      }).finally(() => search.close());
    },
  };
}

async function askEach(
  claim: string,
  names: readonly string[],
  depth: number,
  ask: (text: string, limit: number) => Promise<Candidate[]>,
): Promise<Candidate[]> {
  const found = await ask(claim, depth).catch(ignoringWordless);
  for (const name of names) found.push(...(await ask(name, DEPTH.name).catch(ignoringWordless)));
  return found;
}

/** A query of signs alone finds nothing, and the others may. */
function ignoringWordless(error: unknown): Candidate[] {
  if (error instanceof M2Error && error.code === 'invalid') return [];
  throw error;
}
