import { type InventoryRow, isOpenRow, isSupersededRow, ROW_LAYERS, readRows } from '@m2/records';
import { compareBytes } from '@m2/text';
import { mscFilter } from '../areas.js';
import { todayInUtc } from '../cluster/cluster.js';

export interface RowFilter {
  readonly layer?: InventoryRow['layer'] | undefined;
  readonly msc?: string | undefined;
  /** `YYYY-MM-DD`, after which a deferred row is open. Defaults to today in UTC. */
  readonly today?: string | undefined;
}

export interface InventoryCounts {
  /** Rows that were merged or split count only in `outcomes`. */
  readonly rows: number;
  readonly open: number;
  readonly mentions: number;
  readonly layers: Readonly<Record<string, { readonly rows: number; readonly open: number }>>;
  readonly outcomes: Readonly<Record<string, number>>;
}

export function* rowsIn(root: string, { layer, msc }: RowFilter): Generator<InventoryRow> {
  const isUnder = mscFilter(msc);
  for (const { value: row } of readRows(root))
    if ((layer ?? row.layer) === row.layer && isUnder(row.msc)) yield row;
}

export function countRows(root: string, filter: RowFilter = {}): InventoryCounts {
  const { today = todayInUtc() } = filter;
  const layers = Object.fromEntries(ROW_LAYERS.map((layer) => [layer, { rows: 0, open: 0 }]));
  const [all, outcomes] = [{ rows: 0, open: 0, mentions: 0 }, new Map<string, number>()];
  for (const row of rowsIn(root, filter)) {
    if (row.outcome) outcomes.set(row.outcome.value, (outcomes.get(row.outcome.value) ?? 0) + 1);
    if (isSupersededRow(row)) continue;
    all.mentions += row.mentions.length;
    for (const counts of [all, layers[row.layer] ?? all]) {
      counts.rows++;
      if (isOpenRow(row, today)) counts.open++;
    }
  }
  return {
    ...all,
    layers,
    outcomes: Object.fromEntries([...outcomes].sort(([a], [b]) => compareBytes(a, b))),
  };
}
