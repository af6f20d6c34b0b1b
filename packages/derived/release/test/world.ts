import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { cutRelease } from '../src/index.js';

export function optionsOn(day: string, more = {}) {
  return { cacheDir: folderWith(), configDir: folderWith(), m2Version: '1.2.3', now: new Date(day), ...more };
}

export function repositoryWith(files: Record<string, string>) {
  const root = folderWith(files);
  commitAll(root);
  git(root, 'config', 'user.name', 'm2 tests');
  git(root, 'config', 'user.email', 'tests@example.org');
  git(root, 'config', 'commit.gpgsign', 'false');
  git(root, 'config', 'tag.gpgsign', 'false');
  return root;
}

/** Both runs of a cut. */
export async function release(root: string, day: string, more = {}) {
  await cutRelease(root, optionsOn(day, { summary: 'A summary.', ...more }));
  const cut = await cutRelease(root, optionsOn(day));
  if (cut.stage !== 'tagged') throw new Error(JSON.stringify([cut.checks, cut.audit.findings]));
  return cut.release;
}

export function cloneOf(root: string) {
  const clone = folderWith();
  git(clone, 'clone', root, '.');
  return clone;
}

export function textOf(root: string, path: string) {
  return readFileSync(join(root, path), 'utf8');
}

export function edit(root: string, path: string, from: string | RegExp, to: string) {
  const text = textOf(root, path);
  if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
  writeFiles(root, { [path]: text.replace(from, to) });
}
