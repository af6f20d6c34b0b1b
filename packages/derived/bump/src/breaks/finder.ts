import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findToolchain, type LeanOptions } from '@m2/lean';
import { withScratchFolder } from '@m2/sandbox';
import { compareBytes } from '@m2/text';
import { hasModule, importsOf } from '../lake/imports.js';
import { folderOf, isGit, readManifest } from '../lake/manifest.js';
import { COMPILED } from '../lake/provide.js';
import { runTool } from '../lake/run.js';
import { FINDER_SCRIPT } from './finder-script.js';
import type { Declaration } from './types.js';

export interface Setting extends LeanOptions {
  readonly project: string;
  /** Libraries to look in even if the project does not import them, such as `mathlib`. */
  readonly libraries: readonly string[];
  readonly kernels?: readonly string[] | undefined;
}

export interface Wanted extends Pick<Declaration, 'decl' | 'explicit' | 'constants'> {
  /** Whether declarations that only resemble it are wanted too. */
  readonly near: boolean;
}

interface Hit {
  readonly name: string;
  /** The wanted ones whose types have just the same constants. */
  readonly same: readonly number[];
  readonly scores: readonly (readonly [place: number, score: number])[];
  readonly type: string;
}

const MARK = '@m2 ';
const MOST_NEAR = 8;

/**
 * For each wanted declaration, the library's that may have its type hash, and then the nearest others. Hashes
 * come only from a replay, which all of Mathlib is too large for, so this narrows the field first.
 */
export async function findLookalikes(wanted: readonly Wanted[], setting: Setting): Promise<string[][]> {
  if (wanted.length === 0) return [];
  const found = wanted.map(() => ({ alike: [] as string[], near: [] as { name: string; score: number }[] }));
  const outlines = wanted.map((each) => outlineOf(each.explicit, each));
  for (const { name, same, scores, type } of await scan(wanted, setting)) {
    for (const place of same) {
      const each = wanted[place];
      if (each?.explicit && outlineOf(type, each) === outlines[place]) found[place]?.alike.push(name);
    }
    for (const [place, score] of scores)
      found[place]?.near.push({ name, score: score + 50 * likeness(name, wanted[place]?.decl ?? '') });
  }
  return found.map(({ alike, near }, place) => {
    const rankOf = (name: string) => likeness(name, wanted[place]?.decl ?? '');
    alike.sort((left, right) => rankOf(right) - rankOf(left) || compareBytes(left, right));
    const best = near.sort((left, right) => right.score - left.score || compareBytes(left.name, right.name));
    return [...new Set([...alike, ...best.slice(0, MOST_NEAR).map(({ name }) => name)])];
  });
}

async function scan(wanted: readonly Wanted[], setting: Setting): Promise<Hit[]> {
  const { project, libraries, onProgress } = setting;
  const dependencies = readManifest(project).packages.filter(isGit);
  const leanPath = dependencies.map((entry) => join(project, folderOf(entry), COMPILED)).filter(existsSync);
  const compiled = [...leanPath, join(findToolchain(setting, project).root, 'lib/lean')];
  const roots = libraries
    .map((name) => name.slice(0, 1).toUpperCase() + name.slice(1))
    .filter((name) => name !== 'Lean');
  const imports = [...new Set(['Init', ...importsOf(project), ...roots])].filter((name) =>
    hasModule(compiled, name, 'olean'),
  );
  const request = {
    imports,
    wanted: wanted.map(({ decl, constants, near }) => ({ name: decl, constants, near })),
  };
  onProgress?.('Searching the library', 'brief');
  const output = await withScratchFolder((folder) => {
    const script = join(folder, 'Finder.lean');
    writeFileSync(script, FINDER_SCRIPT);
    const job = { leanPath, readable: [script], stdin: `${JSON.stringify(request)}\n` };
    return runTool(['lean', '--run', script], { ...job, failure: 'the library cannot be searched' }, setting);
  });
  return output
    .split('\n')
    .flatMap((line) => (line.startsWith(MARK) ? JSON.parse(line.slice(MARK.length)) : []));
}

/** The constants of a printed type in their order, which no name of a variable or a universe affects. */
function outlineOf(explicit: string, { constants }: Wanted): string {
  const known = new Set(constants);
  const words = explicit.split(/[\s()[\]{}⦃⦄,@]+/).map((word) => word.replace(/^_root_\.|\.$/g, ''));
  return words.filter((word) => known.has(word)).join(' ');
}

/** The share of words that two names have in common. */
function likeness(left: string, right: string): number {
  const [one, other] = [new Set(left.split(/[._]/)), new Set(right.split(/[._]/))];
  return [...one].filter((word) => other.has(word)).length / new Set([...one, ...other]).size;
}
