import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { askGit, filesAt } from './history.js';
import { git } from './run.js';

/** Lends `use` a temporary folder with the files at or under `paths`, as a commit has them. */
export async function withFilesAt<Result>(
  folder: string,
  commit: string,
  paths: readonly string[],
  use: (copy: string) => Result | Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const files = await filesAt(folder, commit, paths, signal);
  const copy = mkdtempSync(join(tmpdir(), 'm2-commit-'));
  try {
    for (const [path, bytes] of files) {
      // Git never makes such a path, but a commit that was put together by hand can hold one.
      if (path.split('/').includes('..')) continue;
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      writeFileSync(join(copy, path), bytes);
    }
    return await use(copy);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/**
 * Lends `use` a work tree of a commit, on no branch, in a new folder under `under`. It is given the place of
 * `folder` there, and an empty folder outside it. Commits that it makes stay in the repository.
 */
export async function withWorkTree<Result>(
  folder: string,
  commit: string,
  { under, signal }: { readonly under: string; readonly signal?: AbortSignal | undefined },
  use: (copy: string, scratch: string) => Promise<Result>,
): Promise<Result> {
  const prefix = await askGit(folder, ['rev-parse', '--show-prefix'], signal);
  mkdirSync(under, { recursive: true });
  const wrapper = realpathSync(mkdtempSync(join(under, 'm2-')));
  const [top, scratch] = [join(wrapper, 'tree'), join(wrapper, 'scratch')];
  try {
    mkdirSync(scratch);
    await askGit(folder, ['worktree', 'add', '--quiet', '--detach', '--no-checkout', top, commit], signal);
    // Unlike a checkout, this runs no hook.
    await askGit(top, ['read-tree', '--reset', '-u', '--no-sparse-checkout', 'HEAD'], signal);
    return await use(join(top, prefix), scratch);
  } finally {
    rmSync(wrapper, { recursive: true, force: true });
    await git(folder, ['worktree', 'remove', '--force', '--force', top]);
  }
}
