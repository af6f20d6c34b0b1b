import type { LeanOptions } from '@m2/lean';
import type { Ledger } from '@m2/ledger';
import { countOf } from '@m2/text';
import { auditGoal } from '../evidence/audit.js';
import { type Machine, withLedger, withLock } from '../machine.js';
import { checkWorkers, createGoal } from '../problem/create.js';
import { driveCycles } from '../run/run-goal.js';
import { sit } from '../run/sitting.js';
import { statusOf } from '../view/status.js';
import { askingOnly, DRILLS, type Drill } from './drill-table.js';
import { billOf, demand, inScratchHome, verdictOn, withPlayedProvider } from './scratch.js';

export interface DrillResult {
  readonly drill: string;
  readonly workers: number;
  readonly passed: boolean;
  readonly detail: string;
}

const PATIENCE_HOURS = 2 / 60;

/**
 * Runs the real driver, queue, gateway and ledger against a provider played on loopback. In place of Lean,
 * each attempt only asks the model, so the drills need no Lean, key or network.
 */
export async function runDrills(
  lean: LeanOptions,
  workerCounts: readonly number[],
  onResult?: (result: DrillResult) => void,
) {
  const results: DrillResult[] = [];
  for (const workers of workerCounts) {
    checkWorkers(workers);
    for (const [name, drill] of Object.entries(DRILLS)) {
      lean.signal?.throwIfAborted();
      const verdict = await verdictOn(() =>
        inScratchHome(lean, (machine) => perform(machine, drill, workers)),
      );
      const result = { drill: name, workers, ...verdict };
      results.push(result);
      onResult?.(result);
    }
  }
  return results;
}

async function perform(
  machine: Machine,
  { script, usd = 1, sitting, meddle, check }: Drill,
  workers: number,
) {
  const problem = { form: 'lean', text: 'theorem drill : False := sorry' } as const;
  const limits = { usd: usd * workers, attempts: workers, hours: PATIENCE_HOURS };
  const runId = await createGoal(machine, { problem, workflow: 'gree', workers, limits });
  return withPlayedProvider(script, async (consent, played) => {
    const over = new AbortController();
    const drive = (ledger: Ledger) =>
      sit(ledger, machine, { ...consent, ...sitting }, driveCycles, askingOnly);
    const outcomes = await Promise.allSettled([
      withLock(machine, runId, drive).finally(() => over.abort()),
      meddle?.({ machine, runId, workers, played, over: over.signal }),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    const { problems, events } = await auditGoal(machine, runId, true);
    demand(problems.length === 0, `the audit fails: ${problems[0]}`);
    demand(billOf(played) <= limits.usd, `the provider billed $${billOf(played)}, over the budget`);
    await withLedger(machine, runId, (ledger) => check(statusOf(ledger, false), ledger));
    return `${countOf(played.requests.length, 'request')}, $${billOf(played).toFixed(4)} of $${limits.usd.toFixed(2)}, ${events} events`;
  });
}
