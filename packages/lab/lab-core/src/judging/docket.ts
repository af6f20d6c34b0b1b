import { M2Error } from '@m2/diagnostics';
import { type Db, ZERO } from '../store/schema.js';
import { type Court, claimOf, updateClaim } from './court.js';
import { examine } from './examine.js';
import { conclude, turnDown } from './verdict.js';

/** How long other servers leave a claim to the one that took it up, and how soon a failed try is repeated. */
export const TURN_MS = 60_000;
const MOST_FAILURES = 3;

export interface Docket {
  /** Gives a pending claim its verdict. If the lab's checker fails, that is logged, and the claim stays. */
  judge(claim: number): Promise<void>;
  /** Judges all that is due. While it is at work on a program, another call leaves that program to it. */
  judgeDue(): Promise<void>;
}

export function createDocket(court: Court): Docket {
  const { store } = court;
  const underWay = new Map<number, Promise<void>>();
  const busy = new Set<string>();

  async function attempt(id: number): Promise<void> {
    const claim = await store.run((db) => claimOf(db, id));
    if (claim.state !== 'pending') return;
    const finding = await examine(court, claim).catch((error) => postpone(court, id, error));
    if (finding) await store.transact((db) => conclude(court, db, id, finding));
  }

  function judge(id: number): Promise<void> {
    const work = underWay.get(id) ?? attempt(id).finally(() => underWay.delete(id));
    underWay.set(id, work);
    return work;
  }

  /** Verdicts come in the order of the claims, or a verifier could hand in what it was shown, and be first. */
  async function takeNext(db: Db, program: string): Promise<number | undefined> {
    const first = await db
      .selectFrom('claims')
      .select(['id', 'dueAt'])
      .where('state', '=', 'pending')
      .where('program', '=', program)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!first || first.dueAt > court.now()) return undefined;
    await updateClaim(db, first.id, { dueAt: court.now() + TURN_MS, wanted: 0 });
    return first.id;
  }

  async function clear(program: string): Promise<void> {
    if (busy.has(program)) return;
    busy.add(program);
    try {
      while (!court.machine.signal.aborted) {
        const id = await store.transact((db) => takeNext(db, program));
        if (id === undefined) return;
        await judge(id);
      }
    } finally {
      busy.delete(program);
    }
  }

  return {
    judge,
    async judgeDue() {
      const due = await store.run((db) =>
        db
          .selectFrom('claims')
          .select('program')
          .distinct()
          .where('state', '=', 'pending')
          .where('dueAt', '<=', court.now())
          .orderBy('program')
          .execute(),
      );
      const ends = await Promise.allSettled(due.map(({ program }) => clear(program)));
      for (const end of ends) if (end.status === 'rejected') throw end.reason;
    },
  };
}

/** A candidate that keeps breaking the checker is turned down, since all later claims wait for it. */
async function postpone(court: Court, id: number, error: unknown): Promise<undefined> {
  if (court.machine.signal.aborted) return;
  court.log({ level: 'error', event: 'check failed', claim: id, error: String(error) });
  if (error instanceof M2Error && error.code === 'unavailable') return;
  await court.store.transact(async (db) => {
    const claim = await claimOf(db, id);
    if (claim.state !== 'pending') return;
    await updateClaim(db, id, { failures: claim.failures + 1 });
    if (claim.failures + 1 >= MOST_FAILURES)
      await turnDown(court, db, claim, 'rejected', "the lab's checker failed on it", false);
  });
}

/** A second opinion that nobody has come for is not worth a place in the queue. */
export async function dropSecondOpinions(db: Db, decidedBefore: number): Promise<void> {
  await db
    .updateTable('claims')
    .set({ wanted: 0, disguise: null })
    .where('wanted', '>', ZERO)
    .where('decidedAt', '<', decidedBefore)
    .execute();
}
