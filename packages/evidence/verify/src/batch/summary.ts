import { compareBytes } from '@m2/text';
import type { Verdict } from '../verdict.js';
import type { BatchId } from './line.js';

/** With all that a paper must say of how the scores came about. */
export interface BatchSummary extends Scores, Pick<Verdict, 'lean' | 'pins' | 'sandbox' | 'allowedAxioms'> {
  readonly timeoutSeconds: number;
}

interface Scores {
  readonly lines: number;
  /** Of those, how many were finished by an earlier run. */
  readonly resumed: number;
  /** Distinct challenges. */
  readonly problems: number;
  /** Problems with a solution that was accepted and needs no review. */
  readonly solved: number;
  /** The id of the first line of each other problem, in the file's order. */
  readonly unsolved: readonly BatchId[];
  /** Of a problem. */
  readonly samples: { readonly fewest: number; readonly most: number };
  /** Lines by `accepted`, `needs_review`, `bad_line` and each cause. */
  readonly counts: Readonly<Record<string, number>>;
  /** For each k that every problem has as many samples as: the chance that one of k is accepted. */
  readonly passAtK: Readonly<Record<string, number>>;
}

export interface Tally {
  readonly id: BatchId | null;
  readonly line: number;
  /** Undefined for a bad line. */
  readonly problem: string | undefined;
  readonly outcome: string;
  readonly isResumed: boolean;
}

export function scoresOf(tallies: readonly Tally[]): Scores {
  const counts = new Map<string, number>();
  const problems = new Map<string, { first: BatchId; samples: number; passed: number }>();
  for (const { id, problem, outcome } of tallies.toSorted((a, b) => a.line - b.line)) {
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    if (problem === undefined || id === null) continue;
    const { first = id, samples = 0, passed = 0 } = problems.get(problem) ?? {};
    problems.set(problem, { first, samples: samples + 1, passed: passed + Number(outcome === 'accepted') });
  }
  const scores = [...problems.values()];
  const fewest = scores.reduce((least, { samples }) => Math.min(least, samples), scores[0]?.samples ?? 0);
  const ks = [...new Set([1, 2, 4, 5, 8, 10, 16, 32, 64, 100, 128, fewest])].filter(
    (k) => k >= 1 && k <= fewest,
  );
  const mean = (k: number) =>
    scores.reduce((sum, { samples, passed }) => sum + passAt(k, samples, passed), 0) / scores.length;
  return {
    lines: tallies.length,
    resumed: tallies.filter(({ isResumed }) => isResumed).length,
    problems: scores.length,
    solved: scores.filter(({ passed }) => passed > 0).length,
    unsolved: scores.filter(({ passed }) => passed === 0).map(({ first }) => first),
    samples: { fewest, most: scores.reduce((most, { samples }) => Math.max(most, samples), 0) },
    counts: Object.fromEntries([...counts].sort(([a], [b]) => compareBytes(a, b))),
    passAtK: Object.fromEntries(ks.map((k) => [k, Number(mean(k).toFixed(6))])),
  };
}

/** The unbiased estimate 1 − C(n − c, k) / C(n, k), as a product that cannot overflow. */
function passAt(k: number, samples: number, passed: number): number {
  let allFail = 1;
  for (let drawn = 0; drawn < k; drawn++)
    allFail *= Math.max(0, samples - passed - drawn) / (samples - drawn);
  return 1 - allFail;
}
