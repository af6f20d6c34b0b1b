import type { InventoryRow } from '@m2/records';
import { compareBytes } from '@m2/text';
import type { Origin } from '../sources.js';
import type { Entry } from './entries.js';

/** Whose word on a name and a kind comes first. */
const AUTHORITY: Readonly<Record<Origin['role'], number>> = {
  text: 0,
  list: 1,
  research: 2,
  library: 3,
  model: 4,
};

/** Undefined for none. */
export function sortedSet(texts: readonly string[]): string[] | undefined {
  return texts.length === 0 ? undefined : [...new Set(texts)].sort(compareBytes);
}

export function isLive({ isRetired, origin }: Entry): boolean {
  return !isRetired && origin.role !== 'model';
}

/** What a row says of itself follows from its mentions. A model's mention adds to the spread, and to nothing else. */
export function describeRow(
  members: readonly Entry[],
): Pick<InventoryRow, 'kind' | 'name' | 'msc' | 'layer' | 'spread'> {
  const live = members.filter(isLive);
  const heard = (live.length > 0 ? live : members).toSorted(
    (a, b) => AUTHORITY[a.origin.role] - AUTHORITY[b.origin.role] || compareBytes(a.id, b.id),
  );
  const has = (role: Origin['role']) => heard.some(({ origin }) => origin.role === role);
  const name = heard.find((entry) => entry.name)?.name;
  return {
    kind: heard.find(({ kind }) => kind !== 'unknown')?.kind ?? 'unknown',
    name: name ?? heard.find(({ origin }) => origin.role === 'library')?.nativeId,
    msc: sortedSet(heard.flatMap(({ msc }) => msc ?? [])),
    layer: has('text')
      ? 'textbook'
      : has('library')
        ? 'formal'
        : has('list') || !has('research')
          ? 'textbook'
          : 'research',
    spread: new Set(members.flatMap(({ isRetired, origin }) => (isRetired ? [] : origin.family))).size,
  };
}
