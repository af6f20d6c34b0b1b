import { type InventoryRow, isSupersededRow } from '@m2/records';
import { describeRow, isLive, sortedSet } from './describe.js';
import { isDecided } from './earlier.js';
import type { Entry } from './entries.js';
import type { Layout } from './layout.js';
import { judge, ruleOutcome } from './outcomes.js';

/** The row of a group of mentions. Whatever a person or another tool wrote in `old` stays. */
export function rowOfGroup(
  layout: Layout,
  id: string,
  members: readonly Entry[],
  old: InventoryRow | undefined,
): InventoryRow {
  const { entries, demand, rowOf, holders, apart, aligned } = layout;
  const rowsOf = (others: readonly (Entry | undefined)[]) =>
    others.flatMap((other) => (other && rowOf[other.index]) ?? []).filter((row) => row !== id);
  const live = members.filter(isLive);
  const close = rowsOf(live.flatMap((entry) => apart.get(entry) ?? []));
  const pointed = rowsOf(live.flatMap(({ related }) => related?.map((key) => holders.get(key)) ?? []));
  const attached = layout.attached.get(id)?.filter(({ isRetired }) => !isRetired) ?? [];
  const absent = old?.mentions.filter((mention) => !entries.byId.has(mention)) ?? [];
  const { kind, name, msc, layer, spread } = describeRow(members);
  const { candidate, outcome } =
    old && isDecided(old)
      ? { candidate: undefined, outcome: old.outcome }
      : judge({
          row: { kind, layer, history: old?.history },
          live,
          listedBy: demand.listed.get(id),
          alignedWith: sortedSet(members.flatMap((entry) => aligned.get(entry.id) ?? [])) ?? [],
          used: demand.used,
        });
  const row: InventoryRow = {
    id,
    mentions: sortedSet(members.map((entry) => entry.id).concat(absent)) ?? [],
    kind,
    name,
    msc,
    layer,
    spread,
    proofs: sortedSet(attached.flatMap((entry) => (entry.kind === 'proof' ? entry.id : []))),
    local: sortedSet(attached.flatMap((entry) => (entry.kind === 'proof' ? [] : entry.id))),
    related: sortedSet(pointed.concat(close)),
    close: sortedSet(close),
    candidate,
    outcome,
    history: old?.history,
  };
  // Its own keys come first and keep their order, so that the bytes do not depend on what the row was.
  return old && Object.keys(old).some((key) => !(key in row)) ? { ...row, ...old, ...row } : row;
}

/** A row that no group has any more: it points to where its mentions went. If they went nowhere, it stays as it is. */
export function rowWithoutGroup({ entries, groups, rowOf }: Layout, old: InventoryRow): InventoryRow {
  const members = old.mentions.flatMap((id) => entries.byId.get(id) ?? []);
  const target = sortedSet(members.flatMap(({ index }) => rowOf[index] ?? []));
  if (!target || isDecided(old) || (isSupersededRow(old) && String(old.outcome?.target) === String(target)))
    return old;
  const rule = members.every(({ attachedTo }) => attachedTo !== undefined)
    ? 'attached'
    : groups.passOf(members);
  return { ...withoutLinks(old), outcome: ruleOutcome(rule, target) };
}

export function withoutLinks(row: InventoryRow): InventoryRow {
  return {
    ...row,
    proofs: undefined,
    local: undefined,
    related: undefined,
    close: undefined,
    candidate: undefined,
  };
}
