import { isHash } from '@m2/hash';
import { isReviewOf, MISMATCH_CLASSES, type Review } from '@m2/records';
import { listOf, quote } from '@m2/text';
import type { Audit, AuditRule } from '../../rule.js';
import { bindingsListing, hasReviews, placeOf, reviewsInScope, touchedTags } from './scope.js';

type Fault = readonly [message: string, remedy: string];

export const wellFormedReviews: AuditRule = {
  id: 'V01',
  severity: 'hard',
  summary: 'Each review can be read, and belongs to a binding of its node',
  explanation: `A review needs an id of the form \`r-TAG-NN\`, a date, hashes, and a verdict with its conventions or class. A Lean binding of its node must list it in \`fidelity_reviews\`, and must check the declaration that it read, or what \`registers/bindings.reg\` says that it was renamed to. An id that a binding lists must be that of a review.

When a binding moves to another declaration, remove its reviews, and have it reviewed again. \`m2 review\` writes all of this correctly.`,
  readsFields: ['formal'],
  appliesTo: (audit) => hasReviews(audit) || listedIds(audit).length > 0,
  *checkInputs(audit) {
    const { reviews, findings } = reviewsInScope(audit);
    const unreadable = findings.filter(({ rule }) => rule === 'V01');
    yield* unreadable;
    for (const review of reviews.values()) {
      for (const [message, remedy] of [...faultsOfForm(review), ...faultsOfPlace(audit, review)])
        yield { ...placeOf(review), message: `${review.id} ${message}`, remedy };
    }
    for (const { tag, id, field } of listedIds(audit)) {
      if (reviews.get(id)?.tag === tag || unreadable.some(({ path }) => path.endsWith(`/${tag}.yaml`)))
        continue;
      const place = audit.tree.open(tag)?.atField(field);
      const remedy = 'Restore the review, or take its id from the list.';
      if (place) yield { ...place, message: `this node has no review ${id}`, remedy, involves: ['reviews/'] };
    }
  },
};

function listedIds(audit: Audit) {
  const tags = [...(touchedTags(audit) ?? audit.tree.nodes.keys())];
  return tags.flatMap((tag) =>
    (audit.tree.nodes.get(tag)?.fields?.formal ?? []).flatMap(({ fidelity_reviews = [] }, index) =>
      fidelity_reviews.map((id, place) => ({ tag, id, field: ['formal', index, 'fidelity_reviews', place] })),
    ),
  );
}

function* faultsOfForm(review: Review): Iterable<Fault> {
  const { id, tag, date, verdict, statementHash, typeHash, closureHash } = review;
  const classes = Object.keys(MISMATCH_CLASSES);
  if (id.replace(/\d{2,}$/, 'NN') !== `r-${tag}-NN`)
    yield [`is not of the form r-${tag}-NN`, 'Rename it, in the binding too.'];
  if (new Date(date).toJSON()?.slice(0, 10) !== date) yield ['has no valid date', 'Write it as YYYY-MM-DD.'];
  const hashes = {
    statement_hash: statementHash,
    type_hash: typeHash,
    ...(closureHash && { closure_hash: closureHash }),
  };
  for (const [key, hash] of Object.entries(hashes))
    if (!isHash(hash))
      yield [`has a malformed ${key}`, 'Copy it from m2 status, or let m2 review write the review.'];
  if (verdict === 'not-faithful' && !classes.includes(review.class))
    yield ['names no class of mismatch', `Give it a "class": ${listOf(classes, 'or')}.`];
  if (verdict !== 'not-faithful' && review.class !== '')
    yield [`is ${verdict}, and yet names a class of mismatch`, 'Remove "class".'];
}

function* faultsOfPlace(audit: Audit, review: Review): Iterable<Fault> {
  const checked = bindingsListing(audit, review).map(({ decl, adapter }) => adapter || decl);
  if (!audit.tree.nodes.has(review.tag))
    yield [`is of ${review.tag}, which is no node`, 'Name the file for the tag of its node.'];
  else if (checked.length === 0)
    yield ['is listed by no Lean binding of its node', 'Add its id to "fidelity_reviews" of the binding.'];
  else if (checked.some((name) => !isReviewOf(review, name)))
    yield [
      `read ${quote(review.decl)}, and the binding that lists it checks ${listOf(checked)}`,
      'Remove the review and its id, and have the present declaration reviewed.',
    ];
}
