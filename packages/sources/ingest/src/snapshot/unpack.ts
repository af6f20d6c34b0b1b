import {
  copyFileSync,
  createWriteStream,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { M2Error, systemCode } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { askGit, headCommit } from '@m2/git';
import { quote } from '@m2/text';
import type { Adapter } from '../adapter.js';
import { openArchive } from './archives.js';

export interface Unpacking {
  /** A file, a folder or an archive. */
  readonly from: string;
  /** What messages call it. Its last part names a file that is no archive. */
  readonly name: string;
  readonly reads: Adapter['reads'];
  /** A folder that does not exist yet, and beside which another may be made. */
  readonly into: string;
  readonly signal: AbortSignal | undefined;
}

const MOST_ENTRIES = 5_000_000;

/** Copies the files that an adapter reads. Returns their commit, where that is known. */
export async function unpack(unpacking: Unpacking): Promise<string | undefined> {
  const { from, name, signal } = unpacking;
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) throw new M2Error('not_found', `${name} does not exist`);
  if (stats.isDirectory()) return copyFolder({ ...unpacking, from: realpathSync(from) });
  if (!stats.isFile()) throw new M2Error('invalid', `${name} is neither a file nor a folder`);
  try {
    return await unpackFile(unpacking);
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof M2Error)
      throw new M2Error(cause.code, `${name}: ${cause.message}`, { remedy: cause.remedy });
    if (systemCode(cause) || !(cause instanceof Error)) throw cause;
    throw new M2Error('refused', `${name} is cut short or damaged: ${cause.message}`, {
      remedy: 'Get it again.',
      cause,
    });
  }
}

async function copyFolder({ from, reads, into, signal }: Unpacking): Promise<string | undefined> {
  const copies = walkFiles(from, '.').files.flatMap((path) => {
    const target = targetOf(path, reads);
    return target ? [[path, target] as const] : [];
  });
  // A file at its full path wins over one of its name at the top.
  for (const [path, target] of copies.toSorted(([a], [b]) => Number(a === reads) - Number(b === reads))) {
    signal?.throwIfAborted();
    copyFileSync(join(from, path), placeFor(into, target));
  }
  if (!existsSync(join(from, '.git'))) return undefined;
  const commit = await headCommit(from);
  if (!commit) return undefined;
  // A file that differs from the commit is not at the lines that its links would name.
  const args = [
    '-c',
    'core.fsmonitor=false',
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
  ];
  const changed = (await askGit(from, args, signal)).split('\0').map((line) => line.slice(3));
  return changed.some((path) => path && targetOf(path, reads)) ? undefined : commit;
}

async function unpackFile({ from, name, reads, into, signal }: Unpacking): Promise<string | undefined> {
  const archive = await openArchive(from);
  // Most archives wrap all in one folder, which shows only at their end. So both readings are written.
  const inner = `${into}-inner`;
  const tops = new Set<string>();
  let count = 0;
  for await (const entry of archive.entries) {
    if (++count > MOST_ENTRIES) throw new M2Error('refused', `it has over ${MOST_ENTRIES} entries`);
    const own = posix.basename(name.replaceAll('\\', '/')).replace(/\.gz$/, '');
    const parts = partsOf(entry.path ?? (typeof reads === 'string' ? reads : own));
    if (!entry.isFile || parts.some((part) => part.startsWith('.') || part === '__MACOSX')) continue;
    if (tops.size < 2) tops.add(parts.length > 1 ? (parts[0] ?? '') : '');
    const [first, second] = [
      [into, targetOf(parts.join('/'), reads)],
      [inner, entry.path && targetOf(parts.slice(1).join('/'), reads)],
    ].flatMap(([folder = '', target]) => (target ? [placeFor(folder, target)] : []));
    if (first) await pipeline(await entry.content(), createWriteStream(first), { signal });
    if (first && second) copyFileSync(first, second);
  }
  if (tops.size === 1 && existsSync(inner)) {
    if (existsSync(into)) renameSync(into, `${into}-outer`);
    renameSync(inner, into);
  }
  return archive.commit;
}

function partsOf(path: string): string[] {
  const parts = path.split(/[\\/]/);
  if (parts.includes('..') || /^(?:[\\/]|[A-Za-z]:)|\0/.test(path))
    throw new M2Error('refused', `the path ${quote(path)} leaves its folder`, {
      remedy: 'Do not trust this archive.',
    });
  return parts.filter((part) => part !== '' && part !== '.');
}

function targetOf(written: string, reads: Adapter['reads']): string | undefined {
  const path = written.normalize('NFC');
  if (typeof reads !== 'string') return path !== '' && reads(path) ? path : undefined;
  return path === reads || path === posix.basename(reads) ? reads : undefined;
}

function placeFor(folder: string, path: string): string {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  return join(folder, path);
}
