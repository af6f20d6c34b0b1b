import type { Db } from '../store/schema.js';
import { TURN_MS } from './docket.js';

/** A claim that has no verdict yet. */
export interface PendingClaim {
  readonly task: string;
  readonly program: string;
  /** Its author's key. */
  readonly computer: string;
  readonly claimedAt: number;
  /** When the lab stops waiting for volunteers, and checks it itself. */
  readonly dueAt: number;
}

export function pendingClaims(db: Db): Promise<PendingClaim[]> {
  return db
    .selectFrom('claims')
    .select(['task', 'program', 'computer', 'claimedAt', 'dueAt'])
    .where('state', '=', 'pending')
    .orderBy('id')
    .execute();
}

/** A claim that a server has taken up wants no check, and stays with that server. */
export async function stopWaiting(db: Db, now: number): Promise<void> {
  await db
    .updateTable('claims')
    .set({ dueAt: now })
    .where('state', '=', 'pending')
    .where('dueAt', '>', now)
    .where((eb) => eb.or([eb('wanted', '>', 0), eb('dueAt', '>', now + TURN_MS)]))
    .execute();
}
