import { didYouMean, M2Error } from '@m2/diagnostics';
import { commitNamed } from '@m2/git';
import { isReleaseName, type Release, readReleases, releasePaths } from '@m2/records';
import { quote } from '@m2/text';

/** Oldest first. One that cannot be read is refused, since the release before another must be known. */
export function allReleases(root: string): Release[] {
  const { releases, findings } = readReleases(root);
  if (findings.length === 0) return releases;
  throw new M2Error('refused', 'the manifest of a release cannot be read', { findings });
}

/** A release by its name or its URI, and with neither the last one. */
export function findRelease(root: string, reference?: string): Release {
  const { releases, findings } = readReleases(root);
  const name = reference === undefined ? undefined : checkedName(reference.replace(/^m2:\/\/release\//, ''));
  const own = findings.filter(({ path }) => name === undefined || path === releasePaths(name).manifest);
  if (own.length > 0)
    throw new M2Error('refused', 'the manifest of a release cannot be read', { findings: own });
  const found = releases.findLast(({ release }) => name === undefined || release === name);
  if (found) return found;
  const names = releases.map(({ release }) => release);
  if (name === undefined || names.length === 0)
    throw new M2Error('not_found', 'the tree has no release', { remedy: 'Make one: m2 release cut' });
  const remedy = didYouMean(name, names) ?? `The last one is ${names.at(-1)}.`;
  throw new M2Error('not_found', `the tree has no release ${name}`, { remedy });
}

export function checkedName(name: string): string {
  if (isReleaseName(name)) return name;
  throw new M2Error('invalid', `${quote(name)} is not the name of a release`, {
    remedy: 'Write YYYY.MM, or YYYY.MM.N for a patch release.',
  });
}

/** The commit that the tag of a release is on, if it has been made. */
export function taggedCommit(root: string, name: string): Promise<string | undefined> {
  return commitNamed(root, `refs/tags/${name}`);
}

export async function requireCommit(root: string, { release, commit }: Release): Promise<string> {
  if (await commitNamed(root, commit)) return commit;
  throw new M2Error('unavailable', `git does not have ${commit}, the commit of the release ${release}`, {
    remedy: 'In a shallow clone, run: git fetch --unshallow --tags',
  });
}
