import { checkTree } from '@m2/check';
import { type Finding, formatFinding } from '@m2/diagnostics';
import type { RunSummary } from '@m2/records';
import type { Change, Run, Task, Verdict } from '../role.js';
import { whyNotPermitted } from '../work/permit.js';
import { copiesIn } from './copies.js';
import { type Noted, sanityOf } from './sanity.js';
import { sourcesIn } from './sources.js';

export interface Passed {
  readonly verdict: Extract<Verdict, { holds: true }>;
  readonly changes: readonly Change[];
  readonly checks: Pick<RunSummary, 'copy' | 'sources' | 'sanity' | 'judges'>;
}

type Refusal = Extract<Verdict, { holds: false }>;

const MOST_FINDINGS = 8;

/** What every role's work must pass, cheapest first, with the role's own goal among it. */
export async function passGates(run: Run, task: Task, noted: Noted): Promise<Passed | Refusal> {
  const refusal = (reason: string): Refusal => ({ holds: false, reason });
  const proposed = await run.changes();
  const fault = firstForbidden(run, task, proposed) ?? (await firstFindings(run, proposed));
  if (fault) return refusal(fault);
  const copy = copiesIn(run.root, proposed);
  const copied = copy.find(({ matches }) => matches.length > 0);
  if (copied)
    return refusal(
      `The text of ${copied.tag} copies ${copied.matches[0]?.record}: say it in your own words.`,
    );
  const sources = sourcesIn(run.root, proposed);
  if (typeof sources === 'string') return refusal(sources);

  const verdict = await task.goal(proposed);
  if (!verdict.holds) return verdict;
  // The goal may have written what follows from it.
  const changes = await run.changes();
  const late = changes.length === 0 ? 'Nothing has changed.' : firstForbidden(run, task, changes);
  if (late) return refusal(late);
  const { sanity, judges } = await sanityOf(run, changes, noted);
  const isDoubted = sanity.some(({ results }) => Object.values(results).includes('fail'));
  return {
    verdict: isDoubted ? { ...verdict, autoMerge: undefined } : verdict,
    changes,
    checks: { copy, sources, sanity, judges },
  };
}

export function findingsText(findings: readonly Finding[]): string {
  return findings
    .slice(0, MOST_FINDINGS)
    .map((finding) => `${formatFinding(finding)}. ${finding.remedy}`)
    .join('\n');
}

function firstForbidden({ root, job }: Run, task: Task, changes: readonly Change[]): string | undefined {
  for (const change of changes) {
    const fault = whyNotPermitted(root, job.role, task, change, 'tool');
    if (fault) return `The change to ${change.path} is not permitted: ${fault}`;
  }
  return undefined;
}

async function firstFindings({ root, signal }: Run, changes: readonly Change[]): Promise<string | undefined> {
  const paths = changes.flatMap(({ after }) => after?.path ?? []);
  const { findings } = paths.length > 0 ? await checkTree(root, { paths, signal }) : { findings: [] };
  return findings.length > 0 ? `m2 check finds faults:\n${findingsText(findings)}` : undefined;
}
