import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';

/** How far one MSC code is covered. A share is from 0 to 1, and null where there is nothing to measure against. */
export interface CodeCoverage {
  readonly code: string;
  readonly label: string;
  /** The tag of its topic node. */
  readonly topic: string | null;
  readonly records: number;
  /** The documents of zbMATH Open that have a record, and all that it has. */
  readonly documents: number;
  readonly expected: number | null;
  /** The papers of any source, and those whose results are extracted. */
  readonly papers: number;
  readonly extracted: number;
  readonly nodes: number;
  readonly kinds: Readonly<Record<string, number>>;
  readonly levels: Readonly<Record<string, number>>;
  /** How many items its skeleton and its core have. */
  readonly skeleton: number;
  readonly core: number;
  readonly c0: number | null;
  readonly c1: number | null;
  readonly c2: number | null;
  readonly c3: number | null;
  readonly c4: number | null;
}

const VERSION = 1;
const MAX_BYTES = 64 << 20;

/** Without an ending. */
export function coveragePath(name: string): string {
  return `reports/coverage/${name}`;
}

export function formatCoverage(codes: readonly CodeCoverage[]): string {
  return `{"version":${VERSION},"codes":[\n${codes.map((code) => JSON.stringify(code)).join(',\n')}\n]}\n`;
}

/** The classes and areas in a report of `m2 coverage`; none if there is no report. Throws an `M2Error` for a broken one. */
export function readCoverage(root: string, name = 'next'): CodeCoverage[] {
  const path = `${coveragePath(name)}.json`;
  const text = readTextIfPresent(root, path, MAX_BYTES);
  if (text === undefined) return [];
  let report: { version?: unknown; codes?: unknown } = {};
  try {
    report = Object(JSON.parse(text));
  } catch {
    // It is refused below.
  }
  if (Number(report.version) > VERSION)
    throw new M2Error('refused', `${path}:1: a newer m2 wrote this report`, { remedy: 'Upgrade m2.' });
  if (Array.isArray(report.codes) && report.codes.every(isCoverage)) return report.codes;
  throw new M2Error('refused', `${path}:1: this is not a report of coverage`, { remedy: 'Run: m2 coverage' });
}

function isCoverage(value: unknown): boolean {
  const { code, label, records, nodes, c0, c1, c2, c3, c4 } = Object(value);
  return (
    /^\d\d(?:-XX|[A-Z]xx)$/.test(code) &&
    typeof label === 'string' &&
    [records, nodes].every(Number.isInteger) &&
    [c0, c1, c2, c3, c4].every(
      (share) => share === null || (typeof share === 'number' && share >= 0 && share <= 1),
    )
  );
}
