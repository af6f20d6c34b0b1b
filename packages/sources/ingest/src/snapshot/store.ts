import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCode } from '@m2/diagnostics';
import { readChunks, walkFiles } from '@m2/files';
import { createHasher, type Hash, isHash } from '@m2/hash';

export interface StoredSnapshot {
  readonly folder: string;
  readonly files: readonly string[];
  readonly hash: Hash;
  readonly commit: string | undefined;
}

/**
 * One file has the hash of its bytes, and several that of their list. So a folder, a tar and a zip of one
 * commit are one snapshot, and stay it when a host compresses its archives anew.
 */
export function describeFolder(folder: string, commit: string | undefined): StoredSnapshot {
  const { files } = walkFiles(folder, '.');
  const [only] = files;
  if (only && files.length === 1) return { folder, files, commit, hash: hashOfFile(join(folder, only)) };
  const list = createHasher();
  for (const path of files) list.update(`${hashOfFile(join(folder, path))} ${path}\n`);
  return { folder, files, commit, hash: list.digest() };
}

/** Moves a snapshot's folder into the cache. */
export function keepSnapshot(cacheDir: string, source: string, snapshot: StoredSnapshot): StoredSnapshot {
  const folder = folderOf(cacheDir, source, snapshot.hash);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  try {
    renameSync(snapshot.folder, folder);
  } catch (error) {
    // The import of another tree has just put the same files there.
    if (systemCode(error) !== 'ENOTEMPTY') throw error;
  }
  return { ...snapshot, folder };
}

/** Undefined unless the cache has it, undamaged. */
export function cachedSnapshot(cacheDir: string, source: string, hash: string): StoredSnapshot | undefined {
  if (!isHash(hash) || !existsSync(folderOf(cacheDir, source, hash))) return undefined;
  const snapshot = describeFolder(folderOf(cacheDir, source, hash), undefined);
  return snapshot.hash === hash ? snapshot : undefined;
}

function folderOf(cacheDir: string, source: string, hash: Hash): string {
  return join(cacheDir, 'snapshots', source, hash.replace(':', '-'));
}

function hashOfFile(path: string): Hash {
  const hasher = createHasher();
  for (const chunk of readChunks(path)) hasher.update(chunk);
  return hasher.digest();
}
