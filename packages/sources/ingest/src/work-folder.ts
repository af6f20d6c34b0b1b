import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { takeLock } from '@m2/db';

/**
 * An empty folder from which files can be renamed into the tree. Imports of one tree take turns, since all of
 * them write `manifests/sources.yaml`.
 */
export async function withWorkFolder<Result>(
  root: string,
  work: (folder: string) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const unlock = await takeLock(join(root, 'build/.ingest.lock'), {
    waitMs: Number.POSITIVE_INFINITY,
    signal,
  });
  const folder = join(root, 'build/.ingest');
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
    unlock?.();
  }
}
