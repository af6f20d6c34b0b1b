import { M2Error } from '@m2/diagnostics';
import type { Standing } from '@m2/lab-protocol';
import type { PublicKey } from '@m2/signing';
import { quote } from '@m2/text';
import { type Db, nextId, type Row } from '../store/schema.js';

export type Computer = Row<'computers'>;
export type Credit = Omit<Row<'credits'>, 'task' | 'computer'>;

const NO_CREDIT: Credit = { points: 0, good: 0, bad: 0, records: 0, passed: 0, verified: 0, improvements: 0 };
const COUNTERS = Object.keys(NO_CREDIT) as (keyof Credit)[];

/** A computer with fewer records is a fresh key. */
export const SEASONED_RECORDS = 3;

export const POINTS = { check: 1, verified: 2, best: 20, published: 50, record: 500 };

/** The least that each standing needs. */
export const NEEDS = {
  experimenter: { passed: 2, reputation: 0.6 },
  trusted: { records: SEASONED_RECORDS, reputation: 0.7 },
  proposer: { verified: 5, reputation: 0.8 },
  senior: { improvements: 3, reputation: 0.85 },
};

export function reputationOf({ good, bad }: Pick<Computer, 'good' | 'bad'>): number {
  return (good + 1) / (good + bad + 2);
}

export function rankOf(computer: Computer): Standing['rank'] {
  const reputation = reputationOf(computer);
  const { senior, proposer, experimenter } = NEEDS;
  if (computer.improvements >= senior.improvements && reputation >= senior.reputation) return 'senior';
  if (computer.verified >= proposer.verified && reputation >= proposer.reputation) return 'proposer';
  return computer.passed >= experimenter.passed && reputation >= experimenter.reputation
    ? 'experimenter'
    : 'new';
}

export function mayPropose(computer: Computer): boolean {
  return ['proposer', 'senior'].includes(rankOf(computer));
}

export function isTrusted(computer: Computer): boolean {
  const { banned, probation, records } = computer;
  return (
    !banned &&
    probation === 0 &&
    records >= NEEDS.trusted.records &&
    reputationOf(computer) >= NEEDS.trusted.reputation
  );
}

export function standingOf(computer: Computer): Standing {
  const { key, name, points, good, bad } = computer;
  const [reputation, rank, trusted] = [reputationOf(computer), rankOf(computer), isTrusted(computer)];
  return { key, name, points, good, bad, reputation, rank, trusted, banned: computer.banned === 1 };
}

export function findComputer(db: Db, key: string): Promise<Computer | undefined> {
  return db
    .selectFrom('computers')
    .selectAll()
    .where('key', '=', key as PublicKey)
    .executeTakeFirst();
}

export async function computerOf(db: Db, key: string): Promise<Computer> {
  const computer = await findComputer(db, key);
  if (computer) return computer;
  throw new M2Error('not_found', `no computer with the key ${quote(key)} has joined this lab`, {
    remedy: 'Give the whole key, from "ed25519:" on. A computer\'s page shows it.',
  });
}

export async function join(db: Db, key: PublicKey, name: string): Promise<Standing> {
  const id = await nextId(db, 'computers');
  await db
    .insertInto('computers')
    .values({ key, id, name, banned: 0, probation: 0, fruitless: 0, ...NO_CREDIT })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ name }))
    .execute();
  return standingOf(await computerOf(db, key));
}

export async function leaderboard(db: Db, limit: number): Promise<Standing[]> {
  const best = db.selectFrom('computers').selectAll().where('banned', '=', 0);
  return (await best.orderBy('points', 'desc').orderBy('id').limit(limit).execute()).map(standingOf);
}

/** A task has one credit. To set it again takes the old one back, so nothing is ever given twice. */
export async function setCredit(db: Db, task: string, computer: PublicKey, given: Partial<Credit>) {
  const credit = { ...NO_CREDIT, records: given.good || given.bad ? 1 : 0, ...given };
  const old = await db.selectFrom('credits').selectAll().where('task', '=', task).executeTakeFirst();
  await db
    .insertInto('credits')
    .values({ task, computer, ...credit })
    .onConflict((conflict) => conflict.column('task').doUpdateSet(credit))
    .execute();
  await db
    .updateTable('computers')
    .set((eb) =>
      Object.fromEntries(COUNTERS.map((name) => [name, eb(name, '+', credit[name] - (old?.[name] ?? 0))])),
    )
    .where('key', '=', computer)
    .execute();
}
