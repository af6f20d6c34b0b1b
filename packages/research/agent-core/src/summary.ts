import { spendOf } from '@m2/gateway';
import { type Ledger, redactedJson } from '@m2/ledger';
import type { RunSummary } from '@m2/records';
import type { Start } from './events.js';
import type { Passed } from './gates/gates.js';
import type { Change } from './role.js';
import type { Sitting } from './sitting.js';

interface End {
  readonly outcome: 'success' | 'failure' | 'stuck' | 'partial';
  readonly reason: string;
  readonly changes: readonly Change[];
  readonly wallSeconds: number;
  readonly passed?: Passed | undefined;
}

const LONGEST_REASON = 2000;

/** It is published, so it is redacted as the ledger is. */
export function summaryOf(
  ledger: Ledger,
  start: Start & { readonly at: string },
  notes: Sitting['notes'] | undefined,
  end: End,
): RunSummary {
  const { job, agent, rung, writers, shadow } = start;
  const spend = spendOf(ledger);
  const sumOf = (unit: 'microUsd' | 'tokens') => spend.reduce((sum, each) => sum + each[unit], 0);
  const tenths = (seconds = 0) => Math.round(10 * seconds) / 10;
  const summary: RunSummary = {
    ...{ id: ledger.runId, agent, prompt: agent.split('@')[1], prompt_hash: start.promptHash },
    ...{
      job: job.job,
      target: job.target,
      goal: job.goal || undefined,
      on_behalf_of: job.on_behalf_of,
      requested_by: job.requested_by,
    },
    model: notes?.writer ?? writers.find(({ id }) => notes?.models.has(id))?.id,
    rung,
    models: [...(notes?.models ?? [])].sort(),
    outcome: end.outcome,
    reason: ledger.redact(end.reason).slice(0, LONGEST_REASON),
    nodes: notes?.task?.nodes ?? [],
    files: end.changes.map(({ path }) => path),
    started: start.at,
    wall_s: tenths(end.wallSeconds),
    turns: notes?.turns ?? 0,
    spend_usd: sumOf('microUsd') / 1e6,
    budget_usd: job.budget.usd,
    tokens: sumOf('tokens'),
    lean_s: tenths(notes?.seconds.lean),
    cpu_s: tenths(notes?.seconds.cpu),
    auto_merge: end.passed?.verdict.autoMerge,
    shadow: shadow || undefined,
    ...(end.passed?.checks ?? { copy: [], sources: [], sanity: [], judges: [] }),
    novelty: [...(notes?.novelty.values() ?? [])],
    incidents: [...(notes?.incidents ?? [])].slice(0, 20),
  };
  return JSON.parse(redactedJson(summary, ledger.redact));
}
