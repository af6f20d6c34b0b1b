import { listOf, quote } from '@m2/text';
import { fault, readText, writeText } from './text-files.js';

export type TsvRow<Column extends string> = Record<Column, string> & { readonly line: number };

/** Columns are found by the names in the first line. Those after the first `required` may be absent. */
export function parseTsv<Column extends string>(
  text: string,
  path: string,
  columns: readonly Column[],
  required = columns.length,
): TsvRow<Column>[] {
  const [head, ...rows] = text
    .split('\n')
    .map((written, index) => ({ line: index + 1, cells: written.split('\t').map(unquoted) }))
    .filter(({ cells }) => cells.some(Boolean) && !cells[0]?.startsWith('#'));
  const names = head?.cells.map((name) => name.toLowerCase()) ?? [];
  const needed = columns.slice(0, required);
  const absent = needed.find((column) => !names.includes(column));
  if (absent) {
    const remedy = `Start the file with a line that names ${listOf(needed)}, with tabs between them.`;
    throw fault(path, head?.line ?? 1, `there is no column "${absent}"`, remedy);
  }
  return rows.map(({ line, cells }) => {
    const entries = columns.map((column) => [column, cells[names.indexOf(column)] ?? '']);
    return { ...Object.fromEntries(entries), line };
  });
}

export function readTsv<Column extends string>(
  root: string,
  path: string,
  columns: readonly Column[],
  required?: number,
): TsvRow<Column>[] | undefined {
  const text = readText(root, path);
  return text === undefined ? undefined : parseTsv(text, path, columns, required);
}

export function writeTsv<Column extends string>(
  root: string,
  path: string,
  columns: readonly Column[],
  rows: readonly Record<Column, string | number>[],
): void {
  const lines = rows.map((row) => columns.map((column) => quoted(String(row[column]))).join('\t'));
  writeText(root, path, `${[columns.join('\t'), ...lines].join('\n')}\n`);
}

export function pageOfRow({ page, line }: TsvRow<'page'>, path: string): number {
  if (/^\d{1,15}$/.test(page)) return Number(page);
  throw fault(path, line, `${quote(page)} is no page id`, 'Write the number of the page.');
}

/** As a spreadsheet saves and expects a cell that holds a quotation mark. */
function quoted(cell: string): string {
  const flat = cell.replace(/[\t\r\n]+/g, ' ');
  return flat.includes('"') ? `"${flat.replaceAll('"', '""')}"` : flat;
}

function unquoted(cell: string): string {
  const text = cell.trim();
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}
