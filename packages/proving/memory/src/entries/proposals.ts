import { hashOf } from '@m2/hash';
import type { Verified } from '@m2/verify';
import type { Entry } from '../types.js';

/** An entry that a verdict would make. */
export interface Proposed extends Pick<Entry, 'address' | 'kind' | 'name' | 'statement'> {
  readonly defines: string;
  readonly needs: readonly string[];
}

/** Each comes after all that it needs, so the entries can hold no cycle and no forward reference. */
export function proposalsOf({ targets }: Verified, world: string): Proposed[] {
  const byName = new Map(targets.map((target) => [target.name, target]));
  const proposals = new Map<string, Proposed>();

  /** A statement or a definition is the same under any proofs, so it needs only what the theorems in it state. */
  function propose(name: string, withProof: boolean): string {
    const { statement = '', closure } = byName.get(name) ?? {};
    if (!closure) throw new Error(`the verdict has no closure of ${name}`);
    const kind = !closure.isProof ? 'definition' : withProof ? 'proof' : 'statement';
    const address = hashOf(`${kind} ${world} ${kind === 'proof' ? closure.whole : closure.statement}`);
    if (proposals.has(address)) return address;
    const needs =
      kind === 'proof'
        ? [propose(name, false), ...closure.uses.map((used) => propose(used, true))]
        : closure.statementUses.map((used) => propose(used, false));
    proposals.set(address, {
      address,
      kind,
      name,
      statement,
      defines: JSON.stringify(closure.defines),
      needs: [...new Set(needs)],
    });
    return address;
  }
  for (const { name } of targets) propose(name, true);
  return [...proposals.values()];
}
