import { loadPublishedTree } from '@m2/prov';
import { isProvisionalId } from '@m2/tag';
import type { WorkOptions } from '@m2/tree';

/** What the live nodes of a tree say about the inventory. */
export interface Demand {
  /** From the id of a row to the minted nodes that list it. */
  readonly listed: ReadonlyMap<string, readonly string[]>;
  /** From the target of an `aligned` edge to the minted nodes that have it. */
  readonly aligned: ReadonlyMap<string, readonly string[]>;
  /** The declarations of the nodes that some node uses, by an edge that a person wrote or confirmed. */
  readonly used: ReadonlySet<string>;
}

export async function readDemand(root: string, { signal }: WorkOptions): Promise<Demand> {
  const { nodes, histories } = await loadPublishedTree(root, { signal });
  const demand = {
    listed: new Map<string, string[]>(),
    aligned: new Map<string, string[]>(),
    used: new Set<string>(),
  };
  for (const { tag, fields } of nodes.values()) {
    if (fields.retired) continue;
    const add = (map: Map<string, string[]>, key: string) => map.set(key, [...(map.get(key) ?? []), tag]);
    if (!isProvisionalId(tag)) {
      for (const id of fields.inventory ?? []) add(demand.listed, id);
      for (const { record } of fields.aligned ?? []) add(demand.aligned, record);
    }
    if (histories.get(tag)?.unchecked.some((field) => /^uses\b/.test(field))) continue;
    for (const used of fields.uses ?? [])
      for (const { decl } of nodes.get(used)?.fields.formal ?? []) demand.used.add(decl);
  }
  return demand;
}
