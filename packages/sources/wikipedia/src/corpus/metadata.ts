import { createHash } from 'node:crypto';
import { type Article, creditOf } from './content.js';
import { readHeaded, writeHeaded } from './headed.js';
import { pagePath } from './paths.js';

/** What is known of an article beyond its text. */
export interface Facts {
  readonly settled_revision?: number | undefined;
  readonly settled_timestamp?: string | undefined;
  readonly projects?: readonly string[] | undefined;
  readonly class?: string | undefined;
  readonly importance?: string | undefined;
  readonly wikidata?: string | undefined;
  readonly redirects?: readonly string[] | undefined;
}

type Metadata = Facts & Omit<Article, 'wikitext'>;

export function readMetadata(root: string, page: number): Metadata | undefined {
  const fields = {
    page: 'number',
    title: 'string',
    revision: 'number',
    timestamp: 'string',
    projects: 'strings?',
    redirects: 'strings?',
  } as const;
  return readHeaded<Metadata>(
    root,
    pagePath('metadata', page),
    fields,
    'Remove the file, and run: m2 wp fetch',
  );
}

/** Facts that are not given stay as they were. */
export function writeMetadata(
  root: string,
  article: Article,
  facts: Facts & { readonly categories: readonly string[]; readonly description: string },
): void {
  const header = {
    ...readMetadata(root, article.page),
    ...creditOf(article),
    length: Buffer.byteLength(article.wikitext),
    sha1: createHash('sha1').update(article.wikitext).digest('hex'),
    ...facts,
  };
  writeHeaded(root, pagePath('metadata', article.page), header, `# ${article.title}\n\n${facts.description}`);
}
