import { posix } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { readJsonLines, readMentions, readRows } from '@m2/records';
import { isCounted } from '../lookup.js';
import { nameKey } from '../names.js';
import { isModelSource } from '../sources.js';

type Term = { readonly term: string; readonly locator?: string };

export interface IndexMatch {
  readonly book: string;
  readonly terms: number;
  readonly matched: number;
  /** The terms with no row. */
  readonly missing: readonly Term[];
}

const FOLDER = 'records/index';
const REMEDY = `Write ${FOLDER}/BOOK.jsonl, with a line for each term: {"term":"ring, local","locator":"p. 4"}`;

/** Looks for each term of each book's index among the names of rows, and the names and aliases of their mentions. */
export function matchIndexTerms(root: string): IndexMatch[] {
  const books = walkFiles(root, FOLDER).files.filter((path) => path.endsWith('.jsonl'));
  if (books.length === 0)
    throw new M2Error('not_found', `there is no index in ${FOLDER}/`, { remedy: REMEDY });
  const shape = { term: 'text', locator: 'text?' } as const;
  const indexes = books.map((path) => ({
    path,
    terms: Array.from(readJsonLines<Term>(root, path, { shape, remedy: REMEDY }), ({ value }) => value),
  }));
  const unseen = new Set(indexes.flatMap(({ terms }) => terms.flatMap(({ term }) => readingsOf(term))));
  const see = (name: string | undefined) => {
    for (const form of name ? formsOf(name) : []) unseen.delete(nameKey(form));
  };
  const inRows = new Set<string>();
  for (const { value: row } of readRows(root)) {
    if (!isCounted(row)) continue;
    see(row.name);
    for (const id of row.mentions) inRows.add(id);
  }
  for (const { value } of readMentions(root))
    if (inRows.has(value.id) && !isModelSource(value.source))
      for (const name of [value.name, ...(value.aliases ?? [])]) see(name);
  return indexes.map(({ path, terms }) => {
    const missing = terms.filter(({ term }) => readingsOf(term).every((key) => unseen.has(key)));
    return {
      book: posix.basename(path, '.jsonl'),
      terms: terms.length,
      matched: terms.length - missing.length,
      missing,
    };
  });
}

/** A part in parentheses may be left out. */
function formsOf(name: string): string[] {
  return name.includes('(') ? [name, name.replace(/\([^()]*\)/g, ' ')] : [name];
}

/** An index files "abelian group" under its noun, and "order of an element" as "order, of an element". */
function readingsOf(term: string): string[] {
  const orders = formsOf(term).flatMap((form) => [form, form.split(/[,!]/).reverse().join(' ')]);
  return orders.map(nameKey).filter(Boolean);
}
