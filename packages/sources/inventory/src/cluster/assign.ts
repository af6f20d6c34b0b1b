import { compareBytes } from '@m2/text';
import { isLive } from './describe.js';
import type { Earlier } from './earlier.js';
import type { Entry } from './entries.js';

const NATIVE = 2 ** 10;
const HELD = 2 ** 30;

/**
 * Gives each group the id of its row. A decided row keeps its id. Any other goes to the group that has most of
 * its mentions. A group that is left gets a new id, unless its sources have dropped all of it.
 */
export function assignIds(
  groups: readonly (readonly Entry[])[],
  { owners, formerOwners, held }: Earlier,
  drawId: (mention: string) => string,
): Map<string, readonly Entry[]> {
  const assigned = new Map<string, readonly Entry[]>();
  const isPlaced = new Uint8Array(groups.length);
  for (const ownerOf of [(index: number) => owners[index], (index: number) => formerOwners.get(index)]) {
    const bids: { group: number; row: string; weight: number }[] = [];
    groups.forEach((members, group) => {
      const weights = new Map<string, number>();
      for (const { index } of isPlaced[group] ? [] : members) {
        const row = ownerOf(index);
        if (!row) continue;
        // A mention that came with a merge has a row of its own to go back to.
        const weight = held.has(row) ? HELD : formerOwners.has(index) ? 1 : NATIVE;
        weights.set(row, (weights.get(row) ?? 0) + weight);
      }
      for (const [row, weight] of weights) bids.push({ group, row, weight });
    });
    for (const { group, row } of bids.sort((a, b) => b.weight - a.weight)) {
      if (isPlaced[group] || assigned.has(row)) continue;
      isPlaced[group] = 1;
      assigned.set(row, groups[group] ?? []);
    }
  }
  groups.forEach((members, group) => {
    const [first] = isPlaced[group]
      ? []
      : members
          .filter(isLive)
          .map(({ id }) => id)
          .sort(compareBytes);
    if (first) assigned.set(drawId(first), members);
  });
  return assigned;
}
