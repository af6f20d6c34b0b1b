import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { replaceFile } from '@m2/files';
import { hashOf } from '@m2/hash';
import { compareBytes } from '@m2/text';
import { causeOf, importsOf, readListing, runListing, scriptOf } from './listing.js';
import type { LeanOptions } from './open.js';
import { dependenciesOf } from './project/dependencies.js';
import { moduleOfParts } from './source/module-name.js';
import { findToolchain } from './toolchain/find.js';
import { withLock } from './toolchain/trusted.js';

export interface LibraryDeclaration {
  readonly name: string;
  readonly module: string;
  readonly isTheorem: boolean;
  /** As Lean prints it, with the notation of its own library. */
  readonly type: string;
  /** Those in its type, without instances. */
  readonly constants: readonly string[];
  /** The theorems that its proof names. */
  readonly uses: readonly string[];
}

/** The toolchain's own modules and a project's pinned dependencies. Nothing that it says is evidence. */
export interface Library {
  /** Changes with the toolchain, the pins, and which of their modules are built. */
  readonly id: string;
  /** The first call for a toolchain or a dependency runs Lean for minutes. Later ones read the cache. */
  declarations(): AsyncIterable<LibraryDeclaration>;
}

/** The modules under one name, such as `Mathlib`. Two of them may not be importable together. */
interface Part {
  readonly root: string;
  readonly imports: readonly string[];
  readonly pins: readonly string[];
}

const TOOLCHAIN_ROOTS = ['Init', 'Std', 'Lean'];

/** Runs no Lean yet. Throws an `M2Error` with a remedy if Lean or a dependency is missing. */
export async function findLibrary(options: LeanOptions): Promise<Library> {
  const { cacheDir, signal, onProgress } = options;
  const folder = options.project === undefined ? undefined : resolve(options.project);
  const toolchain = findToolchain(options, folder);
  const pinned = (folder === undefined ? [] : await dependenciesOf(folder)).flatMap(
    (each) => each.pinned ?? [],
  );
  const pins = pinned.map(({ commit }) => commit).sort(compareBytes);
  const parts: Part[] = [
    ...pinned.flatMap(({ compiled }) => partsIn(compiled, pins)),
    ...TOOLCHAIN_ROOTS.map((root) => ({ root, imports: [root], pins: [] })),
  ];
  const script = scriptOf('search/Listing.lean', 'search/Library.lean');
  const keyOf = (value: unknown) => hashOf(JSON.stringify([toolchain.stamp, script, value])).slice(-24);

  async function list(part: Part, listing: string): Promise<void> {
    onProgress?.(`Listing the declarations of ${part.root}: once for each version, in minutes`, 'long');
    const leanPath = part.pins.length > 0 ? pinned.map(({ compiled }) => compiled) : [];
    await replaceFile(listing, async (stdoutFile) => {
      const job = { script, args: [part.root], imports: part.imports, leanPath, stdoutFile };
      const run = await runListing(job, `${listing}.lean`, toolchain, options);
      if (run.exitCode === 0) return;
      const cause = causeOf(run);
      // Modules with no root were never meant to be imported together. Two may each have a `main`.
      if (!run.limit && part.imports.length > 1)
        return onProgress?.(`${part.root} is left out: Lean ${cause}`, 'long');
      throw new M2Error('unavailable', `${part.root} cannot be listed: Lean ${cause}`, {
        remedy: 'In the project, run: lake build',
      });
    });
  }

  return {
    id: keyOf(parts),
    async *declarations() {
      for (const part of parts) {
        const listing = join(cacheDir, 'lean-libraries', keyOf(part));
        await withLock(`${listing}.lock`, options, async () => existsSync(listing) || list(part, listing));
        yield* readListing<LibraryDeclaration>(listing, signal);
      }
    },
  };
}

function partsIn(compiled: string, pins: readonly string[]): Part[] {
  const names = readdirSync(compiled, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : (/^(.*)\.olean$/.exec(entry.name)?.[1] ?? []),
  );
  return [...new Set(names)].sort(compareBytes).flatMap((name) => {
    const root = moduleOfParts([name]);
    const imports = importsOf(compiled, root);
    return imports.length > 0 ? { root, imports, pins } : [];
  });
}
