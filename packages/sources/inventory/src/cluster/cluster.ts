import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createFileAtomic } from '@m2/files';
import {
  type InventoryRow,
  isOpenRow,
  isSupersededRow,
  OUTCOME_RULES_PATH,
  readRows,
  rowPath,
} from '@m2/records';
import { shardOf } from '@m2/tag';
import { withInventory, writeShard } from '../files.js';
import { addTo, type Layout, layOut } from './layout.js';
import { outcomeRulesText } from './outcomes.js';
import { rowOfGroup, rowWithoutGroup } from './rows.js';

export interface ClusterOptions {
  /** `YYYY-MM-DD`, for the open count. Defaults to today in UTC. */
  readonly today?: string | undefined;
  /** Counts files. */
  readonly onProgress?: ((stage: 'mentions' | 'rows', done: number, total: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Clustering {
  readonly mentions: number;
  /** Those that no other row has superseded. */
  readonly rows: number;
  /** Rows that this run made, gave more mentions, merged away, or gave another outcome. */
  readonly added: number;
  readonly grown: number;
  readonly merged: number;
  readonly changed: number;
  /** Rows that point to others, and those of them that share an id with one and were kept apart. */
  readonly linked: number;
  readonly close: number;
  /** Mentions with no row: a model's that no source bears out, and proofs or claims of something unknown. */
  readonly waiting: number;
  readonly unattached: number;
  readonly openBefore: number;
  readonly open: number;
  /** How many files of rows it wrote. */
  readonly written: number;
}

type Counts = { -readonly [Key in keyof Clustering]: number };

const SHARDS_BETWEEN_PAUSES = 256;

export function todayInUtc(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Groups the tree's mentions into rows. It reads all before it writes, and a run that is cut short can be run again. */
export function clusterMentions(root: string, options: ClusterOptions = {}): Promise<Clustering> {
  return withInventory(root, () => clusterLocked(root, options), options.signal);
}

/** For a caller that holds the inventory already. */
export async function clusterLocked(root: string, options: ClusterOptions): Promise<Clustering> {
  const { today = todayInUtc(), onProgress, signal } = options;
  const layout = await layOut(root, {
    signal,
    onProgress: (done, total) => onProgress?.('mentions', done, total),
  });
  const counts = firstCounts(layout);
  const shards = new Map<string, string[]>(layout.earlier.ids.map((id) => [shardOf(id), []]));
  for (const id of layout.members.keys()) addTo(shards, shardOf(id), id);
  if (shards.size > 0) createFileAtomic(join(root, OUTCOME_RULES_PATH), outcomeRulesText());

  let done = 0;
  for (const [shard, ids] of shards) {
    if (done++ % SHARDS_BETWEEN_PAUSES === 0) {
      onProgress?.('rows', done, shards.size);
      await setImmediate();
      signal?.throwIfAborted();
    }
    const old = new Map(Array.from(readRows(root, [rowPath(shard)]), ({ value }) => [value.id, value]));
    const rows = ids.map((id) => rowOfGroup(layout, id, layout.members.get(id) ?? [], old.get(id)));
    for (const row of old.values()) if (!layout.members.has(row.id)) rows.push(rowWithoutGroup(layout, row));
    for (const row of rows) count(counts, row, old.get(row.id), today);
    if (writeShard(root, rows)) counts.written++;
  }
  return counts;
}

function firstCounts({ entries: { all }, rowOf }: Layout): Counts {
  const loose = all.filter(({ index, isRetired }) => !isRetired && rowOf[index] === undefined);
  const unattached = loose.filter(({ attachedTo }) => attachedTo !== undefined).length;
  return {
    ...{ mentions: all.length, rows: 0, added: 0, grown: 0, merged: 0, changed: 0, linked: 0, close: 0 },
    ...{ waiting: loose.length - unattached, unattached, openBefore: 0, open: 0, written: 0 },
  };
}

function count(counts: Counts, row: InventoryRow, old: InventoryRow | undefined, today: string): void {
  if (old && isOpenRow(old, today)) counts.openBefore++;
  if (isSupersededRow(row)) {
    if (old && !isSupersededRow(old)) counts.merged++;
    return;
  }
  counts.rows++;
  if (isOpenRow(row, today)) counts.open++;
  if (row.related) counts.linked++;
  if (row.close) counts.close++;
  if (!old) counts.added++;
  else {
    if (row.mentions.length > old.mentions.length) counts.grown++;
    if (row.outcome?.value !== old.outcome?.value) counts.changed++;
  }
}
