// What a verdict does to the memory. All of it happens in one transaction, and once for each check.
import { isVerified, type Verdict, type Verified } from '@m2/verify';
import { insertAll } from '../rows.js';
import type { Db, Row } from '../schema.js';
import type { Check } from '../types.js';
import { worldOf } from '../world.js';
import { targetsIn } from './assemble.js';
import { enter, isAwaited, reasonOf, statusOf, worstOf } from './enter.js';
import { proposalsOf } from './proposals.js';
import { passOn } from './revoke.js';

export type Ruling = Pick<Check, 'state' | 'grade' | 'reason'>;

const REASON_LENGTH = 2000;

export function undecided(reason: string): Ruling {
  return { state: 'undecided', grade: 'submitted', reason };
}

/** For any verdict but an acceptance. */
export function rulingOf(verdict: Exclude<Verdict, Verified>, linesBefore: number): Ruling {
  const [error] = verdict.errors ?? [];
  if (verdict.cause === 'timeout' || verdict.cause === 'limit') return undecided(verdict.message);
  const isCompiled = !error && verdict.cause !== 'compile_error';
  const place = error && (error.line > linesBefore ? `line ${error.line - linesBefore}` : 'what it uses');
  const reason = error
    ? `${place}: ${error.message}`
    : verdict.message.replace(/the (?:challenge|solution)/g, 'the deposit');
  return { state: 'refused', grade: isCompiled ? 'compiled' : 'submitted', reason };
}

/** Does nothing if the check has its verdict already. */
export async function settle(
  db: Db,
  id: string,
  outcome: Verified | Ruling,
  worker: string,
  at: number,
): Promise<void> {
  const check = await db.selectFrom('checks').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (check.state !== 'waiting') return;
  const { own = [], ...ruling }: Ruling & { own?: string[] } = isVerified(outcome)
    ? await accept(db, check, outcome, at)
    : outcome;
  const reason = Array.from(ruling.reason.replaceAll('\0', '')).slice(0, REASON_LENGTH).join('');
  await db
    .updateTable('checks')
    .set({ ...ruling, reason, worker, at, entries: JSON.stringify(own) })
    .where('id', '=', id)
    .execute();
  if (ruling.state !== 'refused') return;
  const first = await db
    .selectFrom('entries')
    .select('id')
    .where('deposit', '=', check.deposit)
    .orderBy('position')
    .execute();
  for (const { id: entry } of first)
    if (isAwaited(await statusOf(db, entry), check))
      await passOn(db, entry, 'refused', { revocation: check.since, at, reason });
}

/** The ruling on a deposit that the verifier accepted. The memory may still refuse it, for what it rests on. */
async function accept(
  db: Db,
  check: Row<'checks'>,
  verdict: Verified,
  at: number,
): Promise<Ruling & { own?: string[] }> {
  const { world, deposit: id } = check;
  if (worldOf(verdict) !== world)
    throw new Error(`a verdict of ${worldOf(verdict)} cannot settle a deposit of ${world}`);
  const isLeanRevoked = await db
    .selectFrom('revocations')
    .select('id')
    .where('lean', '=', verdict.lean)
    .executeTakeFirst();
  const { lean: _revoked, ...others } = verdict.kernels;
  const kernels = isLeanRevoked ? others : verdict.kernels;
  if (Object.keys(kernels).length === 0)
    return {
      state: 'undecided',
      grade: 'compiled',
      reason: `Lean ${verdict.lean} is revoked, and no other kernel accepted it`,
    };

  const deposit = await db.selectFrom('deposits').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const ownNames = new Set(targetsIn(deposit.source));
  const proposals = proposalsOf(verdict, world);
  const faults = await enter(db, proposals, { check, kernels, at });
  const own = proposals.filter(({ name }) => ownNames.has(name));
  const grade = 'kernel-replayed';
  const sound = own.filter(({ address }) => !faults.has(address)).map(({ address }) => address);
  const fault = worstOf(own.flatMap(({ address }) => faults.get(address) ?? []));
  if (fault)
    return {
      state: fault.standing === 'revoked' ? 'undecided' : 'refused',
      grade,
      reason: reasonOf(fault),
      own: sound,
    };
  const [region, theorem] = [deposit.obstructs, own.findLast(({ kind }) => kind === 'proof')?.address];
  if (region && theorem)
    await insertAll(db, 'obstructions', [
      { id: `${region} ${theorem} ${deposit.author}`, region, entry: theorem, author: deposit.author },
    ]);
  return { state: 'accepted', grade, reason: '', own: sound };
}
