import { M2Error } from '@m2/diagnostics';
import { readArticle } from '../corpus/content.js';
import { readScope, readStopped, type StoppedRow, writeScope } from '../corpus/manifests.js';
import { pagesIn } from '../corpus/paths.js';
import { attempt, type RunOptions, type RunReport, recordedRun } from '../corpus/run.js';
import { openExtractor } from '../extract/save.js';
import { openSite, type SiteOptions } from '../site/api.js';
import {
  type ApiPage,
  articleFrom,
  currentPages,
  settledRevisions,
  targetOfRedirect,
} from '../site/revisions.js';
import { type Selection, selected } from './selection.js';

export interface RefreshOptions extends RunOptions, SiteOptions, Selection {
  /** Only notes the newest settled revision in the metadata, and leaves the text as it is. */
  readonly check?: boolean | undefined;
}

/** Moves each stored article on to its newest settled revision. `pages` in the report counts those that have one. */
export async function refreshArticles(root: string, options: RefreshOptions = {}): Promise<RunReport> {
  const scope = readScope(root);
  const listed = new Set(scope?.map(({ page }) => page));
  const stopped: StoppedRow[] = readStopped(root);
  const stops = new Set(stopped.map(({ page }) => page));
  const stored = pagesIn(root, 'wikitext');
  if (stored.length === 0)
    throw new M2Error('unavailable', 'the corpus holds no article yet', { remedy: 'Run: m2 wp fetch' });
  const pages = selected(
    root,
    stored.filter((page) => !stops.has(page)),
    options,
    'content/wikitext, or is stopped',
  );
  const [site, extractor] = [openSite(options), openExtractor(root)];

  return recordedRun(
    root,
    { ...options, command: 'refresh', requests: site.client.requests },
    async (tally) => {
      const refresh = async (page: number, { missing, redirect, ns, revisions }: ApiPage) => {
        const held = readArticle(root, page);
        if (!held) return;
        if (missing || redirect || ns) {
          if (!listed.has(page)) throw new M2Error('not_found', `${held.title} is no longer an article`);
          // An article that was turned into a redirect within the day may be turned back.
          if (redirect && (await settledRevisions(site, page))[0]?.revid !== revisions?.[0]?.revid) return;
          const target = redirect ? await targetOfRedirect(site, page) : undefined;
          if (!options.check)
            stopped.push({
              page,
              title: held.title,
              reason: target ? 'merged' : 'deleted',
              target: String(target ?? ''),
            });
          tally.stopped++;
          return;
        }
        if (revisions?.[0]?.revid === held.revision) return;
        const [newest] = await settledRevisions(site, page);
        if (!newest || newest.revid <= held.revision) return;
        const article = options.check ? held : await articleFrom(site, { revision: newest.revid });
        extractor.save(article, { settled_revision: newest.revid, settled_timestamp: newest.timestamp });
        tally.pages++;
      };
      try {
        for await (const current of currentPages(site, pages)) {
          tally.articles++;
          options.onProgress?.(tally.articles, pages.length);
          const page = Number(current.pageid);
          await attempt(tally.failures, page, () => refresh(page, current));
        }
      } finally {
        if (scope) writeScope(root, scope, stopped);
      }
    },
  );
}
