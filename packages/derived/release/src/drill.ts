import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { askGit, isAncestor } from '@m2/git';
import { nextReportPath, type Release, type RestoreDrill } from '@m2/records';
import { listOf } from '@m2/text';
import { stringify } from 'yaml';
import { allReleases, findRelease, taggedCommit } from './find.js';
import { dayOf, type ReleaseOptions } from './options.js';
import { type ReleaseVerification, verifyWith } from './verify.js';

export interface DrillOptions extends ReleaseOptions {
  /** Defaults to the last one that has a tag. */
  readonly release?: string | undefined;
  /** The backup: a git bundle, a mirror or a URL. Defaults to a bundle that is made of this repository. */
  readonly from?: string | undefined;
  /** The name of this machine. */
  readonly runner: string;
}

/**
 * Restores a release from a backup into an empty folder, checks every object, rebuilds it, and writes the
 * result to `reports/restore/`. A backup that cannot be read is a drill that failed, and no error.
 */
export async function drillRestore(root: string, options: DrillOptions): Promise<RestoreDrill> {
  const release = await releaseToRestore(root, options);
  mkdirSync(join(options.cacheDir, 'work'), { recursive: true });
  const folder = mkdtempSync(join(options.cacheDir, 'work', 'restore-'));
  let outcome: Pick<RestoreDrill, 'passed' | 'note'>;
  try {
    outcome = outcomeOf(await restore(root, release, folder, options), options);
  } catch (error) {
    if (!(error instanceof M2Error)) throw error;
    const message = error.message.replaceAll(`${folder}/`, '').replace(/(?<=:\/\/)[^/@\s]+@/g, '');
    outcome = { passed: false, note: `It could not be restored: ${message}` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const drill = { date: dayOf(options), release: release.release, runner: options.runner, ...outcome };
  const path = nextReportPath(root, 'reports/restore', drill.date, 'yaml');
  writeFileAtomic(join(root, path), stringify({ version: 1, ...drill }, { lineWidth: 0 }));
  return { path, ...drill };
}

async function releaseToRestore(root: string, { release: name, from }: DrillOptions): Promise<Release> {
  const release = findRelease(root, name);
  // A pending release may be waiting for just this drill.
  for (const each of name === undefined ? allReleases(root).toReversed() : [release])
    if (await taggedCommit(root, each.release)) return each;
  if (from !== undefined) return release;
  throw new M2Error('refused', `the release ${release.release} has no tag yet`, {
    remedy: 'Finish it with "m2 release cut", or get its tag: git fetch --tags',
  });
}

async function restore(root: string, wanted: Release, folder: string, options: DrillOptions) {
  const { from, signal } = options;
  const { release } = wanted;
  const backup = from === undefined ? join(folder, 'backup.bundle') : existsSync(from) ? resolve(from) : from;
  if (from === undefined)
    await askGit(root, ['bundle', 'create', '--quiet', backup, `refs/tags/${release}`], signal);

  const top = join(folder, 'restored');
  const tag = `refs/tags/${release}`;
  await askGit(folder, ['init', '--quiet', '--template=', top], signal);
  await askGit(top, ['fetch', '--quiet', '--no-tags', '--', backup, `${tag}:${tag}`], signal);
  await askGit(top, ['fsck', '--full', '--no-progress', '--no-dangling'], signal);
  await askGit(top, ['reset', '--quiet', '--hard', tag], signal);

  const restored = join(top, await askGit(root, ['rev-parse', '--show-prefix']));
  const { commit, artefacts } = findRelease(restored, release);
  const isSame = commit === wanted.commit && JSON.stringify(artefacts) === JSON.stringify(wanted.artefacts);
  if (!isSame || !(await isAncestor(top, commit, 'HEAD')))
    throw new M2Error('refused', `the backup has another release ${release} than this tree`);
  return verifyWith(restored, root, { ...options, release });
}

function outcomeOf({ passed, checks }: ReleaseVerification, { from }: DrillOptions) {
  const named = (wanted: string) => checks.filter(({ state }) => state === wanted);
  const sentences = [
    `Restored from ${from === undefined ? 'a new bundle of the repository' : 'a backup'}.`,
    ...named('fails').map(({ name, details }) => `The check "${name}" fails: ${details[0]}.`),
    ...(passed ? [`These hold: ${listOf(named('holds').map(({ name }) => name))}.`] : []),
    ...(named('unchecked').length > 0
      ? [`Not checked: ${listOf(named('unchecked').map(({ name }) => name))}.`]
      : []),
  ];
  return { passed, note: sentences.join(' ') };
}
