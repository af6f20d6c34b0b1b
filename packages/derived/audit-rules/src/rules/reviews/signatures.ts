import { M2Error } from '@m2/diagnostics';
import { filesAt, isSignedBy } from '@m2/git';
import {
  isReviewOf,
  parseReviews,
  type Review,
  readReviewerKeys,
  readReviews,
  reviewerKeysPath,
} from '@m2/records';
import { readRegister } from '@m2/tree';
import type { Audit, AuditRule } from '../../rule.js';
import { placeOf, reviewsInScope } from './scope.js';

type Fault = readonly [message: string, remedy: string];

export const signedReviews: AuditRule = {
  id: 'V05',
  severity: 'hard',
  summary: 'A new review comes in a commit that its reviewer signed',
  explanation: `This is a rule of the gate. For each review that the merge base lacks, the commit which adds it, word for word, must have a good SSH or OpenPGP signature by a key in \`registers/keys/\`. An edited review is a new one.

The keys and the register of reviewers are read from the merge base, so a change cannot bring its own. Merge a registration first, and the first review after it. A rebase by someone else drops the signature: merge instead.

A review may be removed only if no binding of its node checks its declaration any longer, or in a commit that its reviewer signed.`,
  readsFields: ['formal'],
  appliesTo: ({ change }) => change?.touches('reviews/') === true,
  async *checkInputs(audit) {
    const paths = audit.change?.files.filter((path) => /^reviews\/.*\.yaml$/.test(path)) ?? [];
    const texts = (await audit.change?.textsAtBase(paths)) ?? [];
    const before = Array.from(texts).flatMap(([path, text]) => parseReviews(text, path));
    const after = [...reviewsInScope(audit).reviews.values()].filter(({ path }) => paths.includes(path));

    const known = new Set(before.map(wordsOf));
    for (const review of after.filter((each) => !known.has(wordsOf(each)))) {
      const [message, remedy] = (await faultOf(audit, review, 'adds')) ?? [];
      if (message && remedy) yield { ...placeOf(review), message: `${review.id} ${message}`, remedy };
    }
    const removed = before.filter(({ id }) => !after.some((each) => each.id === id));
    const renamedAtBase =
      removed.length > 0
        ? readReviews(await audit.trustedRoot(...paths, 'registers/bindings.reg')).reviews
        : new Map<string, Review>();
    for (const review of removed) {
      const formal = audit.tree.nodes.get(review.tag)?.fields?.formal ?? [];
      const renamed = renamedAtBase.get(review.id) ?? review;
      if (!formal.some(({ decl, adapter }) => isReviewOf(renamed, adapter || decl))) continue;
      if (!(await faultOf(audit, review, 'removes'))) continue;
      const message = `${review.id} was removed, and not in a commit that ${review.reviewer} signed`;
      yield {
        path: review.path,
        line: 1,
        col: 1,
        message,
        remedy: 'Restore it. Only its reviewer can take a review back.',
      };
    }
  },
};

/** All of a review that has a meaning, and not where it stands. */
function wordsOf({ path: _path, line: _line, col: _col, laterNames: _names, ...review }: Review): string {
  return JSON.stringify(review);
}

async function faultOf(audit: Audit, review: Review, act: 'adds' | 'removes'): Promise<Fault | undefined> {
  const { reviewer } = review;
  const trusted = await audit.trustedRoot('registers/reviewers.reg', 'registers/keys');
  const mergeFirst = 'Run "m2 review register", and have that merged before the review.';
  if (
    !readRegister(trusted, 'reviewers').records.some(
      (each) => each.reviewer.toLowerCase() === reviewer.toLowerCase(),
    )
  )
    return [`is by ${reviewer}, who is not registered at the merge base`, mergeFirst];
  const keys = keysOf(trusted, reviewer);
  if (keys.ssh.length + keys.openpgp.length === 0)
    return [
      `is by ${reviewer}, who has no key in ${reviewerKeysPath(reviewer)} at the merge base`,
      mergeFirst,
    ];

  const commits = await commitsThat(act, audit, review);
  if (commits.length === 0)
    return ['is in no commit, as it is written now', `${reviewer} commits it: git commit -S`];
  for (const commit of commits) if (await isSignedBy(audit.root, commit, keys)) return undefined;
  return [
    `comes in the commit ${commits[0]?.slice(0, 10)}, which no key of ${reviewer} signed`,
    `${reviewer} makes that commit again, with a registered key: git commit --amend -S`,
  ];
}

function keysOf(root: string, reviewer: string) {
  try {
    return readReviewerKeys(root, reviewer);
  } catch (error) {
    if (error instanceof M2Error) return { ssh: [], openpgp: [] };
    throw error;
  }
}

/** The commits since the merge base that differ from all their parents in having the review. */
async function commitsThat(
  act: 'adds' | 'removes',
  { root, change, history }: Audit,
  review: Review,
): Promise<string[]> {
  const { git } = await history();
  const { path } = review;
  const has = async (commit: string) => {
    const text = (await filesAt(root, commit, [path])).get(path)?.toString() ?? '';
    return parseReviews(text, path).some((each) => wordsOf(each) === wordsOf(review));
  };
  const listing = await git('rev-list', '--full-history', `${change?.base}..HEAD`, '--', `:(literal)${path}`);
  const found: string[] = [];
  for (const commit of listing.split('\n').filter(Boolean)) {
    const parents = (await git('rev-parse', `${commit}^@`)).split('\n').filter(Boolean);
    const [isIn, ...wasIn] = await Promise.all([commit, ...parents].map(has));
    if (isIn === (act === 'adds') && !wasIn.includes(isIn)) found.push(commit);
  }
  return found;
}
