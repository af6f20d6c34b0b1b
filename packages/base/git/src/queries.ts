import { M2Error } from '@m2/diagnostics';
import { compareBytes, quote } from '@m2/text';
import { git } from './run.js';
import { commitNamed } from './state.js';

/** Tried in this order when no base is named. */
const DEFAULT_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'HEAD'];

/** The full hash of HEAD, or undefined with no git, no repository or no commit yet. */
export async function headCommit(folder: string): Promise<string | undefined> {
  try {
    return await commitNamed(folder, 'HEAD');
  } catch (error) {
    if (error instanceof M2Error) return undefined;
    throw error;
  }
}

/**
 * The files under `folder`, relative to it, that differ from the merge base with `base`: committed,
 * uncommitted, untracked and deleted ones. Before the first commit, that is every file.
 */
export async function changedFiles(
  folder: string,
  { base, signal }: { readonly base?: string | undefined; readonly signal?: AbortSignal | undefined } = {},
): Promise<string[]> {
  const list = async (...args: string[]) => {
    const result = await git(folder, args, signal);
    if (result.ok) return result.output.split('\0').filter(Boolean);
    const remedy = result.error.includes('not a git repository')
      ? 'Start one, and commit what is there: git init && git add --all && git commit'
      : undefined;
    throw new M2Error('unavailable', `git cannot tell what changed: ${result.error.split('\n')[0]}`, {
      remedy,
    });
  };
  const listTracked = async () => {
    const start = await mergeBase(folder, base);
    return start
      ? list('diff', '-z', '--name-only', '--no-renames', '--no-ext-diff', '--relative', start, '--')
      : list('ls-files', '-z');
  };
  // Both look at every file, so they run at once. Outside a repository, the first has the better error.
  const listings = [list('ls-files', '-z', '--others', '--exclude-standard'), listTracked()] as const;
  await Promise.allSettled(listings);
  const [untracked, tracked] = [await listings[0], await listings[1]];
  return [...new Set([...tracked, ...untracked])].sort(compareBytes);
}

/** The files at or under `path` that git tracks. None with no git, or outside a repository. */
export async function trackedFiles(folder: string, path: string): Promise<string[]> {
  if ((await headCommit(folder)) === undefined) return [];
  const result = await git(folder, ['ls-files', '-z', '--', `:(literal,icase)${path}`]);
  if (result.ok) return result.output.split('\0').filter(Boolean);
  throw new M2Error('unavailable', `git cannot list its files: ${result.error.split('\n')[0]}`);
}

/** The last commit that HEAD shares with `base`, by default the main branch. Undefined before the first commit. */
export async function mergeBase(folder: string, base: string | undefined): Promise<string | undefined> {
  for (const name of base === undefined ? DEFAULT_BASES : [base]) {
    // A gate asks several times about a full hash, which needs looking up only if it gives no answer.
    const isHash = /^[0-9a-f]{40}$/.test(name);
    const commit = isHash ? name : await commitNamed(folder, name);
    if (!commit) continue;
    const result = await git(folder, ['merge-base', 'HEAD', commit]);
    if (result.ok) return result.output;
    if (isHash && !(await commitNamed(folder, name))) continue;
    const remedy = 'In a shallow clone, fetch the history first: git fetch --unshallow';
    throw new M2Error('unavailable', `HEAD and ${name} have no commit in common`, { remedy });
  }
  if (base === undefined) return undefined;
  throw new M2Error('invalid', `git knows no commit ${quote(base)}`, {
    remedy: 'Fetch it, or name another base.',
  });
}
