import { expandFile, readPages, targetOf } from '@m2/mediawiki';
import { compareBytes } from '@m2/text';
import { needed, readScope, SCOPE_PATH } from '../corpus/manifests.js';
import { makeWorkFolder } from '../corpus/paths.js';
import { attempt, type RunOptions, type RunReport, recordedRun } from '../corpus/run.js';
import { dateInName, linkTargets } from '../scope/load.js';
import { storePathOf, withStore } from '../scope/store.js';
import { type Pointer, writePointers } from '../witnesses/pointers.js';

export interface PointerOptions extends RunOptions {
  readonly store?: string | undefined;
  /** The dump's file. Without it only redirects are read. */
  readonly dump?: string | undefined;
}

/** Writes, for each article in scope, the redirects and links that point to a part of it. */
export async function collectPointers(root: string, options: PointerOptions = {}): Promise<RunReport> {
  const { dump, signal, onProgress } = options;
  const scope = needed(readScope(root), SCOPE_PATH);
  makeWorkFolder(root);
  return withStore(storePathOf(root, options.store), (store) =>
    recordedRun(root, { ...options, command: 'pointers' }, async (tally) => {
      const articles = scope.map(({ page, title }) => ({
        page,
        title,
        redirects: store.redirectsTo(title),
        links: new Map<string, Pointer>(),
      }));
      const byTitle = new Map(
        articles.flatMap((article) =>
          [article, ...article.redirects].map(({ title }) => [title, article] as const),
        ),
      );
      let count = 0;
      for await (const { title, namespace, redirect, text } of dump
        ? readPages(expandFile(dump, signal), dump)
        : []) {
        count++;
        onProgress?.(count);
        if (namespace !== 0 || redirect !== undefined) continue;
        const counted = new Set<Pointer>();
        for (const target of linkTargets(text)
          .filter((each) => each.includes('#'))
          .map(targetOf)) {
          const { anchor } = target;
          const links = anchor ? byTitle.get(target.title || title)?.links : undefined;
          const known = links?.get(anchor);
          if (!links || (known && counted.has(known))) continue;
          // A slice would keep its page's whole text in memory.
          const pointer: Pointer = known
            ? { ...known, count: (known.count ?? 0) + 1 }
            : structuredClone({ type: 'link', from: title, anchor, count: 1 });
          links.set(pointer.anchor, pointer);
          counted.add(pointer);
        }
      }

      const date = (dump && dateInName(dump)) ?? store.dump;
      [tally.dump, tally.articles] = [date, articles.length];
      for (const { page, title, redirects, links } of articles) {
        const pointers = [
          ...redirects.flatMap(({ title: from, anchor }): Pointer[] =>
            anchor ? [{ type: 'redirect', from, anchor }] : [],
          ),
          ...[...links.values()].sort((a, b) => compareBytes(a.anchor, b.anchor)),
        ];
        await attempt(tally.failures, page, () => {
          writePointers(root, { page, title, dump: date, links_read: dump !== undefined, pointers });
          tally.pages++;
        });
      }
    }),
  );
}
