import { insertAll, nextOf } from '../rows.js';
import type { Db, Row } from '../schema.js';
import type { Entry } from '../types.js';
import type { Proposed } from './proposals.js';
import { claimOf, entriesAt, lastRevocation, needsOf } from './read.js';
import { addStatuses, passOn } from './revoke.js';

/** An entry that is not certified, as the reason why another cannot be. */
type Fault = Pick<Entry, 'name' | 'standing'>;

interface Acceptance {
  readonly check: Row<'checks'>;
  /** Those that accepted it, and are not revoked. */
  readonly kernels: object;
  readonly at: number;
}

/** Certifies each proposal that rests on no fault. Gives the faults of the others, by address. */
export async function enter(
  db: Db,
  proposals: readonly Proposed[],
  { check, kernels, at }: Acceptance,
): Promise<Map<string, Fault>> {
  const { world, deposit, since } = check;
  const faults = new Map<string, Fault>();
  // A faulty proposal gets no entry, so what needs it is linked to the entries beneath it.
  const beneath = new Map<string, string[]>();
  for (const { address, needs, ...described } of proposals) {
    const status = await statusOf(db, address);
    const isBarred = status && status.standing !== 'certified' && !isAwaited(status, check);
    const fault = isBarred
      ? { name: described.name, standing: status.standing }
      : worstOf([
          ...needs.flatMap((needed) => faults.get(needed) ?? []),
          ...(await lostNeedsOf(db, address)),
        ]);
    const held = [...new Set(needs.flatMap((needed) => beneath.get(needed) ?? needed))];
    if (fault && !status) beneath.set(address, held);
    else
      await insertAll(
        db,
        'needs',
        held.map((needed) => ({ id: address + needed, entry: address, needed })),
      );

    if (fault) {
      faults.set(address, fault);
      // Another deposit may have held it without naming all that it rests on.
      if (status && !isBarred && (isLost(fault) || status.standing === 'certified')) {
        const revocation = await lastRevocation(db);
        await passOn(db, address, fault.standing, { revocation, at, reason: reasonOf(fault) });
      }
    } else if (status?.standing !== 'certified') {
      const [position, claim] = [await nextOf(db, 'entries', 'position'), claimOf(described.statement) ?? ''];
      await insertAll(db, 'entries', [{ id: address, position, world, deposit, claim, ...described }]);
      await addStatuses(db, [address], { standing: 'certified', revocation: since, at, reason: '', kernels });
    }
  }
  return faults;
}

export const reasonOf = ({ name, standing }: Fault) => `it rests on ${name}, which is ${standing}`;

export function statusOf(db: Db, entry: string) {
  return db
    .selectFrom('statuses')
    .selectAll()
    .where('entry', '=', entry)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Whether the entry was revoked, and this check was asked for after that. */
export function isAwaited(status: Row<'statuses'> | undefined, { since }: Row<'checks'>): boolean {
  return status?.standing === 'revoked' && status.revocation <= since;
}

const isLost = ({ standing }: Fault) => standing === 'withdrawn' || standing === 'refused';
export const worstOf = (faults: readonly Fault[]) => faults.find(isLost) ?? faults[0];

/** Of the needs that any deposit has shown, since the one being checked may not name them. */
async function lostNeedsOf(db: Db, entry: string): Promise<Fault[]> {
  return (await entriesAt(db, await needsOf(db, entry))).filter(isLost);
}
