import { setTimeout } from 'node:timers/promises';
import {
  createRun,
  driveRun,
  type Job,
  listAgentRuns,
  type Role,
  type RunOptions,
  runStatus,
  SETBACKS,
} from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import type { RunSummary } from '@m2/records';
import { type Attempt, type Books, keyOf, type Machine, NO_MODEL } from './books.js';
import { FAILURES } from './plan.js';
import { microOf } from './settings.js';

export interface End {
  /** A run's own outcome, or `starved`, `unanswered`, `lost`, `error` or `refused`. */
  readonly outcome: string;
  readonly reason: string;
  readonly micro: number;
  readonly run?: string | undefined;
  readonly summary?: RunSummary | undefined;
  readonly branch?: string | undefined;
}

interface Bench {
  readonly machine: Machine;
  readonly root: string;
  readonly books: Books;
}

const ENDS_JOB = ['success', 'error', 'refused'];
const BUSY_MS = 500;

/** Starts the run of an attempt, or goes on with it. Only an abort, or trouble with the books, makes it throw. */
export async function driveAttempt(
  { machine, root, books }: Bench,
  attempt: Attempt,
  role: Role,
  wanted: Job,
  given: RunOptions,
): Promise<End> {
  const { key, rung, reserved, shadows } = attempt;
  const job = { ...wanted, budget: { ...wanted.budget, usd: reserved / 1e6 } };
  const isShadow = shadows !== null;
  const options = {
    ...given,
    models: { ...given.models, rung: Math.max(0, rung) },
    shadow: isShadow,
    work: isShadow ? undefined : given.work,
  };
  let { run } = attempt;
  if (!run) {
    const made = await createRun(machine, root, role, job, options).catch((error: unknown) => ({ error }));
    if (typeof made !== 'string')
      return {
        outcome: made.error instanceof M2Error ? 'refused' : 'error',
        reason: wordsOf(made.error),
        micro: 0,
      };
    // Nothing is spent before the books name the run, and they name only the first.
    run = await books.transact(async (db) => {
      await db
        .updateTable('attempts')
        .set({ run: made })
        .where('key', '=', key)
        .where('run', 'is', null)
        .where('state', '=', 'open')
        .execute();
      return (await db.selectFrom('attempts').select('run').where('key', '=', key).executeTakeFirstOrThrow())
        .run;
    });
  }
  if (!run || !listAgentRuns(machine).includes(run))
    return lostEnd(attempt, 'its ledger is on another machine');
  for (; ; await setTimeout(BUSY_MS, undefined, { signal: options.signal })) {
    try {
      const { summary, branch } = await driveRun(machine, root, role, run, options);
      const { reason = '', spend_usd } = summary;

      return {
        outcome: outcomeOf(attempt, summary),
        reason,
        micro: microOf(spend_usd),
        run,
        summary,
        branch,
      };
    } catch (error) {
      options.signal?.throwIfAborted();
      // A worker that lost its lease may not have noticed yet.
      if (error instanceof M2Error && error.message.startsWith(SETBACKS.busy)) continue;
      const { summary } = await runStatus(machine, run).catch(() => ({ summary: undefined }));
      return {
        outcome: 'error',
        reason: wordsOf(error),
        micro: summary ? microOf(summary.spend_usd) : reserved,
        run,
        summary,
      };
    }
  }
}

/** A cap or a provider's outage says nothing of the job, and must not move it up the ladder. */
function outcomeOf({ cut }: Attempt, { outcome = 'failure', reason = '', models }: RunSummary): string {
  if (outcome !== 'failure' && outcome !== 'partial') return outcome;
  // Once a model has answered, a second run on the same rung would buy those replies again.
  if (models.length === 0 && reason.startsWith(SETBACKS.unanswered)) return 'unanswered';
  return cut === 1 && reason.startsWith(SETBACKS.outOfMoney) ? 'starved' : outcome;
}

/** What it spent is not known, so it is taken to have spent all that it could. */
export function lostEnd({ run, reserved }: Attempt, why: string): End {
  return {
    outcome: 'lost',
    reason: `the run was lost: ${why}`,
    micro: run ? reserved : 0,
    run: run ?? undefined,
  };
}

/** Puts the spend in the place of the reservation, and ends the job if that is due. False if that was done before. */
export function settle(
  { transact }: Books,
  key: string,
  end: End,
  now: number,
  isShadowed: boolean,
): Promise<boolean> {
  const { outcome, reason, summary, branch = null } = end;
  return transact(async (db) => {
    const attempt = await db
      .selectFrom('attempts')
      .selectAll()
      .where('key', '=', key)
      .executeTakeFirstOrThrow();
    // Another worker may have started a run for it since this one looked.
    if (attempt.state !== 'open' || (attempt.run ?? undefined) !== end.run) return false;
    const hasModel = !!summary?.models.length;
    const settled = {
      ...{ state: 'ended' as const, micro: end.micro, ended: now, outcome, reason, branch },
      // A success with no model says nothing of its rung.
      rung: outcome === 'success' && !hasModel ? NO_MODEL : attempt.rung,
      summary: summary ? JSON.stringify(summary) : null,
    };
    await db.updateTable('attempts').set(settled).where('key', '=', key).execute();
    if (attempt.shadows !== null) return true;
    if (ENDS_JOB.includes(outcome) || (outcome === 'lost' && !attempt.run))
      await db.updateTable('jobs').set({ outcome, reason }).where('key', '=', attempt.job).execute();
    if (isShadowed && hasModel && (outcome === 'success' || FAILURES.includes(outcome))) {
      const shadow = {
        key: keyOf(key),
        state: 'due' as const,
        shadows: attempt.run,
        run: null,
        micro: 0,
        cut: 0,
      };
      await db
        .insertInto('attempts')
        .values({ ...attempt, ...shadow })
        .execute();
    }
    return true;
  });
}

export function wordsOf(error: unknown): string {
  const remedy = error instanceof M2Error && error.remedy;
  return `${error instanceof Error ? error.message : error}${remedy ? `. ${remedy}` : ''}`;
}
