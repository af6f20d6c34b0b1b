// What the pages of ProofWiki and Wikipedia have in common.
import type { Item, Snapshot } from '@m2/ingest';
import { type Block, inlinesOf, normalTitle, type Page, readPages, redirectOf } from '@m2/mediawiki';

/** Longer chains are loops, or pages that nobody reaches. */
export const MOST_REDIRECTS = 4;

/** Reads the export once for its titles alone, since a redirect may come before or after its page. */
export async function titlesIn(snapshot: Snapshot, path: string, isKept: (page: Page) => boolean) {
  const [titles, redirects] = [new Set<string>(), new Map<string, { title: string; anchor: string }>()];
  for await (const page of readPages(snapshot.chunks(path), path)) {
    const target = targetOf(page);
    if (target) redirects.set(normalTitle(page.title), target);
    else if (isKept(page)) titles.add(normalTitle(page.title));
  }
  const follow = (start: string) => {
    let [title, isWhole] = [start, true];
    for (let steps = 0; steps < MOST_REDIRECTS && !titles.has(title); steps++) {
      const next = redirects.get(title);
      [title, isWhole] = [next?.title ?? title, isWhole && !next?.anchor];
    }
    return titles.has(title) ? { title, isWhole } : undefined;
  };
  const names = new Map<string, { whole: string[]; parts: string[] }>();
  for (const from of redirects.keys()) {
    const end = follow(from);
    if (!end) continue;
    const known = names.get(end.title) ?? { whole: [], parts: [] };
    names.set(end.title, known);
    known[end.isWhole ? 'whole' : 'parts'].push(from);
  }
  return {
    /** The kept page that a title leads to. */
    resolve: (title: string) => follow(title)?.title,
    /** The titles that lead to a page, and those that lead to a section of it. */
    redirectsTo: (title: string) => names.get(title) ?? { whole: [], parts: [] },
  };
}

export function targetOf({ redirect, text }: Page): { title: string; anchor: string } | undefined {
  return redirectOf(text) ?? (redirect ? { title: normalTitle(redirect), anchor: '' } : undefined);
}

export function linksIn(blocks: readonly Block[], role: 'page' | 'category'): string[] {
  const titles = [...inlinesOf(blocks)].flatMap((node) =>
    node.type === 'link' && node.role === role ? node.title : [],
  );
  return [
    ...new Set(
      role === 'page' ? titles : titles.map((title) => normalTitle(title.replace(/^Category:/i, ''))),
    ),
  ];
}

/** Where a page is on the wiki at `home`, and its revision. */
export function placeOf(home: string, { title, revision, date }: Page) {
  const name = encodeURIComponent(title.replaceAll(' ', '_')).replace(/%2F|%3A/g, decodeURIComponent);
  return {
    locator: `${home}/w/index.php?title=${name}&oldid=${revision}`,
    url: `${home}/wiki/${name}`,
    date: date.slice(0, 'YYYY-MM-DD'.length),
  } satisfies Partial<Item>;
}
