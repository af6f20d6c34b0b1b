import { M2Error } from '@m2/diagnostics';
import type { Article } from '../corpus/content.js';
import { batchesOf, type Site } from './api.js';

export const DAY_MS = 86_400_000;
const MOST_REVISIONS = 500;

export interface Revision {
  readonly revid: number;
  readonly timestamp: string;
  readonly tags?: readonly string[];
  readonly slots?: { readonly main?: { readonly content?: string } };
}

export interface ApiPage {
  readonly pageid?: number;
  readonly ns?: number;
  readonly title?: string;
  readonly missing?: boolean;
  readonly redirect?: boolean;
  readonly revisions?: readonly Revision[];
}

type Answer = { readonly pages?: readonly ApiPage[] };

/** A title follows its redirect. */
export async function articleFrom(
  site: Site,
  which: { title: string } | { revision: number },
): Promise<Article> {
  const named: Record<string, string> =
    'title' in which ? { titles: which.title, redirects: '1' } : { revids: String(which.revision) };
  // The API would read a bar as a second title.
  if ('title' in which && which.title.includes('|')) throw new M2Error('invalid', 'no title holds a "|"');
  const { value } = await site
    .query<Answer>({ prop: 'revisions', rvprop: 'ids|timestamp|content', rvslots: 'main', ...named })
    .next();
  const { pageid: page, ns, title, revisions: [current] = [] } = (value as Answer).pages?.[0] ?? {};
  const wikitext = current?.slots?.main?.content;
  if (!Number.isSafeInteger(page) || !page || !title || !current || typeof wikitext !== 'string')
    throw new M2Error(
      'not_found',
      'title' in which ? 'there is no such article' : `revision ${which.revision} is hidden or gone`,
    );
  if (ns) throw new M2Error('refused', 'this page is no article');
  return { page, title, revision: current.revid, timestamp: current.timestamp, wikitext };
}

/** Each page with its current revision, fifty to a request. */
export async function* currentPages(site: Site, pages: readonly number[]): AsyncGenerator<ApiPage> {
  for (const batch of batchesOf(pages)) {
    const parameters = { prop: 'info|revisions', rvprop: 'ids|timestamp', pageids: batch.join('|') };
    for await (const answer of site.query<Answer>(parameters)) yield* answer.pages ?? [];
  }
}

export async function targetOfRedirect(site: Site, page: number): Promise<number | undefined> {
  const { value } = await site.query<Answer>({ pageids: String(page), redirects: '1' }).next();
  const target = (value as Answer).pages?.[0]?.pageid;
  return target === page ? undefined : target;
}

/**
 * The settled revisions of a page, newest first, down to the first that is no newer than `downTo`.
 * One is settled if nobody reverted it, and it stood for a day.
 */
export async function settledRevisions(site: Site, page: number, downTo = Infinity): Promise<Revision[]> {
  const settled: Revision[] = [];
  let [until, seen] = [Date.now(), 0];
  const parameters = {
    prop: 'revisions',
    rvprop: 'ids|timestamp|tags',
    rvlimit: '50',
    pageids: String(page),
  };
  for await (const { pages } of site.query<Answer>(parameters)) {
    for (const revision of pages?.[0]?.revisions ?? []) {
      const time = Date.parse(revision.timestamp);
      const isSettled = until - time >= DAY_MS && !revision.tags?.includes('mw-reverted');
      if (isSettled) settled.push(revision);
      if ((isSettled && revision.revid <= downTo) || ++seen >= MOST_REVISIONS) return settled;
      until = time;
    }
  }
  return settled;
}
