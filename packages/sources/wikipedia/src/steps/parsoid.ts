import { M2Error } from '@m2/diagnostics';
import { HttpStatusError } from '@m2/http-client';
import { readMetadata } from '../corpus/metadata.js';
import { exists, makeWorkFolder, pagesIn, parsoidPath } from '../corpus/paths.js';
import { attempt, type RunOptions, type RunReport, recordedRun } from '../corpus/run.js';
import { writeText } from '../corpus/text-files.js';
import { openSite, type Site, type SiteOptions } from '../site/api.js';
import { type Selection, selected } from './selection.js';

export type ParsoidOptions = RunOptions & SiteOptions & Selection;

/** Fetches Parsoid's HTML of each revision of record that has none yet. The limit counts only those. */
export async function fetchParsoid(root: string, options: ParsoidOptions = {}): Promise<RunReport> {
  const pages = selected(root, pagesIn(root, 'metadata'), { pages: options.pages }, 'metadata');
  if (pages.length === 0)
    throw new M2Error('unavailable', 'the corpus has no metadata file', { remedy: 'Run: m2 wp fetch' });
  const site = openSite(options);
  makeWorkFolder(root);
  return recordedRun(
    root,
    { ...options, command: 'parsoid', requests: site.client.requests },
    async (tally) => {
      for (const [done, page] of pages.entries()) {
        if (tally.articles === options.limit) break;
        options.onProgress?.(done, pages.length);
        await attempt(tally.failures, page, async () => {
          const revision = readMetadata(root, page)?.revision;
          if (revision === undefined || exists(root, parsoidPath(page, revision))) return;
          tally.articles++;
          writeText(root, parsoidPath(page, revision), await htmlOf(site, revision));
          tally.pages++;
        });
      }
    },
  );
}

async function htmlOf(site: Site, revision: number): Promise<string> {
  const html = await site.parsoid(revision).catch((error) => {
    const isGone = error instanceof HttpStatusError && error.status === 404;
    throw isGone ? new M2Error('not_found', `the site has no HTML of revision ${revision}`) : error;
  });
  // What is stored is never asked for again, so a captcha must not pass for it.
  if (html.includes('data-mw-section-id')) return html;
  throw new M2Error(
    'unavailable',
    `the site answered for revision ${revision} with a page that is not Parsoid's`,
    {
      remedy: 'It may be a captcha or a login, which m2 does not pass. Check --site, or try later.',
    },
  );
}
