import { type Database, type DatabaseFormat, openDatabase, type Table } from '@m2/db';
import { makeWorkFolder } from '../corpus/paths.js';

export const TABLES = {
  articles: {
    columns: {
      page: 'integer',
      title: 'text',
      formulas: 'integer',
      items: 'integer',
      disambiguates: 'integer',
    },
    indexes: [['page'], ['title']],
  },
  redirects: { columns: { title: 'text', target: 'text', anchor: 'text' }, indexes: [['title'], ['target']] },
  members: { columns: { category: 'text', page: 'integer' }, indexes: [['category']] },
  subcategories: { columns: { category: 'text', child: 'text' }, indexes: [['category']] },
  /** Only from the articles of WikiProject Mathematics. */
  links: { columns: { source: 'text', target: 'text' }, indexes: [['source']] },
  wikidata: { columns: { page: 'integer', item: 'text' }, indexes: [['page']] },
} as const satisfies Record<string, Table>;

export const STORE: DatabaseFormat<typeof TABLES> = {
  name: 'scope store',
  version: 1,
  tables: TABLES,
  remedy: 'Load it from a dump: m2 wp scope --dump FILE',
};

export interface StoredArticle {
  readonly page: number;
  readonly title: string;
  readonly formulas: number;
  readonly items: number;
  readonly disambiguates: number;
}

export const storePathOf = (root: string, given: string | undefined) =>
  given ?? `${makeWorkFolder(root)}/scope.sqlite`;

/** Runs some work on the store, and closes it. */
export async function withStore<Result>(
  path: string,
  work: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(path, STORE);
  try {
    return await work(queriesOf(database));
  } finally {
    database.close();
  }
}

export type Store = ReturnType<typeof queriesOf>;

function queriesOf({ select, meta }: Database) {
  const titled = (title = '') => select<StoredArticle>('select * from articles where title = ?', title)[0];
  const column = <Value>(sql: string, key: string | number) =>
    select<{ value: Value }>(sql, key).map(({ value }) => value);
  return {
    meta,
    dump: meta.get('dump') ?? '',
    /** The article with this title, or the one that it redirects to. */
    resolve: (title: string) =>
      titled(title) ??
      titled(column<string>('select target as value from redirects where title = ?', title)[0]),
    redirectsTo: (title: string) =>
      select<{ title: string; anchor: string }>(
        'select title, anchor from redirects where target = ? order by title',
        title,
      ),
    members: (category: string) =>
      select<StoredArticle>(
        'select articles.* from members join articles using (page) where category = ?',
        category,
      ),
    subcategories: (category: string) =>
      column<string>('select child as value from subcategories where category = ?', category),
    linksFrom: (title: string) => column<string>('select target as value from links where source = ?', title),
    withMathematics: (formulas: number) =>
      select<StoredArticle>('select * from articles where formulas >= ? or items > 0', formulas),
    wikidata: (page: number) => column<string>('select item as value from wikidata where page = ?', page)[0],
  };
}
