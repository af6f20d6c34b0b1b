import type { Problem } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import { commitNamed, withFilesAt } from '@m2/git';
import { type Release, readReleases, releasePaths } from '@m2/records';
import type { Audit } from '../../rule.js';

export const RELEASES = 'manifests/releases/';

/** The last release, or in the gate those whose files the change touches. */
export function releasesInScope({ root, change }: Audit): Release[] {
  const { releases } = readReleases(root);
  if (!change) return releases.slice(-1);
  return releases.filter(({ release }) => change.touches(...Object.values(releasePaths(release))));
}

export function hasReleases(audit: Audit): boolean {
  return releasesInScope(audit).length > 0;
}

/** A finding on one file of a release, which a change to any of them may have caused. */
export function atRelease(path: string, line = 1): Pick<Problem, 'path' | 'line' | 'col' | 'involves'> {
  return { path, line, col: 1, involves: [RELEASES] };
}

/** Undefined if the whole history is here, and the commit of the release is not in it. */
export async function readAtCommit<Result>(
  audit: Audit,
  { commit }: Release,
  paths: readonly string[],
  read: (copy: string) => Result | Promise<Result>,
): Promise<{ value: Result } | undefined> {
  if (await commitNamed(audit.root, commit))
    return { value: await withFilesAt(audit.root, commit, paths, read) };
  await audit.history();
  return undefined;
}

/** A file that cannot be read is a finding of the rule that wanted it. */
export function orProblem<Value>(path: string, read: () => Value): { value: Value } | { problem: Problem } {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof M2Error)) throw error;
    const [, line = '1', message = error.message] = /^\S+?:(\d+)(?::\d+)?: (.*)$/s.exec(error.message) ?? [];
    return {
      problem: { ...atRelease(path, Number(line)), message, remedy: error.remedy ?? 'Restore it from git.' },
    };
  }
}
