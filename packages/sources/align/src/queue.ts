import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { takeLock } from '@m2/db';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { hashOf } from '@m2/hash';
import { EXTERNAL_SYSTEMS, type LooseNode, referencesOf } from '@m2/node';
import {
  type Crosswalk,
  type EdgeProposal,
  queuePathOf,
  readCrosswalk,
  readProposals,
  recordUri,
  type SourceRecord,
  wantedIdForm,
} from '@m2/records';
import { compareBytes } from '@m2/text';
import { loadTree } from '@m2/tree';

export type Draft = Omit<EdgeProposal, 'id'>;

export interface QueuedProposal extends EdgeProposal {
  /** The node's name, and how many nodes refer to it. */
  readonly name: string;
  readonly dependents: number;
}

const OWN_SYSTEM = 'math2';

export function withId(draft: Draft): EdgeProposal {
  const { tag, edge, system, target } = draft;
  return {
    id: hashOf([tag, edge, system, target].join('\n')).slice('blake3:'.length).slice(0, 12),
    ...draft,
  };
}

/** A paper is not the same as a result in it, and only some systems have a key in `same_as`. */
export function takesSameAs(
  system: string,
  { id, kind }: Pick<SourceRecord, 'id'> & { readonly kind: string },
): boolean {
  return (
    kind !== 'paper' &&
    system !== 'arxiv' &&
    EXTERNAL_SYSTEMS.some((known) => known === system) &&
    !wantedIdForm(system, id)
  );
}

export function uriOf({ source, system, target }: Draft): string {
  return recordUri(source ?? system, target);
}

/** Why an edge needs no decision any more, if it does not. */
export function whySettled(draft: Draft, { fields }: LooseNode, crosswalk: Crosswalk): string | undefined {
  const { tag, edge, system, target } = draft;
  const decided = crosswalk.decisionOn(tag, edge, system, target);
  if (decided && (decided.decision === 'rejected' || edge === 'duplicate'))
    return `${decided.person} ${decided.decision} it on ${decided.date}`;
  const same = Object.entries(fields.same_as ?? {}).find(([known]) => known === system)?.[1];
  const isThere =
    same === target ||
    fields.close_to?.some((each) => each.system === system && each.id === target) ||
    fields.aligned?.some(({ record }) => record === uriOf(draft));
  return isThere ? `${tag} has an edge to it already` : undefined;
}

/** The node that most others refer to comes first, and then the higher score. */
export async function listProposals(root: string): Promise<QueuedProposal[]> {
  const { nodes } = await loadTree(root);
  const counts = new Map<string, number>();
  for (const { fields } of nodes.values())
    for (const target of new Set(referencesOf(fields).map((each) => each.target)))
      counts.set(target, (counts.get(target) ?? 0) + 1);
  return readProposals(root)
    .map(({ value }) => ({
      ...value,
      name: nodes.get(value.tag)?.fields.name ?? '',
      dependents: counts.get(value.tag) ?? 0,
    }))
    .sort(
      (a, b) => b.dependents - a.dependents || (b.score ?? 0) - (a.score ?? 0) || compareBytes(a.id, b.id),
    );
}

/** Queues one edge from `node`, as an agent does. Throws an `M2Error` for one that is settled, or cannot be. */
export function addProposal(root: string, node: LooseNode, given: Omit<Draft, 'tag'>): EdgeProposal {
  const draft = { ...given, tag: node.tag };
  const proposal = withId(draft.edge === 'duplicate' ? duplicateOf(draft) : draft);
  const isOutside = draft.edge === 'same_as' || draft.edge === 'close_to';
  const fault =
    isOutside && !takesSameAs(draft.system, { id: draft.target, kind: '' })
      ? `${draft.system} takes no ${draft.edge}`
      : whySettled(proposal, node, readCrosswalk(root));
  if (fault) throw new M2Error('refused', `this edge cannot be proposed: ${fault}`);
  const path = queuePathOf(proposal);
  writeQueue(root, path, [...queueAt(root, path).filter(({ id }) => id !== proposal.id), proposal]);
  return proposal;
}

/** A pair of nodes is one proposal, whichever was met first. */
export function duplicateOf(draft: Omit<Draft, 'edge' | 'system'>): Draft {
  const [tag = '', target = ''] = [draft.tag, draft.target].sort(compareBytes);
  return { ...draft, tag, edge: 'duplicate', system: OWN_SYSTEM, target };
}

export function queueAt(root: string, path: string): EdgeProposal[] {
  return readProposals(root, [path]).map(({ value }) => value);
}

export function writeQueue(root: string, path: string, proposals: readonly EdgeProposal[]): void {
  const sorted = proposals.toSorted((a, b) => compareBytes(a.tag, b.tag) || compareBytes(a.id, b.id));
  if (sorted.length === 0) rmSync(join(root, path), { force: true });
  else writeFileAtomic(join(root, path), sorted.map((each) => `${JSON.stringify(each)}\n`).join(''));
}

/** Whoever reads a queue and writes it again takes turns. */
export async function withQueues<Result>(
  root: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const unlock = await takeLock(join(root, 'build/.align.lock'), { waitMs: Number.POSITIVE_INFINITY });
  try {
    return await work();
  } finally {
    unlock?.();
  }
}
