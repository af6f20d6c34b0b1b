import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { walkFiles, writeFileAtomic } from '@m2/files';
import { KINDS } from '@m2/node';
import { type CodeCoverage, coveragePath, formatCoverage, isReleaseName } from '@m2/records';
import { EVIDENCE_LEVELS } from '@m2/status';
import { markdownTable, quote } from '@m2/text';
import { parquetWriteBuffer } from 'hyparquet-writer';
import type { Coverage } from './measure.js';

const SHARES = ['c0', 'c1', 'c2', 'c3', 'c4'] as const;
const COUNTS = [
  'records',
  'documents',
  'expected',
  'papers',
  'extracted',
  'nodes',
  'skeleton',
  'core',
] as const;
const LEGEND =
  'C0: papers that have a record. C1: papers whose results are extracted. C2: the skeleton, as nodes with sources. C3: the core, at E2 with explanations. C4: the core, at E5. A dash means that there is nothing to measure against.';

/** As a percentage. Only none is 0%, and only all is 100%. */
export function formatShare(share: number | null): string {
  if (share === null) return '–';
  if (share > 0 && share < 0.001) return '<0.1%';
  return `${(share < 1 ? Math.min(99.9, share * 100) : 100).toFixed(1).replace(/\.0$/, '')}%`;
}

/** Writes the reports under `reports/coverage/`, and returns the paths of the three that sum it up. `name` is `next` or a release's. */
export function writeCoverage(root: string, { codes }: Coverage, name = 'next'): string[] {
  if (name !== 'next' && !isReleaseName(name))
    throw new M2Error('invalid', `${quote(name)} is not the name of a report`, {
      remedy: 'Give next, or a release such as 2027.01.',
    });
  const stem = coveragePath(name);
  const classes = codes.filter(({ code }) => code.endsWith('-XX'));
  const summary = codes.filter(({ code }) => /(?:XX|xx)$/.test(code));
  const files = new Map<string, string | Uint8Array>([
    [`${stem}.parquet`, parquetOf(codes)],
    [`${stem}.md`, pageOf(`Coverage: ${name}`, classes)],
    [`${stem}.json`, formatCoverage(summary)],
  ]);
  const tops = [...files.keys()];
  for (const { code, label } of classes) {
    const own = summary.filter((each) => each.code.startsWith(code.slice(0, 2)));
    files.set(`${stem}/${code.slice(0, 2)}.md`, pageOf(`Coverage of ${code}: ${label}`, own));
  }
  for (const [path, content] of files) writeFileAtomic(join(root, path), content);
  for (const path of walkFiles(root, stem).files)
    if (/\/\d\d\.md$/.test(path) && !files.has(path)) rmSync(join(root, path));
  return tops;
}

function pageOf(title: string, codes: readonly CodeCoverage[]): string {
  const head = [
    'Code',
    'Label',
    'Records',
    'Papers',
    'Nodes',
    'Skeleton',
    'Core',
    'C0',
    'C1',
    'C2',
    'C3',
    'C4',
  ];
  const rows = codes.map((each) => [
    ...[each.code, each.label, each.records, each.papers, each.nodes, each.skeleton, each.core],
    ...SHARES.map((key) => formatShare(each[key])),
  ]);
  return `# ${title}\n\n${LEGEND}\n\n${markdownTable(head, rows)}\n`;
}

function parquetOf(codes: readonly CodeCoverage[]): Uint8Array {
  const column = (
    name: string,
    type: 'STRING' | 'INT32' | 'DOUBLE',
    cellOf: (each: CodeCoverage) => unknown,
  ) => ({
    ...{ name, type },
    data: codes.map(cellOf),
  });
  const columnData = [
    ...(['code', 'label', 'topic'] as const).map((key) => column(key, 'STRING', (each) => each[key])),
    ...COUNTS.map((key) => column(key, 'INT32', (each) => each[key])),
    ...KINDS.map((kind) => column(`nodes_${kind}`, 'INT32', ({ kinds }) => kinds[kind] ?? 0)),
    ...EVIDENCE_LEVELS.map((level) =>
      column(
        `nodes_${level === 'E⊥' ? 'refuted' : level.toLowerCase()}`,
        'INT32',
        ({ levels }) => levels[level] ?? 0,
      ),
    ),
    ...SHARES.map((key) => column(key, 'DOUBLE', (each) => each[key])),
  ];
  return new Uint8Array(parquetWriteBuffer({ columnData, kvMetadata: [{ key: 'm2.version', value: '1' }] }));
}
