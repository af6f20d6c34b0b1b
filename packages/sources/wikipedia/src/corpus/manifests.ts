import { M2Error } from '@m2/diagnostics';
import { normalTitle } from '@m2/mediawiki';
import { exists, manifestPath, pagePath } from './paths.js';
import { readText, titlesIn } from './text-files.js';
import { pageOfRow, readTsv, writeTsv } from './tsv.js';

export const SCOPE_PATH = manifestPath('scope.tsv');
export const STOPPED_PATH = manifestPath('stopped.tsv');
export const CANDIDATES_PATH = manifestPath('candidates.tsv');
const REDIRECTS_PATH = manifestPath('redirects.tsv');

const SCOPE = ['page', 'title', 'state', 'verdict', 'signals', 'projects', 'class', 'importance'] as const;
const STOPPED = ['page', 'reason', 'target', 'title'] as const;
const CANDIDATES = ['page', 'title', 'signals', 'verdict', 'confidence', 'depth', 'by'] as const;
const REDIRECTS = ['title', 'page', 'anchor'] as const;
const IMPORTANCE = ['top', 'high', 'mid', 'low'];

type Row<Columns extends readonly string[]> = Record<Exclude<Columns[number], 'page'>, string> & {
  page: number;
};
export type ScopeRow = Row<typeof SCOPE>;
export type StoppedRow = Row<typeof STOPPED>;
export type CandidateRow = Row<typeof CANDIDATES>;

function readPageRows<Column extends string>(
  root: string,
  path: string,
  columns: readonly ('page' | Column)[],
  required: number,
) {
  return readTsv(root, path, columns, required)?.map(({ page, ...rest }) => ({
    ...rest,
    page: pageOfRow({ page, line: rest.line }, path),
  })) as (Row<Column[]> & { line: number })[] | undefined;
}

export const readScope = (root: string) => readPageRows(root, SCOPE_PATH, SCOPE, 3);
export const readStopped = (root: string) => readPageRows(root, STOPPED_PATH, STOPPED, 2) ?? [];
export const readRedirects = (root: string) => readPageRows(root, REDIRECTS_PATH, REDIRECTS, 2) ?? [];
export const readCandidates = (root: string) => readPageRows(root, CANDIDATES_PATH, CANDIDATES, 5);

export function needed<Rows>(rows: Rows | undefined, path: string): Rows {
  if (rows) return rows;
  throw new M2Error('unavailable', `the corpus has no ${path}`, { remedy: 'Run: m2 wp scope' });
}

export function writeCandidates(root: string, rows: readonly CandidateRow[]): void {
  writeTsv(root, CANDIDATES_PATH, CANDIDATES, rows);
}

/** Writes both lists, and sets each state from what the corpus now holds. */
export function writeScope(root: string, scope: readonly ScopeRow[], stopped: readonly StoppedRow[]): void {
  const stops = new Set(stopped.map(({ page }) => page));
  const stateOf = (page: number) =>
    stops.has(page) ? 'stopped' : exists(root, pagePath('census', page)) ? 'extracted' : 'listed';
  writeTsv(
    root,
    STOPPED_PATH,
    STOPPED,
    stopped.toSorted((a, b) => a.page - b.page),
  );
  writeTsv(
    root,
    SCOPE_PATH,
    SCOPE,
    scope.map((row) => ({ ...row, state: stateOf(row.page) })),
  );
}

export function writeRedirects(root: string, rows: readonly Row<typeof REDIRECTS>[]): void {
  writeTsv(root, REDIRECTS_PATH, REDIRECTS, rows);
}

/** The page in scope that each title leads to. */
export function readTitles(
  root: string,
): ReadonlyMap<string, { readonly page: number; readonly anchor: string }> {
  const articles = (readScope(root) ?? []).map((row) => ({ ...row, anchor: '' }));
  return new Map(
    [...readRedirects(root), ...articles].map(({ title, page, anchor }) => [title, { page, anchor }]),
  );
}

/** Cited articles come first, then the pilot's, then all by importance. */
export function inReadingOrder<Each extends ScopeRow>(root: string, rows: readonly Each[]): Each[] {
  const titles = readTitles(root);
  const listed = titlesIn(readText(root, manifestPath('pilot.txt')) ?? '');
  const pilot = new Set(listed.map((title) => titles.get(normalTitle(title))?.page));
  const group = ({ signals, page }: Each) => (signals.includes('S4') ? 0 : pilot.has(page) ? 1 : 2);
  return rows.toSorted(
    (a, b) =>
      group(a) - group(b) ||
      rankOfImportance(a.importance) - rankOfImportance(b.importance) ||
      a.page - b.page,
  );
}

function rankOfImportance(importance: string): number {
  const rank = IMPORTANCE.indexOf(importance.toLowerCase());
  return rank < 0 ? IMPORTANCE.length : rank;
}
