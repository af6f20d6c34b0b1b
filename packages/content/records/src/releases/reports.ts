import type { Finding } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { compareBytes } from '@m2/text';
import { COMMIT, DAY, type Mapping, readMapping, splitReadings } from './mapping.js';

/** One attempt to restore a release from a copy of the repository. */
export interface RestoreDrill {
  readonly path: string;
  readonly date: string;
  readonly release: string;
  readonly runner: string;
  readonly passed: boolean;
  readonly note: string;
}

/** The front matter of the report of a bump. */
export interface BumpRecord {
  readonly path: string;
  readonly date: string;
  readonly dependency: string;
  /** The commit that it moved to. */
  readonly to: string;
  readonly green: boolean;
}

const DATED = /\/(\d{4}-\d\d-\d\d)(?:-(\d{1,6}))?\.(\w+)$/;

/** The drills in `reports/restore/`, oldest first. */
export function readRestoreDrills(root: string): { drills: RestoreDrill[]; findings: Finding[] } {
  const { files, skipped } = datedFiles(root, 'reports/restore', 'yaml');
  const readings = files.map((path) =>
    readMapping(root, path, (file) => ({
      path,
      date: file.text('date', DAY),
      release: file.text('release'),
      runner: file.optional('runner'),
      passed: file.flag('passed'),
      note: file.optional('note'),
    })),
  );
  const { values, findings } = splitReadings(readings, skipped, 'R04');
  return { drills: values, findings };
}

/** The reports in `reports/bump/`, oldest first. One with no front matter is not by m2, and is passed over. */
export function readBumpRecords(root: string): { bumps: BumpRecord[]; findings: Finding[] } {
  const { files, skipped } = datedFiles(root, 'reports/bump', 'md');
  const frontMatter = (text: string) =>
    /^---\n.*?\n(?=---$)/ms.exec(text.startsWith('---') ? text : '')?.[0] ?? '';
  const recordOf = (path: string, file: Mapping) => ({
    path,
    date: file.text('date', DAY),
    dependency: file.text('dependency'),
    to: file.text('to', COMMIT),
    green: file.flag('green'),
  });
  const readings = files.map((path) =>
    readMapping(root, path, (file) => (file.has('version') ? [recordOf(path, file)] : []), frontMatter),
  );
  const { values, findings } = splitReadings(readings, skipped, 'R05');
  return { bumps: values.flat(), findings };
}

/** The path of a new report in a folder: the first of a day is `DAY.ENDING`, and the next `DAY-2.ENDING`. */
export function nextReportPath(root: string, folder: string, day: string, ending: string): string {
  const last = datedFiles(root, folder, ending).files.findLast((path) => placeOf(path).day === day);
  return `${folder}/${day}${last ? `-${placeOf(last).number + 1}` : ''}.${ending}`;
}

function datedFiles(root: string, folder: string, ending: string) {
  const { files, skipped } = walkFiles(root, folder);
  const dated = files.filter((path) => DATED.exec(path)?.[3] === ending).map(placeOf);
  dated.sort((left, right) => compareBytes(left.day, right.day) || left.number - right.number);
  return { files: dated.map(({ path }) => path), skipped };
}

function placeOf(path: string) {
  const [, day = '', number = '1'] = DATED.exec(path) ?? [];
  return { path, day, number: Number(number) };
}
