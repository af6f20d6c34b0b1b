import { withFilesAt } from '@m2/git';
import type { Fields } from '@m2/node';
import { loadPublishedTree } from '@m2/prov';
import type { Release, ReleasedNode } from '@m2/records';
import { type RegisterRecord, readRegister } from '@m2/tree';
import { requireCommit } from '../find.js';

export type Levels = ReadonlyMap<string, ReleasedNode>;

/** A release, as its files and its commit have it. Nothing is built for it. */
export interface Side {
  readonly levels: Levels;
  /** The retired ones too, without what is in quarantine. */
  readonly nodes: ReadonlyMap<string, Fields>;
  readonly bindings: readonly RegisterRecord<'bindings'>[];
}

export const NO_RELEASE: Side = { levels: new Map(), nodes: new Map(), bindings: [] };

export async function sideOf(
  root: string,
  release: Release,
  levels: Levels,
  signal?: AbortSignal,
): Promise<Side> {
  const read = async (copy: string) => {
    const { nodes } = await loadPublishedTree(copy, { signal });
    return {
      levels,
      nodes: new Map(Array.from(nodes, ([tag, { fields }]) => [tag, fields])),
      bindings: readRegister(copy, 'bindings').records,
    };
  };
  return withFilesAt(
    root,
    await requireCommit(root, release),
    ['nodes', 'prov', 'schema', 'registers'],
    read,
    signal,
  );
}

/** What took a count from one number to the other, such as "3 new, 1 retired". */
export function causeOf(count: string, before: Side, after: Side): string {
  const [table, key] = count.split('.');
  const valueIn = ({ levels, nodes }: Side, tag: string) =>
    table === 'by_kind' ? nodes.get(tag)?.kind : levels.get(tag)?.evidence;
  const isIn = (side: Side, tag: string) => side.levels.has(tag) && (!key || valueIn(side, tag) === key);
  const causes = new Map<string, number>();
  const add = (cause: string) => causes.set(cause, (causes.get(cause) ?? 0) + 1);
  for (const tag of after.levels.keys()) {
    if (!isIn(after, tag) || isIn(before, tag)) continue;
    if (before.levels.has(tag)) add(`came from ${valueIn(before, tag) || 'no level'}`);
    else add(before.nodes.has(tag) ? 'restored' : 'new');
  }
  for (const tag of before.levels.keys()) {
    if (!isIn(before, tag) || isIn(after, tag)) continue;
    if (after.levels.has(tag)) add(`went to ${valueIn(after, tag) || 'no level'}`);
    else add(after.nodes.has(tag) ? 'retired' : 'removed');
  }
  return Array.from(causes, ([cause, times]) => `${times} ${cause}`).join(', ');
}

/** How many live nodes name each topic. */
export function topicSizes({ levels, nodes }: Side): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const tag of levels.keys())
    for (const topic of new Set(nodes.get(tag)?.topics)) sizes.set(topic, (sizes.get(topic) ?? 0) + 1);
  return sizes;
}

/** Each pair of a question and a live node that answers it, under a key that names both. */
export function resolutionsOf({ levels, nodes }: Side) {
  const found = new Map<string, { question: string; by: string; outcome: string }>();
  const add = (question: string, by: string, outcome: string) => {
    const isQuestion = ['conjecture', 'problem'].includes(nodes.get(question)?.kind ?? '');
    const key = `${question} ${by}`;
    if (isQuestion && levels.has(question) && levels.has(by) && (outcome || !found.has(key)))
      found.set(key, { question, by, outcome: outcome || 'resolved' });
  };
  for (const [tag, { resolves = [], resolved_by = [], refutes = [] }] of nodes) {
    for (const by of resolved_by) add(tag, by, '');
    for (const { target } of refutes) add(target, tag, 'refuted');
    for (const { target, outcome } of resolves) add(target, tag, outcome);
  }
  return found;
}
