import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { takeLock } from '@m2/db';
import { writeFileAtomic } from '@m2/files';
import { type InventoryRow, rowPath } from '@m2/records';
import { shardOf } from '@m2/tag';
import { normalizeText } from '@m2/text';

/** Whatever writes rows takes turns. */
export async function withInventory<Result>(
  root: string,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const unlock = await takeLock(join(root, 'build/.inventory.lock'), {
    waitMs: Number.POSITIVE_INFINITY,
    signal,
  });
  try {
    return await work();
  } finally {
    unlock?.();
  }
}

/** Returns whether the file had to change. */
export function writeIfChanged(root: string, path: string, text: string): boolean {
  if (textOf(root, path) === text) return false;
  writeFileAtomic(join(root, path), text);
  return true;
}

/** Writes all the rows of one file, and then registers those that are new. Returns whether the rows changed. */
export function writeShard(root: string, rows: readonly InventoryRow[]): boolean {
  const sorted = rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const first = sorted[0]?.id;
  if (!first) return false;
  const isChanged = writeIfChanged(
    root,
    rowPath(first),
    sorted.map((row) => `${JSON.stringify(row)}\n`).join(''),
  );
  const path = `registers/inventory/${shardOf(first)}.reg`;
  const register = textOf(root, path)?.replace(/(?<=[^\n])$/, '\n') ?? '# id\n';
  const known = new Set(register.match(/^\w{10}\b/gm));
  const added = sorted.filter(({ id }) => !known.has(id)).map(({ id }) => `${id}\n`);
  if (added.length > 0) writeFileAtomic(join(root, path), register + added.join(''));
  return isChanged;
}

function textOf(root: string, path: string): string | undefined {
  const file = join(root, path);
  return existsSync(file) ? normalizeText(readFileSync(file, 'utf8')) : undefined;
}
