import { join, posix } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';

/** An entry of `lake-manifest.json`. It keeps the keys that m2 does not read. */
interface Common {
  readonly name: string;
  readonly inherited?: boolean;
  readonly manifestFile?: string | null;
}

export interface GitEntry extends Common {
  readonly type: 'git';
  readonly url: string;
  readonly rev: string;
  readonly inputRev?: string | null;
  readonly subDir?: string | null;
  readonly configFile?: string;
}

export type Entry = GitEntry | (Common & { readonly type: 'path'; readonly dir: string });

export interface LakeManifest {
  readonly packages: readonly Entry[];
}

export const MANIFEST = 'lake-manifest.json';
export const PACKAGES = '.lake/packages';
export const MAX_CONFIG_BYTES = 1 << 20;

/** One that is absent has no packages. */
export function readManifest(folder: string, file = MANIFEST): LakeManifest {
  const refuse = (cause: string) =>
    new M2Error('refused', `${file}: ${cause}`, { remedy: 'Restore it from git, or run: lake update' });
  let manifest: Partial<LakeManifest> | null;
  try {
    manifest = JSON.parse(readTextIfPresent(folder, file, MAX_CONFIG_BYTES) ?? '{}');
  } catch (error) {
    throw error instanceof SyntaxError ? refuse(error.message) : error;
  }
  const packages: readonly Entry[] = manifest?.packages ?? [];
  if (!Array.isArray(packages)) throw refuse('"packages" is not a list');
  const faulty = packages.findIndex((entry) => !isUsable(entry));
  if (faulty >= 0)
    throw refuse(`package ${faulty + 1} lacks a plain name, a folder, or a URL and a full commit`);
  return { ...manifest, packages };
}

/** Laid out as Lake does it, so that a diff shows only the pins. */
export function writeManifest(folder: string, manifest: LakeManifest): void {
  const objectOf = (fields: object, indent: string, textOf: (key: string, value: unknown) => string) =>
    `{${Object.entries(fields)
      .map(([key, value]) => `${JSON.stringify(key)}:${textOf(key, value)}`)
      .join(`,\n${indent}`)}}`;
  const plain = (_key: string, value: unknown) => ` ${JSON.stringify(value)}`;
  const packages = `\n [${manifest.packages.map((entry) => objectOf(entry, '   ', plain)).join(',\n  ')}]`;
  const text = objectOf(manifest, ' ', (key, value) => (key === 'packages' ? packages : plain(key, value)));
  writeFileAtomic(join(folder, MANIFEST), `${text}\n`);
}

export function isGit(entry: Entry): entry is GitEntry {
  return entry.type === 'git';
}

export function plainName({ name }: Pick<Entry, 'name'>): string {
  return name.replace(/[«»]/g, '');
}

/** Where a package lies, from the folder of the project. */
export function folderOf(entry: Entry): string {
  return isGit(entry) ? posix.join(PACKAGES, plainName(entry), entry.subDir ?? '') : entry.dir;
}

function isUsable(entry: Entry | null): boolean {
  if (typeof entry?.name !== 'string' || !/^[^/\\.\s][^/\\\0]*$/.test(plainName(entry))) return false;
  const isInside = (path: unknown) =>
    path === undefined || path === null || (typeof path === 'string' && !path.split('/').includes('..'));
  if (!isInside(entry.manifestFile)) return false;
  if (entry.type === 'path') return typeof entry.dir === 'string';
  return (
    isGit(entry) &&
    typeof entry.url === 'string' &&
    /^[0-9a-f]{40}$/.test(entry.rev) &&
    isInside(entry.subDir)
  );
}
