import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openTexts } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { sourcesWithRecords } from '@m2/records';
import { openRecordSearch, openSearch } from '@m2/search';
import type { Searcher } from './match.js';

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

export function graphSearcher({ root, cacheDir, signal }: Place): Searcher {
  return {
    name: 'graph',
    depth: 10,
    async find(text, limit) {
      const corpus = join(root, 'build/search.db');
      if (!existsSync(corpus)) throw new M2Error('unavailable', 'the tree has no build');
      const [search, texts] = [
        await openSearch({ corpus, cacheDir, signal }),
        await openTexts(join(root, 'build/texts.db')),
      ];
      try {
        const { hits } = await search.find({ text, limit, kinds: CLAIMS });
        return hits.map(({ id, name, snippet }) => ({
          id,
          title: name,
          search: 'graph',
          text: texts.node(id)?.body ?? snippet.text,
        }));
      } finally {
        search.close();
        texts.close();
      }
    },
  };
}

export function recordSearcher({ root, cacheDir, signal }: Place): Searcher {
  return {
    name: 'records',
    // Records are many, and hardly any shares the words of a claim.
    depth: 30,
    async find(text, limit) {
      if (sourcesWithRecords(root).length === 0)
        throw new M2Error('unavailable', 'the tree has no records here');
      const search = openRecordSearch(root, { cacheDir, signal });
      try {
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
      } finally {
        search.close();
      }
    },
  };
}
