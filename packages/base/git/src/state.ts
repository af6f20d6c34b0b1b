import { M2Error } from '@m2/diagnostics';
import { askGit } from './history.js';
import { git } from './run.js';

/** The commit that a name stands for. Undefined if git knows none. */
export async function commitNamed(folder: string, name: string): Promise<string | undefined> {
  const result = await git(folder, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${name}^{commit}`,
  ]);
  return result.ok ? result.output : undefined;
}

/** Whether `earlier` is `later` or in its history. Both are full hashes, or HEAD. */
export async function isAncestor(folder: string, earlier: string, later: string): Promise<boolean> {
  return (await git(folder, ['merge-base', '--is-ancestor', earlier, later])).ok;
}

/** The files under `folder`, relative to it, that are edited, staged, deleted, or new and not ignored. */
export async function uncommittedFiles(folder: string): Promise<string[]> {
  const prefix = await askGit(folder, ['rev-parse', '--show-prefix']);
  const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--', '.'];
  const entries = (await askGit(folder, args)).split('\0').filter(Boolean);
  return entries.map((entry) => entry.slice(3 + prefix.length));
}

/** Throws an `M2Error` if git could not make a commit for want of a name, so that long work is not done in vain. */
export async function requireCommitter(folder: string): Promise<void> {
  if ((await git(folder, ['var', 'GIT_COMMITTER_IDENT'])).ok) return;
  throw new M2Error('unavailable', 'git does not know who you are, and so can make no commit', {
    remedy: 'Set user.name and user.email with "git config".',
  });
}
