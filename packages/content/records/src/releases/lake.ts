import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { compareBytes } from '@m2/text';

/** What the files of a tree's Lake project pin. Nothing is run to find it. */
export interface LakePins {
  /** From the root of the tree: `lean` or `.`. */
  readonly folder: string;
  /** As `lean-toolchain` has it. Empty if there is none. */
  readonly lean: string;
  /** The commit of each git dependency, by name. */
  readonly libraries: Readonly<Record<string, string>>;
}

const FOLDERS = ['lean', '.'];
const LAKEFILES = ['lakefile.toml', 'lakefile.lean'];
const MAX_BYTES = 1 << 20;

/** All that {@link readLakePins} may read. */
export const LAKE_PIN_PATHS: readonly string[] = FOLDERS.flatMap((folder) =>
  [...LAKEFILES, 'lean-toolchain', 'lake-manifest.json'].map((name) => posix.join(folder, name)),
);

/** Undefined for a tree with no Lake project. Throws an `M2Error` for a file that cannot be read. */
export function readLakePins(root: string): LakePins | undefined {
  const folder = FOLDERS.find((each) => LAKEFILES.some((name) => existsSync(join(root, each, name))));
  if (folder === undefined) return undefined;
  const path = posix.join(folder, 'lake-manifest.json');
  const pinned = packagesIn(readTextIfPresent(root, path, MAX_BYTES) ?? '{}', path)
    .filter((entry) => entry?.type === 'git')
    .map((entry) => [String(entry?.name).replace(/[«»]/g, ''), String(entry?.rev)] as const);
  return {
    folder,
    lean: readTextIfPresent(root, posix.join(folder, 'lean-toolchain'), MAX_BYTES)?.trim() ?? '',
    libraries: Object.fromEntries(pinned.sort(([left], [right]) => compareBytes(left, right))),
  };
}

/** Why a release cannot rest on these pins. */
export function faultsOfPins({ lean, libraries }: Omit<LakePins, 'folder'>): string[] {
  const loose = Object.entries(libraries).filter(
    ([, commit]) => !/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/.test(commit),
  );
  return [
    ...(/^(?:leanprover\/lean4:)?v?\d+\.\d+\.\d+$/.test(lean)
      ? []
      : [lean ? `the toolchain ${lean} is no stable release of Lean` : 'no toolchain is pinned']),
    ...loose.map(([name, commit]) => `${name} is pinned to ${commit}, which is no full commit hash`),
  ];
}

function packagesIn(text: string, path: string): (Readonly<Record<string, unknown>> | null)[] {
  try {
    const packages: unknown = JSON.parse(text)?.packages;
    return Array.isArray(packages) ? packages : [];
  } catch (cause) {
    throw new M2Error('refused', `${path} is not JSON`, { cause, remedy: 'Restore it from git.' });
  }
}
