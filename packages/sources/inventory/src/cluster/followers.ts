import { blocksOf } from '../areas.js';
import { nameKey } from '../names.js';
import { type Entries, type Entry, isItem } from './entries.js';
import type { Groups } from './groups.js';

const DEEPEST_ATTACHMENT = 64;

/** For each mention that founds no row, the item that it goes with: a proof's statement, or what a model meant. */
export function leaderFinder(
  { all, byId }: Entries,
  groups: Groups,
  holders: ReadonlyMap<string, Entry>,
): (follower: Entry) => Entry | undefined {
  const nameKeysOf = ({ name, msc }: Entry) => {
    const key = name && nameKey(name);
    return key ? blocksOf(msc).map((block) => `${block} ${key}`) : [];
  };
  const wanted = new Set(all.flatMap((entry) => (entry.origin.role === 'model' ? nameKeysOf(entry) : [])));
  // Null where two items have the name.
  const named = new Map<string, Entry | null>();
  for (const entry of wanted.size > 0 ? all.filter(isItem) : []) {
    for (const key of nameKeysOf(entry).filter((each) => wanted.has(each))) {
      const known = named.get(key);
      const isOnly = known === undefined || (known && groups.find(known.index) === groups.find(entry.index));
      named.set(key, isOnly ? entry : null);
    }
  }
  return (follower) => {
    let at: Entry | undefined = follower;
    for (let depth = 0; at?.attachedTo !== undefined && depth < DEEPEST_ATTACHMENT; depth++)
      at = byId.get(at.attachedTo);
    if (!at || at.attachedTo !== undefined) return undefined;
    if (isItem(at)) return at;
    const found = [
      ...(at.ids ?? []).map((key) => holders.get(key)),
      ...nameKeysOf(at).map((key) => named.get(key)),
    ];
    return found.find(Boolean) ?? undefined;
  };
}
