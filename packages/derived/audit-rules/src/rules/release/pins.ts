import {
  faultsOfPins,
  LAKE_PIN_PATHS,
  librariesOfRelease,
  pinDifferences,
  readBumpRecords,
  readLakePins,
  releasePaths,
} from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { atRelease, hasReleases, orProblem, readAtCommit, releasesInScope } from './scope.js';

export const firmPins: AuditRule = {
  id: 'R05',
  severity: 'hard',
  summary: 'A release pins a stable Lean and full commits, as its Lake project does, and follows no red bump',
  explanation: `The manifest must pin the toolchain and the git dependencies of the Lake project at its commit, and a tree with no project pins none. The toolchain must be no release candidate or nightly, and each commit must be written in full. Where \`reports/bump/\` has a bump to one of those commits, the last such report must be green.`,
  appliesTo: hasReleases,
  async *checkInputs(audit) {
    const { bumps, findings } = readBumpRecords(audit.root);
    yield* findings;
    for (const release of releasesInScope(audit)) {
      const path = releasePaths(release.release).manifest;
      const libraries = librariesOfRelease(release);
      for (const [name, commit] of Object.entries(libraries)) {
        const bump = bumps.findLast(({ dependency, to }) => dependency === name && to === commit);
        const message = `${release.release} pins ${name} to the commit of this bump, which is not green`;
        if (bump?.green === false)
          yield { ...atRelease(bump.path), message, remedy: 'Mend it, and run: m2 bump --recheck' };
      }
      // R01 reports a commit that is missing.
      const read = (
        await readAtCommit(audit, release, LAKE_PIN_PATHS, (copy) =>
          orProblem(path, () => readLakePins(copy)),
        )
      )?.value;
      if (!read || 'problem' in read) {
        if (read) yield read.problem;
        continue;
      }
      const loose = read.value ? faultsOfPins({ lean: release.toolchain.lean, libraries }) : [];
      for (const message of [...loose, ...pinDifferences(release, read.value)])
        yield {
          ...atRelease(path),
          message,
          remedy: 'Correct the pins of the project, and run: m2 release cut --restart',
        };
    }
  },
};
