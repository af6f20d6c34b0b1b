import { randomUUID } from 'node:crypto';
import { jobOf } from '@m2/agent-core';
import { openJobsOf, plannerAt } from './admit.js';
import { type Books, subjectOf } from './books.js';
import type { Outlook } from './plan.js';

export interface OpenStatement {
  readonly tag: string;
  readonly unlocks: number;
}

export const FRONTIER_ROLE = 'prove';

/** Few, so that the queue keeps to the newest ranking. It is filled again when it runs dry. */
const MOST_QUEUED = 50;

/**
 * Queues the first statements that could start now, but for those in `passedOver`, and withdraws those that have
 * left the frontier. Returns the tags that it queued.
 */
export function fillFromFrontier(
  { tree, transact }: Books,
  outlook: Outlook,
  statements: readonly OpenStatement[],
  passedOver: (tag: string) => boolean,
): Promise<string[]> {
  const { usd, payer } = outlook.settings.frontier;
  const jobs = new Map(
    statements.map(({ tag, unlocks }) => {
      const job = jobOf({
        role: FRONTIER_ROLE,
        target: tag,
        priority: unlocks,
        on_behalf_of: payer,
        budget: { usd },
      });
      return [subjectOf(job), job];
    }),
  );
  return transact(async (db) => {
    const { past, planOf } = await plannerAt(db, tree, outlook);
    const open = await openJobsOf(db, tree);
    let room = MOST_QUEUED;
    for (const { key, subject, origin } of open) {
      if (origin !== 'frontier') continue;
      const job = jobs.get(subject);
      const change = job ? { job: JSON.stringify(job) } : { outcome: 'withdrawn' };
      await db.updateTable('jobs').set(change).where('key', '=', key).execute();
      if (job && !past.some((attempt) => attempt.job === key)) room--;
    }
    // Its branch may be on another machine, or a person may have turned it down.
    const restsFrom = outlook.now - outlook.settings.retryMs;
    const proved = past.filter(
      ({ outcome, shadows, ended }) =>
        shadows === null && (ended === null || (outcome === 'success' && ended >= restsFrom)),
    );
    const taken = new Set([...open, ...proved].map(({ subject }) => subject));
    const queued: string[] = [];
    for (const [subject, job] of jobs) {
      if (queued.length >= room) break;
      if (taken.has(subject) || passedOver(job.target) || planOf(job, []).step !== 'start') continue;
      const times = { queued: outlook.now + queued.push(job.target) / 1000, outcome: null, reason: '' };
      await db
        .insertInto('jobs')
        .values({ key: randomUUID(), tree, subject, origin: 'frontier', ...times, job: JSON.stringify(job) })
        .execute();
    }
    return queued;
  });
}
