import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { walkFiles } from '@m2/files';
import { createHasher, hashOf } from '@m2/hash';
import { compareBytes } from '@m2/text';
import { moduleOfParts, pathOfModule } from '../source/module-name.js';
import type { Toolchain } from '../toolchain/find.js';
import { dependenciesOf } from './dependencies.js';
import { type Library, librariesOf, type Translate } from './lakefile.js';

/** Which modules are trusted as they are, and where the sources of all others lie. */
export interface Project {
  /** The folders of the pinned dependencies' compiled modules. */
  readonly libraryFolders: readonly string[];
  /** The commit of each pinned dependency, by name. */
  readonly pins: Readonly<Record<string, string>>;
  /** The options of the project's first library, for a file that belongs to none. */
  readonly options: readonly string[];
  isInLibrary(module: string): boolean;
  sourceOf(module: string): { readonly path: string; readonly options: readonly string[] } | undefined;
  /** The modules of the project's own libraries, whether or not their roots import them. */
  modules(): string[];
  hashSources(): string;
}

export async function readProject(
  folder: string | undefined,
  toolchain: Toolchain,
  translate: Translate,
): Promise<Project> {
  const own = folder === undefined ? [] : await librariesOf(folder, translate);
  const dependencies = folder === undefined ? [] : await dependenciesOf(folder);
  const libraries = [...own];
  for (const each of dependencies)
    if (!each.pinned) libraries.push(...(await librariesOf(each.folder, translate)));
  const libraryFolders = dependencies.flatMap(({ pinned }) => pinned?.compiled ?? []);
  const searched = [...libraryFolders, join(toolchain.root, 'lib/lean')];
  const isInLibrary = (module: string) => {
    const path = pathOfModule(module);
    return path !== undefined && searched.some((compiled) => existsSync(join(compiled, `${path}.olean`)));
  };
  const files = libraries.map((library) => new Set(filesOf(library)));
  return {
    libraryFolders,
    pins: Object.fromEntries(
      dependencies.flatMap(({ name, pinned }) => (pinned ? [[name, pinned.commit]] : [])),
    ),
    // A challenge's `sorry` is a warning.
    options: (own[0]?.options ?? []).filter((option) => !/^(weak\.)?warningAsError=/.test(option)),
    isInLibrary,
    sourceOf(module) {
      const stem = pathOfModule(module);
      if (stem === undefined || isInLibrary(module)) return undefined;
      // Only what `hashSources` covers: a file behind a link could change unseen, or be a secret.
      const library = libraries.find((_, place) => files[place]?.has(`${stem}.lean`));
      return library && { path: join(library.folder, `${stem}.lean`), options: library.options };
    },
    hashSources() {
      const placed = libraries.map((each) => ({ ...each, folder: relative(folder ?? '', each.folder) }));
      const hasher = createHasher().update(JSON.stringify(placed));
      for (const library of libraries) {
        for (const path of filesOf(library))
          hasher.update(`${path} ${hashOf(readFileSync(join(library.folder, path)))}`);
      }
      return hasher.digest();
    },
    modules: () =>
      [...new Set(own.flatMap(modulesOf))].filter((name) => !isInLibrary(name)).sort(compareBytes),
  };
}

function modulesOf(library: Library): string[] {
  return filesOf(library).map((path) => moduleOfParts(path.slice(0, -'.lean'.length).split('/')));
}

function filesOf({ folder, roots }: Library): string[] {
  return roots
    .flatMap((root) => pathOfModule(root) ?? [])
    .flatMap((stem) => [`${stem}.lean`, ...walkFiles(folder, stem).files])
    .filter(
      (path) => path.endsWith('.lean') && lstatSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
    );
}
