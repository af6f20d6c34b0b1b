import { isSupersededRow, mentionFiles, readJsonLines, readMentions, readRows } from '@m2/records';
import { compareBytes, markdownTable } from '@m2/text';
import { blocksOf, requireMsc } from '../areas.js';
import { writeIfChanged } from '../files.js';
import { nameKey } from '../names.js';
import { paperOf } from './import.js';
import { monthOf } from './plane.js';

/** An item of a paper that has the name of a row. It may be a variant, so a person or a judge decides. */
export interface NameCandidate {
  readonly mention: string;
  readonly name: string;
  readonly block: string;
  /** The mention's own row, and that of the same name. */
  readonly row: string;
  readonly same_name: string;
}

const CANDIDATES_PATH = 'reports/inventory/arxiv-names.jsonl';
const REPORT_PATH = 'reports/inventory-arxiv.md';
const COLUMNS = [
  'Papers',
  'Mentions',
  'Attached',
  'Retired',
  'Rows',
  'Rows that others have too',
  'Name candidates',
];

export function readNameCandidates(root: string): NameCandidate[] {
  const shape = { mention: 'text', name: 'text', block: 'text', row: 'text', same_name: 'text' } as const;
  const remedy = 'Remove the file, and run: m2 corpus cluster --source arxiv';
  return Array.from(
    readJsonLines<NameCandidate>(root, CANDIDATES_PATH, { shape, remedy }),
    ({ value }) => value,
  );
}

/** Writes the candidates and the report on arXiv. It joins nothing. With `msc`, other classes keep their candidates. */
export function matchArxivNames(
  root: string,
  { msc }: { readonly msc?: string | undefined } = {},
): { candidates: NameCandidate[]; paths: string[] } {
  const only = msc === undefined ? undefined : requireMsc(msc).slice(0, 2);
  const rows = new Map<string, { id: string; isShared: boolean }>();
  // Null where two rows have the name.
  const named = new Map<string, string | null>();
  for (const { value: row } of readRows(root)) {
    if (isSupersededRow(row) || row.outcome?.value === 'out_of_scope') continue;
    const items = row.mentions.filter(paperOf);
    for (const id of items) rows.set(id, { id: row.id, isShared: row.mentions.length > 1 });
    if (!row.name || row.kind === 'paper' || items.length === row.mentions.length) continue;
    for (const block of blocksOf(row.msc)) {
      const key = `${block} ${nameKey(row.name)}`;
      named.set(key, named.has(key) ? null : row.id);
    }
  }

  const mentions = Array.from(readMentions(root, mentionFiles(root, 'arxiv')), ({ value }) => value).filter(
    ({ id }) => paperOf(id),
  );
  const found = mentions.flatMap(({ id: mention, name, msc: codes, retired }) => {
    const row = rows.get(mention)?.id;
    if (!row || !name || retired) return [];
    const matches = blocksOf(codes).flatMap((block) => {
      const other = (only ?? block) === block && named.get(`${block} ${nameKey(name)}`);
      return other && other !== row ? [{ mention, name, block, row, same_name: other }] : [];
    });
    return matches;
  });
  const kept = only ? readNameCandidates(root).filter(({ block }) => block !== only) : [];
  const candidates = [...kept, ...found].sort((a, b) =>
    compareBytes(a.mention + a.block, b.mention + b.block),
  );
  writeIfChanged(root, CANDIDATES_PATH, candidates.map((each) => `${JSON.stringify(each)}\n`).join(''));

  const proposed = new Set(candidates.map(({ mention }) => mention));
  const tableBy = (title: string, keysOf: (mention: (typeof mentions)[number]) => string[]) => {
    const tallies = new Map<string, Set<string>[]>();
    for (const mention of mentions) {
      const { id, attached_to, retired } = mention;
      const row = rows.get(id);
      const facts = [
        paperOf(id),
        id,
        attached_to && id,
        retired && id,
        row?.id,
        row?.isShared && row.id,
        proposed.has(id) && id,
      ];
      for (const key of keysOf(mention)) {
        const sets = tallies.get(key) ?? COLUMNS.map(() => new Set<string>());
        tallies.set(key, sets);
        for (const [column, fact] of facts.entries()) if (fact) sets[column]?.add(fact);
      }
    }
    const lines = [...tallies]
      .sort(([a], [b]) => compareBytes(a, b))
      .map(([key, sets]) => [key, ...sets.map(({ size }) => size)]);
    return `## By ${title.toLowerCase()}\n\n${markdownTable([title, ...COLUMNS], lines) || 'None.'}\n`;
  };
  const tables = [
    tableBy('Class', ({ msc: codes }) => (codes?.length ? blocksOf(codes) : ['none'])),
    tableBy('Year', ({ id }) => [yearOf(id)]),
  ];
  writeIfChanged(
    root,
    REPORT_PATH,
    ['# The items of arXiv papers\n\nAn item counts for each class of its paper.\n', ...tables].join('\n'),
  );
  return { candidates: found, paths: [CANDIDATES_PATH, REPORT_PATH] };
}

/** arXiv began in 1991. */
function yearOf(mention: string): string {
  const year = monthOf(paperOf(mention) ?? '')?.slice(0, 2);
  return year ? `${year > '90' ? 19 : 20}${year}` : 'unknown';
}
