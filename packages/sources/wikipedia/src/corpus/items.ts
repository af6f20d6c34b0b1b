import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { type ArticleObject, readCensus, readObjects } from '../extract/census.js';
import type { ArticleType } from '../extract/reading.js';
import { readArticle } from './content.js';
import { readRedirects, readStopped } from './manifests.js';
import { readMetadata } from './metadata.js';
import { pagePath, pagesIn } from './paths.js';
import { CorpusFault, fault, readText } from './text-files.js';

/** An article of a corpus, for those who refer to it from outside. */
export interface ExtractedArticle {
  readonly page: number;
  readonly title: string;
  readonly revision: number;
  readonly type: ArticleType;
  readonly wikidata: string | undefined;
  /** The titles that lead to it. One with an anchor leads to a part. */
  readonly redirects: readonly { readonly title: string; readonly anchor: string }[];
  /** A `key` outlives a revision, which a `ref` does not. */
  readonly objects: readonly (ArticleObject & { readonly key: string })[];
  markdown(): string;
}

/** The articles of a corpus that are not stopped. One that cannot be read comes as an error, and the rest go on. */
export function* readExtractedArticles(root: string): Generator<ExtractedArticle | M2Error> {
  const pages = pagesIn(root, 'wikitext');
  if (pages.length === 0)
    throw new M2Error('not_found', `${root} has no article of a Wikipedia corpus`, {
      remedy: 'Name the folder that m2 wp fetch or m2 wp extract wrote to.',
    });
  const stopped = stoppedPages(root);
  const redirects = new Map<number, { title: string; anchor: string }[]>();
  for (const { page, title, anchor } of readRedirects(root))
    if (!redirects.get(page)?.push({ title, anchor })) redirects.set(page, [{ title, anchor }]);
  for (const page of pages.filter((each) => !stopped.has(each))) {
    try {
      yield { ...articleAt(root, page), redirects: redirects.get(page) ?? [] };
    } catch (error) {
      if (!(error instanceof CorpusFault)) throw error;
      yield error;
    }
  }
}

/** Deleted, merged or excluded. */
export function stoppedPages(root: string): Set<number> {
  return new Set(readStopped(root).map(({ page }) => page));
}

function articleAt(root: string, page: number): Omit<ExtractedArticle, 'redirects'> {
  const [article, census, found] = [readArticle(root, page), readCensus(root, page), readObjects(root, page)];
  if (!article || !census || found?.revision !== article.revision)
    throw fault(pagePath('wikitext', page), 1, 'this revision was not extracted', 'Run: m2 wp extract');
  const { title, revision, wikitext, firstLine } = article;
  const lines = wikitext.split('\n');
  const textOf = ({ lines: [first, last] }: ArticleObject) =>
    lines.slice(first - firstLine, last - firstLine + 1).join('\n');
  return {
    ...{ page, title, revision, type: census.type, wikidata: readMetadata(root, page)?.wikidata },
    objects: withKeys(found.objects, textOf),
    markdown: () => (readText(root, pagePath('markdown', page)) ?? '').replace(/^---\n.*?\n---\n/s, ''),
  };
}

/**
 * A name that only one object of its kind has is its identity. Any other object is known by its text, and not by
 * its place: else a new entry in a list would hand each later one the decision that was made on its neighbour.
 */
function withKeys(objects: readonly ArticleObject[], textOf: (object: ArticleObject) => string) {
  const [names, seen] = [new Map<string, number>(), new Map<string, number>()];
  const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const { kind, name } of objects) if (name) count(names, `${kind} ${name}`);
  return objects.map((object) => {
    const named = `${object.kind} ${object.name}`;
    const identity = names.get(named) === 1 ? named : `${object.kind}\n${textOf(object)}`;
    return { ...object, key: hashOf(`${count(seen, identity).get(identity)} ${identity}`).slice(-8) };
  });
}
