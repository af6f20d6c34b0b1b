import type { WorkOptions } from '@m2/tree';
import { rowIdDrawer } from '../row-ids.js';
import { assignIds } from './assign.js';
import { type Demand, readDemand } from './demand.js';
import { type Earlier, readEarlier } from './earlier.js';
import { type Entries, type Entry, isItem, readEntries } from './entries.js';
import { leaderFinder } from './followers.js';
import { Groups } from './groups.js';
import { runPasses } from './passes.js';

/** Which mentions make which row. Nothing is written yet. */
export interface Layout {
  readonly entries: Entries;
  readonly demand: Demand;
  readonly earlier: Earlier;
  readonly groups: Groups;
  /** The mentions of each row that has some, and those that are attached to it. */
  readonly members: ReadonlyMap<string, readonly Entry[]>;
  readonly attached: ReadonlyMap<string, readonly Entry[]>;
  /** By the index of a mention. */
  readonly rowOf: readonly (string | undefined)[];
  readonly holders: ReadonlyMap<string, Entry>;
  /** From a mention to those that it was kept apart from. */
  readonly apart: ReadonlyMap<Entry, readonly Entry[]>;
  /** From the id of a mention to the nodes that are aligned with it. */
  readonly aligned: ReadonlyMap<string, readonly string[]>;
}

export async function layOut(root: string, options: WorkOptions): Promise<Layout> {
  const demand = await readDemand(root, options);
  const aligned = new Map<string, string[]>();
  const entries = await readEntries(root, {
    ...options,
    onMention({ id, locator = '' }) {
      if (demand.aligned.size === 0) return;
      const tags = [id, locator, `ax://paper/${locator}`].flatMap((name) => demand.aligned.get(name) ?? []);
      if (tags.length > 0) aligned.set(id, tags);
    },
  });
  const groups = new Groups(entries.all);
  const earlier = readEarlier(root, entries, groups, demand);
  const joining = runPasses(entries.all, groups);

  const leaderOf = leaderFinder(entries, groups, joining.holders);
  const byRoot = new Map<number, Entry[]>();
  const followers: [Entry, Entry][] = [];
  for (const entry of entries.all) {
    const leader =
      isItem(entry) || earlier.held.has(earlier.owners[entry.index] ?? '') ? entry : leaderOf(entry);
    if (!leader) continue;
    if (leader !== entry && entry.attachedTo !== undefined) followers.push([entry, leader]);
    else addTo(byRoot, groups.find(leader.index), entry);
  }
  const members = assignIds([...byRoot.values()], earlier, rowIdDrawer(root, earlier.ids));
  const rowOf = new Array<string | undefined>(entries.all.length).fill(undefined);
  for (const [row, group] of members) for (const { index } of group) rowOf[index] = row;

  const attached = new Map<string, Entry[]>();
  for (const [entry, leader] of followers) {
    const row = rowOf[leader.index];
    rowOf[entry.index] = row;
    if (row) addTo(attached, row, entry);
  }
  const apart = new Map<Entry, Entry[]>();
  for (const [from, to] of joining.apart) addTo(apart, from, to);
  return {
    entries,
    demand,
    earlier,
    groups,
    members,
    attached,
    rowOf,
    holders: joining.holders,
    apart,
    aligned,
  };
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
