import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { askGit, changedFiles, filesAt } from '@m2/git';
import { readNode } from '@m2/node';
import { lendUntracked } from '@m2/propose';
import { isTree } from '@m2/tree';
import type { Change } from '../role.js';

export interface WorkTree {
  readonly root: string;
  readonly scratch: string;
  /** What a write of `text` to `path` would be, against the base. */
  changeTo(path: string, text: string | undefined): Promise<Change>;
  changes(): Promise<Change[]>;
}

/**
 * Checks `base` out in `folder`, which is emptied first. It is a clone that borrows the user's objects, and no
 * work tree of theirs, so that a killed run leaves nothing in their repository.
 */
export async function openWorkTree(
  origin: string,
  base: string,
  folder: string,
  signal: AbortSignal,
): Promise<WorkTree> {
  const [top, scratch] = [join(folder, 'tree'), join(folder, 'scratch')];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  const [repository = '', prefix = ''] = (
    await askGit(origin, ['rev-parse', '--show-toplevel', '--show-prefix'], signal)
  ).split('\n');
  await askGit(
    folder,
    [
      'clone',
      '--quiet',
      '--shared',
      '--no-checkout',
      '--config',
      'core.autocrlf=false',
      '--',
      repository,
      top,
    ],
    signal,
  );
  await askGit(top, ['checkout', '--quiet', '--detach', base], signal);
  const root = join(top, prefix);
  if (!isTree(root))
    throw new M2Error('refused', `the commit ${base.slice(0, 12)} does not hold the tree`, {
      remedy: 'Commit the tree first.',
    });
  lendUntracked(origin, root);

  const olds = new Map<string, string | undefined>();
  async function changesTo(texts: readonly (readonly [string, string | undefined])[]): Promise<Change[]> {
    const unread = texts.map(([path]) => path).filter((path) => !olds.has(path));
    const found = await filesAt(root, base, unread, signal);
    for (const path of unread) olds.set(path, found.get(path)?.toString());
    return texts.map(([path, text]) => {
      const old = olds.get(path);
      const [before, after] = [old, text].map((each) =>
        path.startsWith('nodes/') && each !== undefined ? readNode(each, { path }).node : undefined,
      );
      return { path, old, text, before, after };
    });
  }
  return {
    root,
    scratch,
    changeTo: async (path, text) => (await changesTo([[path, text]]))[0] as Change,
    async changes() {
      const paths = await changedFiles(root, { base, signal });
      return changesTo(
        paths.map((path) => [
          path,
          existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined,
        ]),
      );
    },
  };
}

/** Why a path is not a plain one within the tree. Hidden files and `build/` are not part of it. */
export function whyOutside(root: string, path: string): string | undefined {
  const steps = path.split('/');
  if (
    path.length > 500 ||
    /[\p{C}\\:]/u.test(path) ||
    steps.some((step) => step === '' || step.length > 100 || step.startsWith('.'))
  )
    return 'it is not a plain path from the root of the tree';
  if (steps[0]?.toLowerCase() === 'build') return 'build/ is derived, and is read through the other tools';
  for (let depth = 1; depth <= steps.length; depth++) {
    const stats = lstatSync(join(root, ...steps.slice(0, depth)), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return 'it leads through a symbolic link';
    if (stats?.isFile() && depth < steps.length) return 'it leads through a file';
    if (!stats) break;
  }
  return undefined;
}
