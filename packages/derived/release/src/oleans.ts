import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, walkFiles, writeFileAtomic } from '@m2/files';
import { hashOf } from '@m2/hash';
import { type LeanOptions, openLean, partsOfModule } from '@m2/lean';
import { releasePaths } from '@m2/records';
import { compareBytes } from '@m2/text';

/** The hash of each compiled module, by its path. */
export type Oleans = ReadonlyMap<string, string>;

const HEAD = '# m2 oleans 1: hash file\n';
const MAX_BYTES = 64 << 20;

/** Of the project's own modules, as m2 compiles them. With a `folder`, they are also written there. */
export async function hashOleans(options: LeanOptions, folder?: string): Promise<Oleans> {
  const lean = await openLean(options);
  const oleans = new Map<string, string>();
  for (const name of lean.modules()) {
    const bytes = (await lean.compileModule(name)).readCompiled?.();
    if (!bytes) continue;
    const file = `${partsOfModule(name).join('/')}.olean`;
    oleans.set(file, hashOf(bytes));
    if (folder !== undefined) writeFileAtomic(join(folder, file), bytes);
  }
  return oleans;
}

export function oleansIn(folder: string): Oleans {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new M2Error('invalid', `${folder} is not a folder`);
  const files = walkFiles(folder, '.').files.filter((file) => file.endsWith('.olean'));
  return new Map(files.map((file) => [file, hashOf(readFileSync(join(folder, file)))]));
}

export function formatOleans(oleans: Oleans): string {
  const files = [...oleans.keys()].sort(compareBytes);
  return HEAD + files.map((file) => `${oleans.get(file)} ${file}\n`).join('');
}

/** What is absent or damaged shows in the hash of the list, which the manifest has. */
export function readOleans(root: string, release: string): Oleans {
  const text = readTextIfPresent(root, releasePaths(release).oleans, MAX_BYTES) ?? '';
  return new Map(
    Array.from(text.matchAll(/^(blake3:\w+) (.+)$/gm), ([, hash = '', file = '']) => [file, hash]),
  );
}

export function differingFiles(left: Oleans, right: Oleans): string[] {
  const files = new Set([...left.keys(), ...right.keys()]);
  return [...files].filter((file) => left.get(file) !== right.get(file)).sort(compareBytes);
}
