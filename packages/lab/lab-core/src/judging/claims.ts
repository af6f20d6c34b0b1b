import { hashOf } from '@m2/hash';
import { isTaskCommit, type LabMethods, LIMITS, type Outcome } from '@m2/lab-protocol';
import { ApiError } from '@m2/methods';
import type { PublicKey } from '@m2/signing';
import type { Core } from '../core.js';
import { isLean, reviseProgram } from '../record/programs.js';
import { endTask, ownTask, WORK_KINDS } from '../record/tasks.js';
import { type Db, nextId } from '../store/schema.js';
import { RERUNS } from './votes.js';

/** A tier-0 claim is judged within its request. This is for the case that its server dies. */
const OWN_REQUEST_MS = 5000;

/** Returns the claim's id if the lab can judge it at once. */
export async function takeClaim(
  core: Core,
  db: Db,
  computer: PublicKey,
  { task: id, candidate, score, notes }: LabMethods['claim']['input'],
): Promise<number | undefined> {
  if (Buffer.byteLength(candidate) > LIMITS.candidateBytes)
    throw new ApiError('too_large', `the candidate is over ${LIMITS.candidateBytes} bytes`);
  const task = await ownTask(db, computer, id, WORK_KINDS);
  const { program } = await core.programs.get(db, task.program);
  const hash = hashOf(candidate);
  const atOnce = (claim: number) => (program.tier === 0 ? claim : undefined);
  const earlier = await db
    .selectFrom('claims')
    .select(['id', 'hash'])
    .where('task', '=', id)
    .executeTakeFirst();
  if (earlier?.hash === hash) return atOnce(earlier.id);
  if (earlier) throw new ApiError('invalid', `task ${id} has a claim with another candidate`);
  if (task.state === 'gave-up') throw new ApiError('invalid', `task ${id} was given up`);
  const work = { task: id, issuedAt: task.issuedAt, fileName: program.fileName, candidate, notes };
  if (!task.pushed || !isTaskCommit(task.pushed, computer, work)) {
    throw new ApiError(
      'conflict',
      'the signed commit with this candidate and these notes has not been pushed',
      {
        remedy: 'Push it, and claim again.',
      },
    );
  }

  const [claim, now] = [await nextId(db, 'claims'), core.now()];
  await db
    .insertInto('claims')
    .values({
      ...{
        id: claim,
        task: id,
        program: task.program,
        computer,
        candidate,
        notes,
        hash,
        claimedScore: score,
      },
      ...{ state: 'pending', labChecked: 0, unread: 0, failures: 0, reason: '', claimedAt: now },
      experiment: task.experiment ?? 0,
      known: task.known,
      lottery: core.chance.id(),
      wanted: [0, 1, RERUNS][program.tier] ?? 0,
      dueAt: now + (program.tier === 0 ? OWN_REQUEST_MS : await patienceMs(core, db, computer)),
    })
    .execute();
  await endTask(db, id, { state: 'claimed', endedAt: null });
  if (isLean(program)) await reviseProgram(db, program.name);
  return atOnce(claim);
}

/** The lab does not wait for checks if there is nobody to make them. */
async function patienceMs({ settings }: Core, db: Db, author: PublicKey): Promise<number> {
  const others = db.selectFrom('computers').select('id').where('key', '!=', author).where('banned', '=', 0);
  return (await others.limit(1).executeTakeFirst()) ? 1000 * settings.patienceSeconds : 0;
}

export async function outcomeOf(db: Db, computer: PublicKey, task: string): Promise<Outcome> {
  await ownTask(db, computer, task, WORK_KINDS);
  const row = await db
    .selectFrom('claims')
    .leftJoin('credits', 'credits.task', 'claims.task')
    .select(['state', 'score', 'position', 'points', 'reason'])
    .where('claims.task', '=', task)
    .executeTakeFirst();
  if (!row) throw new ApiError('not_found', `task ${task} has no claim`);
  const { state, score, position, points, reason } = row;
  return { task, state, score, merged: position !== null, points: points ?? 0, reason };
}
