import type { Problem } from '@m2/check';
import {
  changedCounts,
  type Release,
  readReleaseLevels,
  readReleaseNotes,
  readReleases,
  releaseCountsOf,
  releasePaths,
} from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { atRelease, hasReleases, orProblem, releasesInScope } from './scope.js';

export const explainedCounts: AuditRule = {
  id: 'R03',
  severity: 'hard',
  summary: 'The notes of a release give each count that changed, with its cause',
  explanation: `The table under "Counts" must have a row for each count that differs from the release before, with the numbers of the two manifests and a cause, and no other row. The first release counts from 0. The manifest's counts must also be those of the release's \`.levels\` file.`,
  appliesTo: hasReleases,
  *checkInputs(audit) {
    const { releases } = readReleases(audit.root);
    for (const release of releasesInScope(audit)) {
      const before = releases[releases.findIndex((each) => each.release === release.release) - 1];
      yield* faultsOfLevels(audit.root, release);
      yield* faultsOfNotes(audit.root, release, before);
    }
  },
};

function* faultsOfLevels(root: string, { release, counts }: Release): Iterable<Problem> {
  const { levels, manifest } = releasePaths(release);
  const read = orProblem(levels, () => [...readReleaseLevels(root, release).values()]);
  if ('problem' in read) return yield read.problem;
  const listed = releaseCountsOf(read.value);
  const by_kind = read.value.every(({ kind }) => kind) ? listed.by_kind : counts.by_kind;
  for (const { count, before, after } of changedCounts(counts, { ...listed, by_kind })) {
    const message = `${count} is ${before} here, and ${after} in ${levels}`;
    yield { ...atRelease(manifest), message, remedy: 'Restore both from git.' };
  }
}

function* faultsOfNotes(
  root: string,
  { release, counts }: Release,
  earlier: Release | undefined,
): Iterable<Problem> {
  const { notes } = releasePaths(release);
  const remedy = `Run: m2 release notes ${release}`;
  const read = orProblem(notes, () => readReleaseNotes(root, release)?.counts);
  if ('problem' in read) return yield read.problem;
  if (!read.value) return yield { ...atRelease(notes), message: 'the release has no notes', remedy };
  const changed = changedCounts(earlier?.counts, counts);
  for (const { count, before, after } of changed) {
    if (!read.value.some((row) => row.count === count))
      yield {
        ...atRelease(notes),
        message: `${count} went from ${before} to ${after}, and has no row`,
        remedy,
      };
  }
  for (const row of read.value) {
    const [place, real] = [atRelease(notes, row.line), changed.find(({ count }) => count === row.count)];
    if (!real) yield { ...place, message: `${row.count} has not changed`, remedy };
    else if (
      row.before !== real.before ||
      row.after !== real.after ||
      row.change !== real.after - real.before
    )
      yield {
        ...place,
        message: `${row.count} went from ${real.before} to ${real.after}, and its row says otherwise`,
        remedy,
      };
    else if (row.cause === '')
      yield { ...place, message: `the change of ${row.count} has no cause`, remedy: 'Write one.' };
  }
}
