import { M2Error } from '@m2/diagnostics';
import {
  findRow,
  type InventoryRow,
  isSupersededRow,
  parseRecordName,
  readRows,
  recordUri,
} from '@m2/records';
import { readTypedTag } from '@m2/tag';
import { compareBytes, quote } from '@m2/text';
import { mscFilter } from './areas.js';

/**
 * The row that an id, `m2://inv/ID`, a mention's id or `SOURCE:ID` names. A row that was merged or split is found
 * by its id still: its outcome names those that follow it. Throws an `M2Error` if there is none.
 */
export function resolveRow(root: string, reference: string): InventoryRow {
  const typed = readTypedTag(reference.replace(/^m2:\/\/inv\//, ''));
  const row = 'tag' in typed ? findRow(root, typed.tag) : rowOfMention(root, reference);
  if (row) return row;
  throw new M2Error('not_found', `${quote(reference)} names no row of the inventory`, {
    remedy: 'Give the id of a row, or a mention such as erdosproblems:1.',
  });
}

/** The id of the mention that `SOURCE:ID` names. Any other text is taken for an id. */
export function mentionIdOf(reference: string): string {
  const record = reference.includes('://') ? undefined : parseRecordName(reference);
  return record ? recordUri(record.source, record.id) : reference;
}

function rowOfMention(root: string, reference: string): InventoryRow | undefined {
  const id = mentionIdOf(reference);
  if (!id.includes('://')) return undefined;
  for (const { value: row } of readRows(root))
    if (!isSupersededRow(row) && [row.mentions, row.proofs, row.local].some((ids) => ids?.includes(id)))
      return row;
  return undefined;
}

/** The named rows under an MSC code, by name. Papers, and rows that are out of scope or superseded, are left out. */
export function namesUnder(
  root: string,
  msc: string,
): { row: string; name: string; kind: string; layer: string }[] {
  const isUnder = mscFilter(msc);
  const found = [];
  for (const { value } of readRows(root)) {
    const { id, name, kind, layer } = value;
    if (name && isCounted(value) && isUnder(value.msc)) found.push({ row: id, name, kind, layer });
  }
  return found.sort((a, b) => compareBytes(a.name, b.name));
}

/** Whether it stands for an item of mathematics. */
export function isCounted(row: InventoryRow): boolean {
  return !isSupersededRow(row) && row.outcome?.value !== 'out_of_scope' && row.kind !== 'paper';
}
