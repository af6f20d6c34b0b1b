import { listOf, quote } from '@m2/text';
import { manifestPath } from '../corpus/paths.js';
import { fault } from '../corpus/text-files.js';
import { pageOfRow, readTsv } from '../corpus/tsv.js';

export const MARKS = ['math', 'uses-math', 'not-math'];

export const isInScope = (verdict: string) => verdict === 'math' || verdict === 'uses-math';

export interface Verdict {
  readonly verdict: string;
  /** How sure the rule is meant to be. It is a choice, and no measurement. */
  readonly confidence: string;
  readonly by: string;
}

/** The rules decide only the clear cases. */
export function classify(signals: ReadonlySet<string>, depth: number | undefined): Verdict | undefined {
  const rule = (verdict: string, confidence: string) => ({ verdict, confidence, by: 'rule' });
  if (signals.has('S1')) return rule('math', '0.98');
  if (signals.has('S4')) return rule('math', '0.95');
  if (signals.has('S2')) return rule('math', '0.9');
  if (depth !== undefined && depth <= 1) return rule('math', '0.85');
  return signals.size === 1 && signals.has('S3') ? rule('not-math', '0.9') : undefined;
}

/** What a model or a person decided for the candidates that the rules leave. */
export function readVerdicts(root: string): ReadonlyMap<number, Verdict> {
  const path = manifestPath('verdicts.tsv');
  const rows = readTsv(root, path, ['page', 'verdict', 'confidence'], 2) ?? [];
  return new Map(
    rows.map((row) => {
      const [verdict, confidence] = [row.verdict.toLowerCase(), row.confidence || '1'];
      if (!MARKS.includes(verdict))
        throw fault(path, row.line, `${quote(verdict)} is no verdict`, `Use ${listOf(MARKS, 'or')}.`);
      if (!(Number(confidence) >= 0 && Number(confidence) <= 1))
        throw fault(path, row.line, `${quote(confidence)} is no confidence`, 'Write a number from 0 to 1.');
      return [pageOfRow(row, path), { verdict, confidence, by: 'verdicts.tsv' }];
    }),
  );
}
