import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { withScratchFolder } from '@m2/sandbox';
import { causeOf, importsOf, readListing, runListing, scriptOf } from './listing.js';
import type { LeanOptions } from './open.js';
import { dependenciesOf, requireUntracked } from './project/dependencies.js';
import { findToolchain } from './toolchain/find.js';

/** The public declarations of one module, in the order of its file. */
export interface CataloguedModule {
  readonly module: string;
  readonly declarations: readonly {
    readonly name: string;
    /** Such as `theorem`, `def`, `instance`, `structure` or `field`. */
    readonly kind: string;
    readonly isProof: boolean;
    readonly line: number | null;
    readonly doc: string | null;
    /** As Lean prints it, with the notation of its own library. */
    readonly type: string;
    /** Those in its type, without instances. */
    readonly constants: readonly string[];
    /** What its value uses, of this library and of others. */
    readonly uses: readonly string[];
    readonly usesOutside: readonly string[];
    readonly deprecated: { readonly newName: string | null; readonly since: string | null } | null;
  }[];
  /** An export that has each of them as an axiom, in that order. */
  readonly types: string;
}

const BUILT = '.lake/build/lib/lean';

/**
 * Describes the built modules under some roots: of the toolchain, of a dependency or of the project itself.
 * Nothing that it says is evidence. Returns their commit, if all are of one pinned dependency.
 */
export async function catalogueLibrary(
  roots: readonly string[],
  options: LeanOptions,
  onModule: (module: CataloguedModule) => void,
): Promise<string | undefined> {
  const project = options.project === undefined ? undefined : resolve(options.project);
  const toolchain = findToolchain(options, project);
  const packages = project === undefined ? [] : [...(await dependenciesOf(project)), { folder: project }];
  // These folders are opened to code in the sandbox, so no commit may choose where they lead.
  for (const { folder } of packages) if (existsSync(join(folder, BUILT))) await requireUntracked(folder);
  const built = packages
    .map(
      (each) =>
        ('pinned' in each && each.pinned) || { compiled: join(each.folder, BUILT), commit: undefined },
    )
    .filter(({ compiled }) => existsSync(compiled));
  const places = [...built, { compiled: join(toolchain.root, 'lib/lean'), commit: undefined }];
  const outermost = [...new Set(roots)].filter((root) => !roots.some((each) => root.startsWith(`${each}.`)));
  const parts = outermost.map((root) => {
    const place = places.find(({ compiled }) => importsOf(compiled, root).length > 0);
    if (place) return { root, imports: importsOf(place.compiled, root), commit: place.commit };
    throw new M2Error(
      'unavailable',
      `${project ?? `Lean ${toolchain.version}`} has no built module ${root}`,
      {
        remedy: `In a Lake project that requires it, run: lake build ${root}`,
      },
    );
  });

  const script = scriptOf('M2/Export.lean', 'search/Listing.lean', 'search/Catalogue.lean');
  const leanPath = built.map(({ compiled }) => compiled);
  for (const { root, imports } of parts) {
    options.onProgress?.(`Describing the declarations of ${root}: minutes for a large library`, 'long');
    await withScratchFolder(async (folder) => {
      const stdoutFile = join(folder, 'listing');
      const listing = { script, args: [root, ...outermost], imports, leanPath, stdoutFile };
      const run = await runListing(listing, join(folder, 'Catalogue.lean'), toolchain, options);
      if (run.exitCode !== 0)
        throw new M2Error('unavailable', `${root} cannot be listed: Lean ${causeOf(run)}`, {
          remedy: 'In the project, run: lake build',
        });
      for await (const module of readListing<CataloguedModule>(stdoutFile, options.signal)) onModule(module);
    });
  }
  const [commit, ...others] = new Set(parts.map((part) => part.commit));
  return others.length === 0 ? commit : undefined;
}
