import { readTextIfPresent } from '@m2/files';
import { compareBytes } from '@m2/text';
import type { ReleaseCounts } from './manifest.js';
import { releasePaths } from './names.js';

/** A count that differs between two releases. `count` is `nodes_live`, `by_kind.KIND` or `by_evidence.LEVEL`. */
export interface ChangedCount {
  readonly count: string;
  readonly before: number;
  readonly after: number;
}

/** What a person may have written in the notes of a release. */
export interface ReleaseNotes {
  /** Without comments. */
  readonly summary: string;
  /** The rows of the counts table. A number that cannot be read is NaN. */
  readonly counts: readonly (ChangedCount & Readonly<{ change: number; cause: string; line: number }>)[];
}

const MAX_BYTES = 256 << 20;

/** With no release before, each count starts from 0. */
export function changedCounts(before: ReleaseCounts | undefined, after: ReleaseCounts): ChangedCount[] {
  const within = (table: 'by_kind' | 'by_evidence') =>
    Object.keys({ ...before?.[table], ...after[table] })
      .sort(compareBytes)
      .map((key) => ({
        count: `${table}.${key}`,
        before: before?.[table][key] ?? 0,
        after: after[table][key] ?? 0,
      }));
  return [
    { count: 'nodes_live', before: before?.nodes_live ?? 0, after: after.nodes_live },
    ...within('by_kind'),
    ...within('by_evidence'),
  ].filter((row) => row.before !== row.after);
}

/** Undefined if the release has no notes. Throws an `M2Error` for a file that cannot be read. */
export function readReleaseNotes(root: string, release: string): ReleaseNotes | undefined {
  const lines = readTextIfPresent(root, releasePaths(release).notes, MAX_BYTES)?.split('\n');
  if (!lines) return undefined;
  const headed = (name: string) => (line: string) => line.trim().toLowerCase() === `## ${name}`;
  // A summary may have headings of its own, so it runs up to the counts.
  const [summaryAt, countsAt] = [lines.findIndex(headed('summary')), lines.findLastIndex(headed('counts'))];
  const summary =
    summaryAt < 0 ? [] : lines.slice(summaryAt + 1, countsAt > summaryAt ? countsAt : undefined);
  const counts: ReleaseNotes['counts'][number][] = [];
  for (let at = countsAt + 1; countsAt >= 0 && at < lines.length && !lines[at]?.startsWith('## '); at++) {
    const [, name = '', before, after, change, ...cause] = (lines[at] ?? '')
      .trim()
      .replace(/\|$/, '')
      .split('|');
    const count = name.trim().replaceAll('`', '');
    if (!/^(?:nodes_live$|by_\w+\.)/.test(count)) continue;
    const numbers = { before: numberIn(before), after: numberIn(after), change: numberIn(change) };
    counts.push({ count, ...numbers, cause: cause.join('|').trim(), line: at + 1 });
  }
  return { summary: withoutComments(summary.join('\n')).trim(), counts };
}

function numberIn(cell = ''): number {
  const text = cell.trim().replaceAll(',', '').replace('−', '-');
  return /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
}

function withoutComments(text: string): string {
  return text.replace(/<!--.*?(?:-->|$)/gs, '');
}
