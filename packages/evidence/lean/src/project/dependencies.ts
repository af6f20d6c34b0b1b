import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { headCommit, trackedFiles } from '@m2/git';
import { isTable, isText, listOf, MAX_CONFIG_BYTES } from './lakefile.js';

export interface Dependency {
  readonly name: string;
  readonly folder: string;
  /** Set for a git dependency that is built. Only such a one is trusted; the others are compiled as submissions. */
  readonly pinned?: { readonly commit: string; readonly compiled: string };
}

const MANIFEST = 'lake-manifest.json';
const PACKAGES = '.lake/packages';
const FETCH = 'In the project, run: lake build (with Mathlib, first: lake exe cache get)';

export async function dependenciesOf(project: string): Promise<Dependency[]> {
  const packages = listOf(manifestOf(project).packages, isTable);
  if (packages.some(({ type }) => type === 'git')) {
    await requireUntracked(project);
    // A worker and a release borrow this folder from another checkout, by a link.
    const fetched = join(project, PACKAGES);
    if (existsSync(fetched) && realpathSync(fetched) !== join(realpathSync(project), PACKAGES))
      await requireUntracked(realpathSync(fetched), '.');
  }
  return Promise.all(
    packages.map(async ({ type, name, dir, rev, subDir }) => {
      const plainName = String(name).replace(/[«»]/g, '');
      if (type === 'path' && isText(dir)) return { name: plainName, folder: resolve(project, dir) };
      const steps = [plainName, ...(isText(subDir) ? [subDir] : [])];
      if (type !== 'git' || !isText(rev) || steps.join('/').split('/').includes('..')) {
        throw new M2Error(
          'unavailable',
          `${join(project, MANIFEST)}: the entry for ${plainName} cannot be used`,
        );
      }
      await requireCommit(join(project, PACKAGES, plainName), plainName, rev);
      const folder = join(project, PACKAGES, ...steps);
      const compiled = join(folder, '.lake/build/lib/lean');
      return { name: plainName, folder, ...(existsSync(compiled) && { pinned: { commit: rev, compiled } }) };
    }),
  );
}

function manifestOf(project: string) {
  try {
    const manifest: unknown = JSON.parse(readTextIfPresent(project, MANIFEST, MAX_CONFIG_BYTES) ?? '{}');
    return isTable(manifest) ? manifest : {};
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new M2Error('unavailable', `${join(project, MANIFEST)}: ${cause.message}`, {
      remedy: 'Run: lake update',
    });
  }
}

/** A commit could otherwise bring its own "library", or replace a compiled file of the real one. */
export async function requireUntracked(folder: string, path = '.lake'): Promise<void> {
  const [tracked] = await trackedFiles(folder, path);
  if (tracked === undefined) return;
  throw new M2Error(
    'unavailable',
    `git tracks ${join(folder, tracked)}, so the dependencies cannot be trusted`,
    {
      remedy: 'Remove .lake from git and from the disk, and fetch the dependencies again.',
    },
  );
}

async function requireCommit(checkout: string, name: string, commit: string) {
  const head = join(checkout, '.git/HEAD');
  if (!existsSync(head))
    throw new M2Error('unavailable', `the dependency ${name} is not fetched`, { remedy: FETCH });
  if (readFileSync(head, 'latin1').trim() === commit || (await headCommit(checkout)) === commit) return;
  throw new M2Error('unavailable', `the dependency ${name} is not at its pinned commit ${commit}`, {
    remedy: FETCH,
  });
}
