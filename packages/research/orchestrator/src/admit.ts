import { randomUUID } from 'node:crypto';
import type { Job } from '@m2/agent-core';
import { compareBytes } from '@m2/text';
import type { Attempt, Books, Db } from './books.js';
import { monthStartOf, type Outlook, type Past, plannerOf } from './plan.js';

export interface Waiting {
  readonly job: string;
  readonly role: string;
  readonly target: string;
  readonly reason: string;
}

const PAST = [
  'job',
  'subject',
  'role',
  'payer',
  'rung',
  'state',
  'shadows',
  'reserved',
  'micro',
  'started',
  'ended',
  'outcome',
  'reason',
] as const;

export function openJobsOf(db: Db, tree: string) {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('tree', '=', tree)
    .where('outcome', 'is', null)
    .orderBy('queued')
    .orderBy('key')
    .execute();
}

export async function plannerAt(db: Db, tree: string, outlook: Outlook) {
  const since = Math.min(monthStartOf(outlook.now), outlook.now - outlook.settings.retryMs);
  const attempts = db.selectFrom('attempts').where('tree', '=', tree);
  const past = await attempts
    .select(PAST)
    .where((is) => is.or([is('ended', 'is', null), is('ended', '>=', since)]))
    .execute();
  const successes = await attempts
    .select(['role', 'rung'])
    .distinct()
    .where('outcome', '=', 'success')
    .where('shadows', 'is', null)
    .execute();
  const proven = new Map<string, number[]>();
  for (const { role, rung } of successes) proven.set(role, [...(proven.get(role) ?? []), rung]);
  return { past, ...plannerOf(outlook, past, proven) };
}

/**
 * Reserves money for as many runs as may start, and ends the jobs that have no step left. It is one transaction,
 * so no two processes give out the same dollar or start the same job. Returns the keys of all runs under way.
 */
export function admit(
  { tree, transact }: Books,
  outlookNow: () => Outlook,
): Promise<{ open: string[]; waiting: Waiting[] }> {
  return transact(async (db) => {
    const outlook = outlookNow();
    for (;;) {
      const open = await db
        .selectFrom('attempts')
        .select('key')
        .where('tree', '=', tree)
        .where('state', '=', 'open')
        .orderBy('started')
        .execute();
      const waiting = open.length < outlook.settings.workers ? await startOne(db, tree, outlook) : [];
      if (waiting) return { open: open.map(({ key }) => key), waiting };
    }
  });
}

/** Returns why each job waits, if nothing could start. */
async function startOne(db: Db, tree: string, outlook: Outlook): Promise<Waiting[] | undefined> {
  const { past, account, leftToRole, planOf } = await plannerAt(db, tree, outlook);
  // Turns are told by the times of starts, so no two are alike.
  const started = past.reduce(
    (latest, each) => (each.job ? Math.max(latest, each.started + 0.01) : latest),
    outlook.now,
  );

  const due = db.selectFrom('attempts').selectAll().where('tree', '=', tree).where('state', '=', 'due');
  for (const { key, role, reserved } of await due.orderBy('started').execute()) {
    if (leftToRole(role) >= reserved) {
      await db
        .updateTable('attempts')
        .set({ state: 'open', micro: reserved, started })
        .where('key', '=', key)
        .execute();
      return undefined;
    }
    // With less money than the run that it repeats, it would be no fair comparison.
    if (account(role).held === 0) await db.deleteFrom('attempts').where('key', '=', key).execute();
  }

  const own = new Map<string, Past[]>();
  const ofOpenJobs = db
    .selectFrom('jobs')
    .select('key')
    .where('tree', '=', tree)
    .where('outcome', 'is', null);
  for (const attempt of await db
    .selectFrom('attempts')
    .select(PAST)
    .where('job', 'in', ofOpenJobs)
    .where('shadows', 'is', null)
    .orderBy('started')
    .execute())
    own.set(attempt.job, [...(own.get(attempt.job) ?? []), attempt]);
  const jobs = (await openJobsOf(db, tree))
    .filter(({ key }) => own.get(key)?.at(-1)?.state !== 'open')
    .map((row) => ({ ...row, job: JSON.parse(row.job) as Job }))
    .sort(
      ({ job: a }, { job: b }) =>
        account(a.role).lastStart - account(b.role).lastStart ||
        compareBytes(a.role, b.role) ||
        account(a.on_behalf_of).spent - account(b.on_behalf_of).spent ||
        account(a.on_behalf_of).lastStart - account(b.on_behalf_of).lastStart ||
        b.priority - a.priority,
    );
  const waiting: Waiting[] = [];
  for (const { key, subject, job } of jobs) {
    const plan = planOf(job, own.get(key) ?? []);
    if (plan.step === 'wait')
      waiting.push({ job: job.job, role: job.role, target: job.target, reason: plan.reason });
    else if (plan.step === 'end')
      await db
        .updateTable('jobs')
        .set({ outcome: plan.outcome, reason: plan.reason })
        .where('key', '=', key)
        .execute();
    else {
      const attempt: Attempt = {
        ...{
          key: randomUUID(),
          tree,
          job: key,
          subject,
          role: job.role,
          payer: job.on_behalf_of,
          rung: plan.rung,
        },
        ...{ state: 'open', shadows: null, reserved: plan.micro, cut: plan.isCut ? 1 : 0, micro: plan.micro },
        ...{ started, ended: null, run: null, outcome: '', branch: null, reason: '', summary: null },
      };
      await db.insertInto('attempts').values(attempt).execute();
      return undefined;
    }
  }
  return waiting;
}
