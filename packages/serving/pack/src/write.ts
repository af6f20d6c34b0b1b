import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { walkFiles, writeFileAtomic } from '@m2/files';
import { compareBytes } from '@m2/text';
import type { Files } from './edition/edition.js';
import { ASSETS } from './formats/html.js';
import { formatLock, type Lock, lockPath } from './volume/lock.js';

export const editionFolder = (id: string) => `build/volumes/${id}`;

/** Whatever else lies in the folder goes: an old PDF may hold text that has since been withdrawn. */
export function writeEdition(
  root: string,
  folder: string,
  formats: readonly Files[],
  lock: Lock | undefined,
  assets: string | undefined,
): string[] {
  const inFolder = [...formats, assetsIn(assets)].flatMap((files) => [...files]);
  const files = new Map(inFolder.map(([path, content]) => [`${folder}/${path}`, content]));
  const old = walkFiles(root, folder);
  if (old.skipped.length > 0) {
    const findings = old.skipped.map((problem) => ({ ...problem, rule: 'PC9' }));
    throw new M2Error('refused', `${folder} cannot be replaced`, { findings });
  }
  if (lock) files.set(lockPath(lock.volume), formatLock(lock));
  for (const path of old.files) if (!files.has(path)) rmSync(join(root, path));
  for (const [path, content] of files) writeFileAtomic(join(root, path), content);
  return [...files.keys()].sort(compareBytes);
}

function assetsIn(folder: string | undefined): Files {
  if (folder === undefined) return new Map();
  const paths = walkFiles(folder, '.').files.filter((path) => !path.endsWith('.js'));
  return new Map(paths.map((path) => [ASSETS + path, readFileSync(join(folder, path))]));
}
