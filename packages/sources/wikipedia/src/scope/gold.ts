import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { compareBytes, listOf, quote } from '@m2/text';
import {
  CANDIDATES_PATH,
  type CandidateRow,
  needed,
  readCandidates,
  readScope,
  SCOPE_PATH,
} from '../corpus/manifests.js';
import { manifestPath } from '../corpus/paths.js';
import { fault, markdownTable, writeText } from '../corpus/text-files.js';
import { pageOfRow, readTsv, writeTsv } from '../corpus/tsv.js';
import { isInScope, MARKS } from './classify.js';

const GOLD_PATH = manifestPath('gold/scope.tsv');
const REPORT_PATH = 'reports/gold-s.md';
const COLUMNS = ['page', 'stratum', 'population', 'mark', 'title'] as const;
/** With the last stratum, each candidate is in one, and the estimates cover them all. */
const SIZES = { tagged: 500, cited: 500, 'one-weak': 1000, other: 500 };

function stratumOf({ signals }: CandidateRow): keyof typeof SIZES {
  if (/S[12]/.test(signals)) return 'tagged';
  if (signals.includes('S4')) return signals.includes('S3') ? 'other' : 'cited';
  return signals.includes(',') ? 'other' : 'one-weak';
}

export interface GoldDraw {
  readonly path: string;
  readonly strata: readonly {
    readonly stratum: string;
    readonly population: number;
    readonly drawn: number;
  }[];
}

/** Draws the sample that people mark. It refuses to lose a mark. */
export function drawGold(root: string, seed = 1): GoldDraw {
  const candidates = needed(readCandidates(root), CANDIDATES_PATH);
  const marked = (readTsv(root, GOLD_PATH, COLUMNS, 4) ?? []).filter(({ mark }) => mark);
  const marks = new Map(marked.map((row) => [pageOfRow(row, GOLD_PATH), row.mark]));
  const samples = Object.entries(SIZES).map(([stratum, size]) => {
    const all = candidates.filter((row) => stratumOf(row) === stratum);
    const shuffled = all
      .map((row) => ({ row, key: hashOf(`${seed}:${row.page}`) }))
      .sort((a, b) => compareBytes(a.key, b.key));
    return { stratum, population: all.length, drawn: shuffled.slice(0, size).map(({ row }) => row) };
  });
  const rows = samples.flatMap(({ drawn, ...stratum }) =>
    drawn.map(({ page, title }) => ({ page, title, ...stratum, mark: marks.get(page) ?? '' })),
  );
  const lost = marks.size - rows.filter(({ mark }) => mark).length;
  if (lost > 0)
    throw new M2Error('refused', `this sample would drop ${lost} of the marks in ${GOLD_PATH}`, {
      remedy: 'Move that file away first.',
    });
  writeTsv(root, GOLD_PATH, COLUMNS, rows);
  return { path: GOLD_PATH, strata: samples.map((sample) => ({ ...sample, drawn: sample.drawn.length })) };
}

export interface GoldMeasure {
  readonly path: string;
  readonly marked: number;
  readonly unmarked: number;
  /** Undefined where nothing is to be divided by. */
  readonly precision: number | undefined;
  readonly recall: number | undefined;
  /** The strata with no mark, of which the estimates say nothing. */
  readonly unmeasured: readonly string[];
}

/** Each mark stands for as many candidates as its stratum has for each mark. */
export function measureGold(root: string): GoldMeasure {
  const scope = new Set(needed(readScope(root), SCOPE_PATH).map(({ page }) => page));
  const written = readTsv(root, GOLD_PATH, COLUMNS, 4);
  if (!written)
    throw new M2Error('unavailable', `the corpus has no ${GOLD_PATH}`, { remedy: 'Run: m2 wp gold draw' });
  const rows = written.map((row) => {
    const mark = row.mark.toLowerCase();
    if (mark && !MARKS.includes(mark))
      throw fault(GOLD_PATH, row.line, `${quote(mark)} is no mark`, `Use ${listOf(MARKS, 'or')}.`);
    if (!/^[1-9]\d*$/.test(row.population))
      throw fault(GOLD_PATH, row.line, 'the population is no number', 'Restore it.');
    return { ...row, mark, isListed: scope.has(pageOfRow(row, GOLD_PATH)), belongs: isInScope(mark) };
  });
  const marked = rows.filter(({ mark }) => mark).length;
  if (marked === 0)
    throw new M2Error('unavailable', `${GOLD_PATH} has no mark yet`, {
      remedy: `Write ${listOf(MARKS, 'or')} in the column "mark".`,
    });

  const strata = [...new Map(rows.map((row) => [row.stratum, Number(row.population)]))].map(
    ([stratum, population]) => {
      const own = rows.filter((row) => row.stratum === stratum && row.mark);
      const count = (isListed: boolean, belongs: boolean) =>
        own.filter((row) => row.isListed === isListed && row.belongs === belongs).length;
      return {
        stratum,
        population,
        marked: own.length,
        right: count(true, true),
        wrong: count(true, false),
        missed: count(false, true),
      };
    },
  );
  const total = (key: 'right' | 'wrong' | 'missed') =>
    strata.reduce((sum, each) => sum + (each.marked && (each[key] * each.population) / each.marked), 0);
  const share = (other: number) =>
    total('right') + other > 0 ? total('right') / (total('right') + other) : undefined;
  const [precision, recall] = [share(total('wrong')), share(total('missed'))];
  const percent = (value: number | undefined) =>
    value === undefined ? 'unknown' : `${(100 * value).toFixed(1)}%`;
  const table = markdownTable(
    ['Stratum', 'Population', 'Marked', 'Rightly in', 'Wrongly in', 'Missed'],
    strata.map((each) => Object.values(each)),
  );
  const summary = `Precision ${percent(precision)}, recall ${percent(recall)}, over the candidates of the strata that have marks.`;
  writeText(root, REPORT_PATH, `# The scope list against its gold set\n\n${summary}\n\n${table}\n`);
  const unmeasured = strata.flatMap(({ stratum, marked }) => (marked ? [] : stratum));
  return { path: REPORT_PATH, marked, unmarked: rows.length - marked, precision, recall, unmeasured };
}
