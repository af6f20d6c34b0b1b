import { type Page, readStream } from '@m2/mediawiki';
import { type Article, readArticle } from '../corpus/content.js';
import {
  needed,
  readScope,
  readStopped,
  SCOPE_PATH,
  type StoppedRow,
  writeScope,
} from '../corpus/manifests.js';
import { attempt, type RunOptions, type RunReport, recordedRun } from '../corpus/run.js';
import { openExtractor } from '../extract/save.js';
import { dateInName } from '../scope/load.js';
import { storePathOf, withStore } from '../scope/store.js';
import { openSite, type Site, type SiteOptions } from '../site/api.js';
import { articleFrom, DAY_MS, settledRevisions, targetOfRedirect } from '../site/revisions.js';
import { type DumpOptions, findInDump } from './dump.js';
import { type Selection, selected } from './selection.js';

export interface FetchOptions extends RunOptions, SiteOptions, DumpOptions, Selection {
  readonly store?: string | undefined;
}

const YOUNG_MS = 7 * DAY_MS;

/** Builds the content plane from a dump. Only the history of an article that was edited just before it is asked for. */
export async function fetchArticles(root: string, options: FetchOptions): Promise<RunReport> {
  const scope = needed(readScope(root), SCOPE_PATH);
  const rows = new Map(scope.map((row) => [row.page, row]));
  const stops = new Map<number, StoppedRow>(readStopped(root).map((row) => [row.page, row]));
  const open = [...rows.keys()].filter((page) => stops.get(page)?.reason !== 'excluded');
  const pages = selected(root, open, options, 'the scope list');
  const [site, extractor] = [openSite(options), openExtractor(root)];

  return withStore(storePathOf(root, options.store), (store) =>
    recordedRun(root, { ...options, command: 'fetch', requests: site.client.requests }, async (tally) => {
      const { ranges, streams } = await findInDump(root, options, site.client, new Set(pages));
      tally.dump = dateInName(options.dump) ?? store.dump;
      tally.articles = pages.length;
      const dumpTime = Date.parse(tally.dump.replace(/(\d\d)(\d\d)$/, '-$1-$2'));
      const stop = (page: number, target?: number) => {
        const title = rows.get(page)?.title ?? '';
        stops.set(page, { page, title, reason: target ? 'merged' : 'deleted', target: String(target ?? '') });
        tally.stopped++;
      };
      const take = async (page: Page) => {
        if (page.redirect !== undefined) {
          const known = store.resolve(page.redirect)?.page;
          return stop(
            page.id,
            known !== undefined && known !== page.id ? known : await targetOfRedirect(site, page.id),
          );
        }
        const held = readArticle(root, page.id);
        // A refresh may have brought a later revision than the dump has.
        const isLater = held && held.revision > page.revision;
        const { article, settled } = isLater
          ? { article: held, settled: {} }
          : await ofRecord(site, page, dumpTime);
        const { projects = '', class: grade, importance } = rows.get(page.id) ?? {};
        extractor.save(article, {
          ...settled,
          ...{
            projects: projects.split(',').filter(Boolean),
            class: grade || undefined,
            importance: importance || undefined,
          },
          wikidata: store.wikidata(page.id),
          redirects: store.redirectsTo(page.title).map(({ title }) => title),
        });
        stops.delete(page.id);
        tally.pages++;
      };

      // A stream is expanded once, when its first page is due, and its other pages are read along.
      const streamOf = new Map(streams.flatMap((stream) => stream.ids.map((id) => [id, stream] as const)));
      const read = new Set<unknown>();
      try {
        for (const page of pages) {
          options.signal?.throwIfAborted();
          options.onProgress?.(tally.pages + tally.stopped, pages.length);
          const stream = streamOf.get(page);
          if (!stream) stop(page);
          if (!stream || read.has(stream)) continue;
          read.add(stream);
          const found: Page[] = [];
          const fault: typeof tally.failures = [];
          await attempt(fault, page, async () => found.push(...(await readStream(ranges, stream))));
          for (const { message } of fault)
            tally.failures.push(...stream.ids.map((id) => ({ page: id, message })));
          for (const each of found) await attempt(tally.failures, each.id, () => take(each));
        }
      } finally {
        writeScope(root, scope, [...stops.values()]);
      }
    }),
  );
}

/** The dump's revision if it is old, or settled. Otherwise the newest settled one before it, if there is any. */
async function ofRecord(site: Site, { id, title, revision, date, text }: Page, dumpTime: number) {
  const own: Article = { page: id, title, revision, timestamp: date, wikitext: text };
  if (dumpTime - Date.parse(date) >= YOUNG_MS) return { article: own, settled: {} };
  const history = await settledRevisions(site, id, revision);
  const chosen = history.find(({ revid }) => revid <= revision)?.revid ?? revision;
  return {
    article: chosen === revision ? own : await articleFrom(site, { revision: chosen }),
    settled: { settled_revision: history[0]?.revid, settled_timestamp: history[0]?.timestamp },
  };
}
