import type { MergedResult } from '@m2/lab-programs';
import type { LabMethods, ResultRef } from '@m2/lab-protocol';
import { ApiError } from '@m2/methods';
import { type Db, nextId, type Row } from '../store/schema.js';

export interface Merged extends ResultRef {
  readonly position: number;
}

/** The results that were merged into main and still stand. Narrow it with `select`. */
export function onMain(db: Db, program: string) {
  return db
    .selectFrom('claims')
    .where('program', '=', program)
    .where('position', 'is not', null)
    .orderBy('position');
}

/** Oldest first, so in a construction the last is the best. */
export function mergedResults(db: Db, program: string): Promise<Merged[]> {
  return onMain(db, program).select(['task as id', 'score', 'hash', 'position']).execute() as Promise<
    Merged[]
  >;
}

/** What is on main, with who found it. A verified claim has a reason only while it is in doubt. */
export async function creditedResults(db: Db, program: string): Promise<MergedResult[]> {
  const rows = await onMain(db, program)
    .innerJoin('computers', 'computers.key', 'claims.computer')
    .select(['task', 'candidate', 'reason', 'name', 'key'])
    .execute();
  return rows.map(({ task, candidate, reason, ...author }) => ({
    task,
    candidate,
    author,
    doubt: reason || undefined,
  }));
}

export function refOf({ id, score, hash }: ResultRef): ResultRef {
  return { id, score, hash };
}

/** The texts of the proofs that a brief named, less any that were revoked since. */
export async function earlierProofs(db: Db, { program, known }: { program: string; known: number }) {
  if (known === 0) return [];
  const rows = await onMain(db, program).select('candidate').where('position', '<=', known).execute();
  return rows.map(({ candidate }) => candidate);
}

export async function verifiedResult(db: Db, id: string): Promise<LabMethods['result']['result']> {
  const row = await db
    .selectFrom('claims')
    .select(['score', 'hash', 'program', 'candidate'])
    .where('task', '=', id)
    .where('state', '=', 'verified')
    .executeTakeFirst();
  if (!row) throw new ApiError('not_found', `there is no verified result ${id}`);
  return { id, ...row, score: row.score ?? 0 };
}

/** A program's repository is made from these rows alone. Returns the row's id. */
export async function addHistory(db: Db, event: Omit<Row<'history'>, 'id'>): Promise<number> {
  const id = await nextId(db, 'history');
  await db
    .insertInto('history')
    .values({ id, ...event })
    .execute();
  return id;
}
