import { bindingAuthors } from '@m2/prov';
import { isReviewOf, parsePerson, type Review } from '@m2/records';
import type { BindingStatus, Status } from '@m2/status';
import { compareBytes } from '@m2/text';
import type { Desk } from './desk.js';
import { obstacleOf, reviewsByNode } from './packet.js';
import { parseArea } from './register.js';
import { isSamePerson } from './reviewers.js';

export interface QueueEntry
  extends Pick<Status, 'tag' | 'name'>,
    Pick<BindingStatus, 'fidelity' | 'proof_state'> {
  /** The declaration that is checked. */
  readonly decl: string;
  readonly msc: readonly string[];
  /** How many live nodes use this one. */
  readonly users: number;
  /** Null where the battery has not run. */
  readonly battery: NonNullable<BindingStatus['battery']> | null;
}

export interface QueueQuery {
  /** Leaves out what this person wrote or has reviewed. */
  readonly reviewer?: string | undefined;
  /** The start of an MSC code. */
  readonly area?: string | undefined;
  /** The bindings at F2, in place of those with no review that counts. */
  readonly second?: boolean | undefined;
}

/** The bindings that wait for a review, and that no machine check or person has faulted. The most used come first. */
export function reviewQueue(desk: Desk, query: QueueQuery = {}): QueueEntry[] {
  const { tree, statuses, records } = desk;
  const reviewer = query.reviewer === undefined ? undefined : parsePerson(query.reviewer);
  const area = query.area === undefined ? undefined : parseArea(query.area);
  const levels: readonly string[] = query.second ? ['F2'] : ['F0', 'F1'];
  const [authorsOf, reviews] = [bindingAuthors(tree.root, records), reviewsByNode(records.reviews.values())];
  const users = new Map<string, number>();
  for (const { fields } of tree.nodes.values())
    for (const tag of fields.retired ? [] : (fields.uses ?? [])) users.set(tag, (users.get(tag) ?? 0) + 1);

  const entries = [...statuses.values()].flatMap((status) => {
    const { tag } = status;
    const node = tree.nodes.get(tag);
    const msc = node?.fields.msc ?? [];
    if (!node || status.bindings.length === 0 || obstacleOf(desk, node, status)) return [];
    if (area !== undefined && !msc.some((code) => code.startsWith(area))) return [];
    return status.bindings.flatMap((binding) => {
      const { checked: decl, fidelity, proof_state, lean } = binding;
      const battery = binding.battery ?? null;
      const current = (reviews.get(tag) ?? []).filter((review) => isOfPresentText(review, status, binding));
      const isFaulted =
        battery?.checks.some(({ result }) => result === 'fail') ||
        current.some(({ verdict }) => verdict === 'not-faithful');
      if (!lean || !levels.includes(fidelity) || isFaulted) return [];
      const involved =
        reviewer === undefined
          ? []
          : [...authorsOf(node, binding), ...current.map((review) => review.reviewer)];
      if (involved.some((person) => isSamePerson(person, reviewer ?? ''))) return [];
      return { tag, name: node.name, decl, fidelity, proof_state, msc, users: users.get(tag) ?? 0, battery };
    });
  });
  return entries.sort(
    (a, b) => b.users - a.users || compareBytes(a.tag, b.tag) || compareBytes(a.decl, b.decl),
  );
}

function isOfPresentText(
  review: Review,
  status: Status,
  { checked, type_hash, closure_hash, lean }: BindingStatus,
): boolean {
  return (
    isReviewOf(review, checked) &&
    review.statementHash === (status.statement_hash ?? status.main_section_hash) &&
    review.typeHash === type_hash &&
    (review.closureHash
      ? review.closureHash === closure_hash
      : lean?.definitions.length === 0 && review.decl === checked)
  );
}
