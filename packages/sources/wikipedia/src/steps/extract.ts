import { setImmediate } from 'node:timers/promises';
import { M2Error } from '@m2/diagnostics';
import { readArticle } from '../corpus/content.js';
import { readScope, readStopped, writeScope } from '../corpus/manifests.js';
import { pagesIn } from '../corpus/paths.js';
import { attempt, type Failure, type WorkOptions } from '../corpus/run.js';
import { readNamed, titlesIn } from '../corpus/text-files.js';
import { type ArticleType, readingOf } from '../extract/reading.js';
import { openExtractor } from '../extract/save.js';
import { openSite, type SiteOptions } from '../site/api.js';
import { articleFrom } from '../site/revisions.js';
import { readTables } from '../tables/read.js';
import { type Selection, selected } from './selection.js';

export interface ExtractOptions extends WorkOptions, SiteOptions, Pick<Selection, 'pages'> {
  /** Articles to fetch first, and a file with more. With neither, no request is sent. */
  readonly titles?: readonly string[] | undefined;
  readonly list?: string | undefined;
  readonly type?: ArticleType | undefined;
}

export interface ExtractReport {
  readonly pages: readonly number[];
  readonly failures: readonly Failure[];
}

/** Writes the objects, the census and the Markdown of the named articles, or of those that the corpus holds. */
export async function extractArticles(root: string, options: ExtractOptions = {}): Promise<ExtractReport> {
  const { list, type, signal, onProgress } = options;
  const titles = [...new Set([...(options.titles ?? []), ...(list ? titlesIn(readNamed(list)) : [])])];
  const isFetching = titles.length > 0 || list !== undefined;
  if (isFetching && (type || options.pages?.length))
    throw new M2Error('invalid', '--page and --type choose among the stored articles', {
      remedy: 'Leave them out, or the titles.',
    });
  const stored = isFetching ? [] : selected(root, pagesIn(root, 'wikitext'), options, 'content/wikitext');
  if (!isFetching && stored.length === 0)
    throw new M2Error('unavailable', 'the corpus holds no article yet', {
      remedy: 'Name some titles, or run: m2 wp fetch',
    });

  const [site, extractor, tables, scope] = [
    openSite(options),
    openExtractor(root),
    readTables(root),
    readScope(root),
  ];
  const report = { pages: [] as number[], failures: [] as Failure[] };
  const work = [...titles, ...stored];
  for (const [done, each] of work.entries()) {
    await setImmediate(undefined, { signal });
    onProgress?.(done, work.length);
    await attempt(report.failures, each, async () => {
      const article =
        typeof each === 'string' ? await articleFrom(site, { title: each }) : readArticle(root, each);
      if (!article || (type && readingOf(article.title, article.wikitext, tables).type !== type)) return;
      if (isFetching) extractor.save(article, {});
      else extractor.extract(article.page);
      report.pages.push(article.page);
    });
  }
  if (scope) writeScope(root, scope, readStopped(root));
  return report;
}
