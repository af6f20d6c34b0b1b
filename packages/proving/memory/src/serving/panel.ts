import { type Effort, stronger } from '../attempts/rollup.js';
import type { Db } from '../schema.js';
import type { Attacker, Query } from '../types.js';

/** Whose word counts in one lookup, and for how much. */
export interface Panel {
  /** Undefined for a key that was removed. */
  operatorOf(author: number): string | undefined;
  isOwn(author: number): boolean;
  isAdmin(author: number): boolean;
  /** One for each operator, however many keys and attempts it has. */
  attackersOf(efforts: Iterable<readonly [author: number, effort: Effort]>): Attacker[];
  weightOf(attackers: readonly Attacker[]): number;
}

/** So many unrelated operators attest a failure. */
export const QUORUM = 3;

export async function panelOf(db: Db, { asker, generation }: Query): Promise<Panel> {
  const rows = await db
    .selectFrom('keys')
    .select(['id', 'key', 'operator', 'role', 'generation'])
    .where('role', '!=', 'removed')
    .execute();
  const keys = new Map(rows.map((row) => [row.id, row]));
  const own = rows.find(({ key }) => key === asker)?.operator;
  const operatorOf = (author: number) => keys.get(author)?.operator;
  // One operator alone could otherwise name a generation that fades every failure.
  const [first, ...rest] = rows.toSorted((one, other) => other.generation - one.generation);
  const current =
    generation ?? (rest.find(({ operator }) => operator !== first?.operator) ?? first)?.generation ?? 0;
  return {
    operatorOf,
    isOwn: (author) => own !== undefined && operatorOf(author) === own,
    isAdmin: (author) => keys.get(author)?.role === 'admin',
    attackersOf(efforts) {
      const strongest = new Map<string, Effort>();
      for (const [author, effort] of efforts) {
        const operator = operatorOf(author);
        if (operator !== undefined)
          strongest.set(operator, stronger(strongest.get(operator) ?? effort, effort));
      }
      return [...strongest].map(([operator, { agent, model, generation, outcome, budgetMs }]) => {
        return {
          operator,
          own: operator === own,
          agent,
          model,
          generation,
          outcome: outcome as Attacker['outcome'],
          budget_ms: budgetMs,
        };
      });
    },
    weightOf: (attackers) =>
      attackers.reduce((sum, each) => sum + 2 ** -Math.max(0, current - each.generation), 0),
  };
}
