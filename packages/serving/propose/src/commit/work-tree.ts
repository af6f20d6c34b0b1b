import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { isTree } from '@m2/tree';
import { git, tryGit } from '../git.js';
import { createTurns } from '../turns.js';
import { lendUntracked } from './lend.js';

export interface WorkTree {
  /** The top of the repository's files, and the root of the tree among them. */
  readonly top: string;
  readonly root: string;
  /** A folder beside it, which goes when it does. */
  readonly scratch: string;
}

/** One at a time: git can trip over a work tree that is half made, and a gate keeps a core busy. */
const inTurn = createTurns();

/** Checks out `base` in a temporary folder for as long as `work` takes. */
export function withWorkTree<Result>(
  clone: string,
  base: string,
  signal: AbortSignal | undefined,
  work: (workTree: WorkTree) => Promise<Result>,
): Promise<Result> {
  return inTurn(resolve(clone), signal, async () => {
    const prefix = await git(clone, ['rev-parse', '--show-prefix']);
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'm2-propose-')));
    const top = join(scratch, 'proposal');
    const root = resolve(top, prefix);
    try {
      await git(clone, ['worktree', 'add', '--quiet', '--detach', top, base], signal);
      if (!isTree(root)) {
        throw new M2Error('unavailable', `the commit ${base.slice(0, 12)} does not hold the tree`, {
          remedy: 'Commit the tree first.',
        });
      }
      lendUntracked(clone, root);
      return await work({ top, root, scratch });
    } finally {
      await tryGit(clone, ['worktree', 'remove', '--force', '--force', top]);
      await rm(scratch, { recursive: true, force: true });
    }
  });
}
