import { M2Error } from '@m2/diagnostics';
import { type InventoryRow, isSupersededRow, readRows } from '@m2/records';
import type { Demand } from './demand.js';
import type { Entries, Entry } from './entries.js';
import type { Groups } from './groups.js';
import { isOwnOutcome } from './outcomes.js';

/** The rows as they were before this run, without their contents. */
export interface Earlier {
  /** Of every row. */
  readonly ids: readonly string[];
  /** By the index of a mention, the row that had it. */
  readonly owners: readonly (string | undefined)[];
  /** The same for rows that a pass merged away. Such a row comes back if the join no longer holds. */
  readonly formerOwners: ReadonlyMap<number, string>;
  /** The rows that were decided, and so keep their ids and their mentions. */
  readonly held: ReadonlySet<string>;
}

/** Whether the outcome is not clustering's to change. */
export function isDecided({ outcome }: InventoryRow): boolean {
  return outcome !== undefined && !isOwnOutcome(outcome);
}

/** Also makes one group of each decided row. */
export function readEarlier(
  root: string,
  { all, byId }: Entries,
  groups: Groups,
  { listed }: Demand,
): Earlier {
  const [ids, held] = [[] as string[], new Set<string>()];
  const owners = new Array<string | undefined>(all.length).fill(undefined);
  const formerOwners = new Map<number, string>();
  for (const { value: row, path, line } of readRows(root)) {
    ids.push(row.id);
    const members = row.mentions
      .map((id) => byId.get(id))
      .filter((entry): entry is Entry => entry !== undefined);
    if (isSupersededRow(row)) {
      if (!isDecided(row)) for (const { index } of members) formerOwners.set(index, row.id);
      continue;
    }
    const isHeld =
      isDecided(row) ||
      listed.has(row.id) ||
      row.history?.some(({ op }) => /^(?:joined|parted|asked)$/.test(op));
    for (const { index, id } of members) {
      const other = owners[index];
      const isOthers = other !== undefined && held.has(other);
      if (isOthers && isHeld)
        throw new M2Error(
          'refused',
          `${path}:${line}: ${id} is in two decided rows, ${other} and ${row.id}`,
          {
            remedy: `Join them: m2 corpus decide ${row.id} merged --into ${other}`,
          },
        );
      if (!isOthers) owners[index] = row.id;
    }
    if (isHeld) {
      held.add(row.id);
      groups.hold(row.id, members);
    }
  }
  return { ids, owners, formerOwners, held };
}
