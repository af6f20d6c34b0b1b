import { compareBytes } from '@m2/text';
import { isLive } from './describe.js';
import type { Earlier } from './earlier.js';
import type { Entry } from './entries.js';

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
      if (isPlaced[group]) return;
      const rows = members.map(({ index }) => ownerOf(index)).sort();
      for (let [at, end] = [0, 0]; at < rows.length; at = end) {
        const row = rows[at];
        while (end < rows.length && rows[end] === row) end++;
        if (row) bids.push({ group, row, weight: held.has(row) ? Number.MAX_SAFE_INTEGER : end - at });
      }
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
