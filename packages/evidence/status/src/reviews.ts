import { type LooseNode, mainSectionHash } from '@m2/node';
import { isReviewOf, type Review, type ReviewRecords } from '@m2/records';
import type { Extraction } from './lean-evidence.js';
import type { Fidelity } from './levels.js';
import type { ReviewState } from './status.js';

/** Not an agent, a run or a bot, whoever registered it. */
const PERSON = /^(github|orcid):(?!.*\[bot\]$)/;

interface Subject {
  readonly node: LooseNode;
  /** The declaration that a binding names, and the one that is checked. */
  readonly decl: string;
  readonly checked: string;
  readonly extraction: Extraction | undefined;
}

export function reviewState(id: string, subject: Subject, records: ReviewRecords | undefined): ReviewState {
  const review = records?.reviews.get(id);
  if (!records) return { id, state: 'unchecked' };
  if (review?.tag !== subject.node.tag) return { id, state: 'missing' };
  return { id, reviewer: review.reviewer, state: stateOf(review, subject, records) };
}

function stateOf(
  review: Review,
  subject: Subject,
  { reviewers, authors }: ReviewRecords,
): ReviewState['state'] {
  const { node, decl, checked, extraction } = subject;
  const reviewer = review.reviewer.toLowerCase();
  if (!isReviewOf(review, checked)) return 'other_declaration';
  if (review.verdict === 'not-faithful') return 'not_faithful';
  if (!extraction) return 'unchecked';
  if (review.statementHash !== mainSectionHash(node) || review.typeHash !== extraction.type_hash)
    return 'stale';
  // With no closure hash nothing shows that the tree's own definitions are those that the reviewer read,
  // or that another name stands for the same thing.
  const isBound = review.closureHash
    ? review.closureHash === extraction.closure_hash
    : extraction.definitions.length === 0 && review.decl === checked;
  if (!isBound) return 'stale';
  if (!reviewers.has(reviewer) || !PERSON.test(reviewer)) return 'unregistered';
  return [decl, checked, review.decl].some((name) => authors.get(`${node.tag} ${name}`)?.includes(reviewer))
    ? 'author'
    : 'counts';
}

export function fidelityOf(states: readonly ReviewState[], records: ReviewRecords | undefined): Fidelity {
  const logins = states.flatMap(({ state, reviewer }) =>
    state === 'counts' && reviewer ? reviewer.toLowerCase() : [],
  );
  const affiliations = (login: string) => records?.reviewers.get(login) ?? [];
  const areIndependent = (one: string, other: string) =>
    one !== other && !affiliations(one).some((place) => affiliations(other).includes(place));
  if (logins.some((one) => logins.some((other) => areIndependent(one, other)))) return 'F3';
  return logins.length > 0 ? 'F2' : 'F0';
}
