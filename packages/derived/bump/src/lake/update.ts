import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import type { BumpPlan } from '../plan.js';
import { pinInLakefile } from './lakefile.js';
import {
  type Entry,
  folderOf,
  isGit,
  MANIFEST,
  MAX_CONFIG_BYTES,
  plainName,
  readManifest,
  writeManifest,
} from './manifest.js';
import { checkOut, type Fetching } from './remote.js';
import { compareVersions } from './versions.js';

/**
 * Writes the new pins into the lakefile, the manifest and `lean-toolchain`. It does what `lake update` would,
 * which needs the network and runs the tree's lakefile in one process. The checkouts stay in `workspace`.
 */
export async function movePins(
  project: string,
  plan: BumpPlan,
  workspace: string,
  how: Fetching,
): Promise<void> {
  pinInLakefile(project, plan.dependency, plan.to.ref);
  const manifest = readManifest(project);
  const direct: Entry[] = [];
  const inherited: Entry[] = [];
  for (const old of manifest.packages.filter((entry) => !entry.inherited)) {
    const isMoved = isGit(old) && plainName(old) === plan.dependency;
    const entry = isMoved ? { ...old, rev: plan.to.commit, inputRev: plan.to.ref } : old;
    if (isGit(entry)) await checkOut(entry, workspace, how);
    const folder = join(isGit(entry) ? workspace : project, folderOf(entry));
    if (isMoved) followToolchain(project, folder);
    direct.push(isMoved ? { ...entry, ...configFileIn(folder) } : entry);
    for (const each of readManifest(folder, entry.manifestFile ?? MANIFEST).packages)
      inherited.push({
        ...each,
        inherited: true,
        ...(!isGit(each) && { dir: posix.join(folderOf(entry), each.dir) }),
      });
  }
  // As in Lake, the first to name a package decides its version.
  const packages = [...direct, ...inherited].filter(
    ({ name }, place, all) => all.findIndex((each) => each.name === name) === place,
  );
  writeManifest(project, { ...manifest, packages });
}

/** A library may change the language of its lakefile from one version to the next. */
function configFileIn(folder: string): { configFile?: string } {
  const configFile = ['lakefile.lean', 'lakefile.toml'].find((name) => existsSync(join(folder, name)));
  return configFile ? { configFile } : {};
}

/** A library that is behind the project does not take it back. */
function followToolchain(project: string, dependency: string): void {
  const [ours, theirs] = [project, dependency].map((folder) =>
    readTextIfPresent(folder, 'lean-toolchain', MAX_CONFIG_BYTES)?.trim(),
  );
  if (!theirs || (ours && compareVersions(theirs, ours) <= 0)) return;
  writeFileAtomic(join(project, 'lean-toolchain'), `${theirs}\n`);
}
