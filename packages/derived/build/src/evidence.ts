import { join } from 'node:path';
import { type Finding, M2Error } from '@m2/diagnostics';
import type { DeclarationEvidence, Status } from '@m2/status';
import { loadTree, type Tree } from '@m2/tree';
import { absentNameAdviser } from './absent-names.js';
import { withBattery } from './battery.js';
import type { BuildOptions } from './build.js';
import { recallBuild } from './cache.js';
import { computationNodesOf, readComputations } from './computations.js';
import { boundOf, NO_LEAN, projectOf, runLean } from './lean.js';
import { inputHashOf, outputHashOf } from './manifest.js';
import { evidenceOf } from './material.js';
import { BUILD_FOLDER, hashOutput } from './outputs.js';
import { snapshotSources } from './sources.js';
import { STEPS } from './steps/table.js';

/** What holds of a tree as it is now. None of it is read from `build/`. */
export interface CurrentEvidence {
  readonly tree: Tree;
  /** What Lean and the kernels say of each bound or marked declaration, by name. */
  readonly declarations: ReadonlyMap<string, DeclarationEvidence>;
  /** The errors in the project's files, with paths from the root. */
  readonly errors: readonly Finding[];
  /** The tags in each declaration's `@[m2 "TAG"]`. */
  readonly marks: Readonly<Record<string, readonly string[]>>;
  /** The commit of each trusted dependency. */
  readonly pins: Readonly<Record<string, string>>;
  /** The likely remedy for a name that Lean does not have. */
  adviceOn(name: string): string | undefined;
  statuses(): ReadonlyMap<string, Status>;
  /** The path of a step's output, if this machine made it from the present inputs and nobody has edited it. */
  currentOutput(step: string): Promise<string | undefined>;
}

/**
 * The evidence for the present nodes and Lean files. It writes nothing in the tree. Lean looks again at what
 * has changed since the last build; a first build can take hours, so without one this is `unavailable`.
 */
export async function currentEvidence(
  root: string,
  options: Pick<BuildOptions, 'cacheDir' | 'configDir' | 'lean' | 'signal'>,
): Promise<CurrentEvidence> {
  const { signal } = options;
  const project = options.lean?.project ?? projectOf(root);
  if (project === undefined)
    throw new M2Error('unavailable', 'the tree has no Lake project', {
      remedy: 'Put one in lean/, or name it with --project DIR.',
    });
  const last = recallBuild(root, options);
  if (!options.lean || !last || last.lean.hash === NO_LEAN.hash)
    throw new M2Error('unavailable', 'this tree has not been built here with Lean', {
      remedy: 'Run: m2 build',
    });

  const tree = await loadTree(root, { signal });
  const leanOptions = { signal, ...options.lean };
  const checked = await runLean(root, boundOf(tree), leanOptions, options);
  const lean = await withBattery(tree, checked, { lean: leanOptions, run: 'never' });
  if (!lean.report)
    throw new M2Error('unavailable', lean.obstacle?.message ?? 'Lean did not run', {
      remedy: lean.obstacle?.remedy,
    });
  const runs = readComputations(root, computationNodesOf(tree), options);
  return {
    tree,
    declarations: new Map(lean.report.declarations),
    errors: lean.findings,
    marks: lean.report.tags,
    pins: lean.report.pins,
    adviceOn: await absentNameAdviser(project),
    statuses: evidenceOf(tree, runs, lean).statuses,
    async currentOutput(name) {
      const step = STEPS.find((each) => each.name === name);
      const record = last.steps.find((each) => each.name === name);
      if (!step || !record) return undefined;
      const inputs = { ...snapshotSources(root, last.sources), runs, proofs: lean };
      const isCurrent =
        record.input_hash === inputHashOf(step, inputs) &&
        record.output_hash === outputHashOf(await hashOutput(root, step));
      return isCurrent ? join(root, BUILD_FOLDER, step.output) : undefined;
    },
  };
}
