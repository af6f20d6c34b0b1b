import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import { readBumpRecords, readLakePins } from '@m2/records';
import { reportMarkdown } from './markdown.js';
import type { BumpReport } from './report.js';

const MAX_BYTES = 256 << 20;

/** Writes the report for people at `path`, and beside it for programs. Returns both paths. */
export function writeReport(root: string, path: string, report: BumpReport): string[] {
  writeFileAtomic(join(root, dataPath(path)), `${JSON.stringify(report, null, 2)}\n`);
  writeFileAtomic(join(root, path), reportMarkdown(report));
  return [path, dataPath(path)];
}

/** The reports of the bumps that led to the present pins, oldest first. */
export function reportsOfPins(root: string): { path: string; report: BumpReport }[] {
  const pins = new Map(Object.entries(readLakePins(root)?.libraries ?? {}));
  const records = readBumpRecords(root).bumps.filter(({ dependency, to }) => pins.get(dependency) === to);
  return records.map(({ path }) => ({ path, report: readReport(root, dataPath(path)) }));
}

function readReport(root: string, path: string): BumpReport {
  let report: Partial<BumpReport> | null = null;
  try {
    report = JSON.parse(readTextIfPresent(root, path, MAX_BYTES) ?? '');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (Number(report?.version) > 1)
    throw new M2Error('refused', `${path} is of a newer format than this m2 reads`, {
      remedy: 'Upgrade m2.',
    });
  const { breaks, lowered, duplicates, from, to, lean, started } = report ?? {};
  if ([breaks, lowered, duplicates].every(Array.isArray) && from && to && lean && started)
    return report as BumpReport;
  throw new M2Error('refused', `${path} is missing or damaged`, { remedy: 'Restore it from git.' });
}

function dataPath(path: string): string {
  return path.replace(/\.md$/, '.json');
}
