import { sql } from 'kysely';
import { type Admit, type Core, RETENTION_MS } from './core.js';
import type { Db, Tables } from './schema.js';
import type { ResultOf, Stats } from './types.js';

async function observationsBefore(db: Db, time: number): Promise<number> {
  const sum = db.selectFrom('stream').select(({ fn }) => fn.sum('observations').as('count'));
  return Number((await sum.where('at', '<', time).executeTakeFirst())?.count ?? 0);
}

/** Any write drops the expired part of the stream. This also drops old spellings, and makes the file smaller. */
export async function compact({ store, now }: Core, admit: Admit): Promise<ResultOf<'compact'>> {
  const before = await store.bytes();
  const expired = await store.transact(async (db) => {
    const count = await observationsBefore(db, now() - RETENTION_MS);
    await admit(db);
    await db
      .deleteFrom('spellings')
      .where('at', '<', now() - RETENTION_MS)
      .execute();
    return count;
  });
  await store.shrink();
  return { expired, bytes_before: before, bytes: await store.bytes() };
}

export async function stats({ store }: Core): Promise<Stats> {
  const bytes = await store.bytes();
  return store.read(async (db) => {
    const count = async (table: keyof Tables, condition = sql`true`) =>
      Number(
        (
          await sql<{ n: number }>`select count(*) as n from ${sql.table(table)} where ${condition}`.execute(
            db,
          )
        ).rows[0]?.n,
      );
    const worlds = await db
      .selectFrom('states')
      .select('world')
      .union(db.selectFrom('deposits').select('world'))
      .orderBy('world')
      .execute();
    return {
      observations: await observationsBefore(db, Number.MAX_SAFE_INTEGER),
      states: await count('states'),
      rollups: await count('rollups'),
      records: await count('records'),
      entries: await count('entries'),
      deposits: await count('deposits'),
      waiting: await count('checks', sql`state = 'waiting'`),
      bytes,
      worlds: worlds.map(({ world }) => world),
    };
  });
}
