import type { LabMethods } from '@m2/lab-protocol';
import { ApiError } from '@m2/methods';
import type { Core } from '../core.js';
import { type Computer, isTrusted, POINTS, setCredit } from '../record/computers.js';
import { endTask, ownTask, type Task } from '../record/tasks.js';
import type { Db, Row } from '../store/schema.js';
import { type Claim, claimOf, reportsOn, rulesOf, updateClaim } from './court.js';
import { type Grade, gradeCanary, gradeCheck, type Rules, type Truth, tally } from './votes.js';

const FAILED_CANARY = 3;
/** How many false claims a computer must catch after a wrong check, before it gets real ones again. */
const PROBATION = 2;

export async function recordReport(
  core: Core,
  db: Db,
  computer: Computer,
  input: LabMethods['report']['input'],
) {
  if (input.valid && input.score === undefined)
    throw new ApiError('invalid', 'the report of a valid candidate needs its score');
  const task = await ownTask(db, computer.key, input.task, ['check']);
  if (task.state !== 'leased' || task.expiresAt <= core.now()) return;
  const check = await db
    .updateTable('checks')
    .set({ valid: Number(input.valid), score: input.score ?? null, trusted: Number(isTrusted(computer)) })
    .where('task', '=', task.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await endTask(db, task.id, { state: 'done', endedAt: core.now() });

  const rules = rulesOf(core, (await core.programs.get(db, task.program)).program);
  if (check.canary) return credit(db, check, gradeCanary(rules, check, check));
  const claim = await claimOf(db, check.claim);
  if (claim.state === 'pending') return countVotes(core, db, claim);
  if (claim.labChecked) await credit(db, check, gradeCheck(rules, check, claim.claimedScore, claim.score));
}

/** Asks for more checks of a pending claim, or puts it before the lab. */
export async function countVotes(core: Core, db: Db, claim: Claim): Promise<void> {
  const { program } = await core.programs.get(db, claim.program);
  if (program.tier === 0) return;
  const reports = await reportsOn(db, claim.id);
  const count = tally(rulesOf(core, program), claim.claimedScore, reports);
  if (count === 'lab' || 'truth' in count)
    return updateClaim(db, claim.id, { wanted: 0, dueAt: Math.min(claim.dueAt, core.now()) });
  const underWay = await db
    .selectFrom('checks')
    .innerJoin('tasks', 'tasks.id', 'checks.task')
    .select('task')
    .where('claim', '=', claim.id)
    .where('canary', 'is', null)
    .where('state', '=', 'leased')
    .execute();
  await updateClaim(db, claim.id, { wanted: Math.max(0, count.wanted - reports.length - underWay.length) });
}

/** For a check that has ended with no report. */
export async function releaseCheck(core: Core, db: Db, task: Task): Promise<void> {
  const check = await db
    .selectFrom('checks')
    .selectAll()
    .where('task', '=', task.id)
    .executeTakeFirstOrThrow();
  if (check.canary) return;
  const claim = await claimOf(db, check.claim);
  if (claim.state === 'pending') await countVotes(core, db, claim);
}

/** To do it again, with another truth, replaces the earlier grades. */
export async function gradeReports(db: Db, rules: Rules, claim: Claim, truth: Truth): Promise<void> {
  for (const report of await reportsOn(db, claim.id))
    await credit(db, report, gradeCheck(rules, report, claim.claimedScore, truth));
}

async function credit(db: Db, { task, computer, canary }: Row<'checks'>, grade: Grade): Promise<void> {
  const credits = {
    right: { points: POINTS.check, good: 1, passed: canary ? 1 : 0 },
    wrong: { bad: canary ? FAILED_CANARY : 1 },
    unclear: {},
  };
  await setCredit(db, task, computer, credits[grade]);
  const own = db.updateTable('computers').where('key', '=', computer);
  if (grade === 'wrong') await own.set({ probation: PROBATION }).execute();
  if (grade === 'right' && canary && canary !== 'honest')
    await own
      .set((eb) => ({ probation: eb('probation', '-', 1) }))
      .where('probation', '>', 0)
      .execute();
}
