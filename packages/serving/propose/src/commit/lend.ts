import { copyFileSync, existsSync, linkSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { recordsPath, sourcesWithRecords } from '@m2/records';

/** Gives another checkout of a tree what the gate needs, and git does not hold. */
export function lendUntracked(tree: string, checkout: string): void {
  lendDependencies(tree, checkout);
  lendRecords(tree, checkout);
}

/** A library such as Mathlib is only read, and only if it is at the commit that the checkout pins. */
function lendDependencies(tree: string, checkout: string): void {
  for (const project of ['lean', '.']) {
    const [packages, lake] = [resolve(tree, project, '.lake/packages'), join(checkout, project, '.lake')];
    if (!existsSync(packages) || !existsSync(join(checkout, project)) || existsSync(lake)) continue;
    makeIgnored(lake);
    symlinkSync(packages, join(lake, 'packages'));
  }
}

/** An import replaces a file of records and never edits one, so a hard link is safe. */
function lendRecords(tree: string, checkout: string): void {
  if (existsSync(join(checkout, 'build'))) return;
  makeIgnored(join(checkout, 'build'));
  mkdirSync(join(checkout, 'build/records'));
  for (const path of sourcesWithRecords(tree).map(recordsPath)) {
    try {
      linkSync(join(tree, path), join(checkout, path));
    } catch {
      copyFileSync(join(tree, path), join(checkout, path));
    }
  }
}

function makeIgnored(folder: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, '.gitignore'), '*\n');
}
