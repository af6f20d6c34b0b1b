import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { absentNameAdviser, buildTree, vouchedBuild } from '@m2/build';
import { type Finding, M2Error } from '@m2/diagnostics';
import type { ImportResult } from '@m2/import-latex';
import type { Extraction, Status } from '@m2/status';
import { loadTree } from '@m2/tree';
import type { WikiOptions } from '@m2/wiki';
import { driftOf } from './drift.js';
import type { BlueprintOptions } from './options.js';

/** What Lean says of a blueprint. Paths are absolute. */
export interface LeanReport {
  readonly version: string;
  /** How many of the nodes that have `\lean` are in each proof state. */
  readonly states: Readonly<Record<string, number>>;
  /** The errors in the project's files. */
  readonly errors: readonly Finding[];
  /** Where the blueprint and Lean differ. Each rule is a key of `DRIFT_KINDS`. */
  readonly drift: readonly Finding[];
}

/** The store and the Parquet files are of no use to a site. */
const STEPS = ['lean', 'extract', 'proofs', 'status'];

/** Checks each `\lean` name in both kernels. Throws an `M2Error` when Lean cannot run. */
export async function compareWithLean(
  { root: tree, manifest, folder }: ImportResult,
  options: BlueprintOptions,
): Promise<LeanReport> {
  const { lean, cacheDir, signal, onProgress } = options;
  const built = await buildTree(tree, { only: STEPS, lean, cacheDir, signal, onProgress });
  if (!lean || !built.toolchain) {
    const { message = 'there is nothing to check', remedy } = built.lean_obstacle ?? {};
    throw new M2Error('unavailable', `Lean did not run: ${message}`, { remedy });
  }

  // The build has just written these two, or compared them with the hashes that it keeps outside the tree.
  const read = <Item>(file: string): Item[] => JSON.parse(readFileSync(join(tree, 'build', file), 'utf8'));
  const statuses = new Map(read<Status>('status.json').map((status) => [status.tag, status]));
  const reach = new Map(
    read<Partial<Extraction> & { decl: string }>('extract.json').map((each) => [each.decl, each.uses_bound]),
  );
  const { nodes } = await loadTree(tree, { signal });
  const drift = driftOf({
    manifest,
    statuses,
    usesOf: (tag) => nodes.get(tag)?.fields.uses ?? [],
    reachOf: (declaration) => reach.get(declaration) ?? [],
    adviceOn: await absentNameAdviser(lean.project),
  });
  const from = (top: string) => (finding: Finding) => ({ ...finding, path: resolve(top, finding.path) });
  const remedy = 'What rests on this counts as unproved.';
  return {
    version: built.toolchain.lean,
    states: built.proof_states,
    errors: built.findings
      .filter(({ rule }) => rule === 'lean')
      .map((finding) => ({ ...from(tree)(finding), remedy })),
    drift: drift.map(from(folder)),
  };
}

/** Shows the tree's build on the site, for as long as it is the one that this machine made. */
export function builtStates(
  tree: string,
  { cacheDir }: BlueprintOptions,
): Pick<WikiOptions, 'build' | 'vouchForBuild'> {
  return {
    build: join(tree, 'build'),
    vouchForBuild: async () => (await vouchedBuild(tree, { cacheDir })) !== undefined,
  };
}
