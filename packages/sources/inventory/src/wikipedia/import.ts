import { setImmediate } from 'node:timers/promises';
import { M2Error } from '@m2/diagnostics';
import { createHasher } from '@m2/hash';
import { type IngestOptions, ingestMentions, type MentionCounts } from '@m2/ingest';
import { accessOf, type Mention, mentionFiles, readMentions, type SourceDocument } from '@m2/records';
import { WIKIPEDIA_IMPORTER, wikipediaMentions } from './mentions.js';

export interface WikipediaImport extends MentionCounts {
  readonly articles: number;
  readonly attached: number;
  /** Each article that could not be read, with its file and line. Its mentions stay as they were. */
  readonly problems: readonly string[];
}

/** Writes a mention for each article of a corpus of `m2 wp`, and for each item in it. */
export async function importWikipediaItems(
  root: string,
  corpus: string,
  options: Pick<IngestOptions, 'adapters' | 'approvedBy' | 'today' | 'signal'>,
): Promise<WikipediaImport> {
  const { readExtractedArticles, stoppedPages } = await import('@m2/wikipedia');
  // A wrong folder is refused before the source is drafted.
  readExtractedArticles(corpus).next();
  const counts = { articles: 0, attached: 0, retired: 0, problems: [] as string[] };
  const read = async (add: (mention: Mention) => void, source: SourceDocument) => {
    const [pages, ids, hasher] = [stoppedPages(corpus), new Set<string>(), createHasher()];
    for (const article of readExtractedArticles(corpus)) {
      await setImmediate(undefined, { signal: options.signal });
      if (article instanceof M2Error) {
        counts.problems.push(article.message);
        continue;
      }
      counts.articles++;
      pages.add(article.page);
      for (const mention of wikipediaMentions(article)) {
        add({ ...mention, class: accessOf(source).class });
        ids.add(mention.id);
        hasher.update(JSON.stringify(mention));
        if (mention.attached_to) counts.attached++;
      }
    }
    // A corpus may have only some articles, so only one that was read or stopped can lose a mention.
    for (const { value: old } of readMentions(root, mentionFiles(root, 'wikipedia'))) {
      const page = old.by === WIKIPEDIA_IMPORTER && Number(/^en:(\d+)@/.exec(old.locator ?? '')?.[1]);
      if (old.retired || ids.has(old.id) || !page || !pages.has(page)) continue;
      add({ ...old, retired: true });
      counts.retired++;
    }
    return hasher.digest();
  };
  const { mentions, added } = await ingestMentions(root, 'wikipedia', read, options);
  return { mentions: mentions - counts.retired, added, ...counts };
}
