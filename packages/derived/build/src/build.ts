import type { Judge } from '@m2/battery';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { loadPublishedTree, type PublishedTree } from '@m2/prov';
import { listOf, quote } from '@m2/text';
import { withBattery } from './battery.js';
import { type CacheOptions, recallBuild, rememberBuild } from './cache.js';
import { computationNodesOf, readComputations } from './computations.js';
import { type BuildLeanOptions, boundOf, type LeanWork, NO_LEAN, runLean } from './lean.js';
import {
  inputHashOf,
  type Manifest,
  manifestOf,
  outputHashOf,
  type StepRecord,
  writeManifest,
} from './manifest.js';
import { type Material, materialOf } from './material.js';
import { checkBuildFolder, hashOutput, removeOutput, replaceOutput } from './outputs.js';
import { haveSameContent, snapshotSources } from './sources.js';
import type { Step } from './steps/step.js';
import { storeStep } from './steps/store.js';
import { STEPS } from './steps/table.js';
import { summarize, type TreeSummary } from './summary.js';

export interface BuildOptions extends CacheOptions {
  /** The names of the steps to bring up to date. All of them, when it is empty or left out. */
  readonly only?: readonly string[] | undefined;
  /** Runs the steps even if they are up to date. */
  readonly force?: boolean | undefined;
  /** Where to find Lean, and how to run it. Without this, every Lean binding stays unchecked. */
  readonly lean?: BuildLeanOptions | undefined;
  /** Runs the battery's two checks by a model, on the bindings that lack them. */
  readonly judge?: Judge | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((stage: string, done?: number, total?: number) => void) | undefined;
}

export interface BuildReport extends Manifest, TreeSummary {
  /** The steps that ran. */
  readonly ran: string[];
  /** The steps that were asked for, and were up to date. */
  readonly skipped: string[];
  /** The declarations that went to the kernels. All others were unchanged. */
  readonly replayed: readonly string[];
  /** Why Lean did not run, though the tree has a Lake project. */
  readonly lean_obstacle?: LeanWork['obstacle'];
}

/** Brings `build/` up to date with the tree at `root`. The nodes are parsed only if something has changed. */
export async function buildTree(root: string, options: BuildOptions = {}): Promise<BuildReport> {
  const { force = false, judge, signal, onProgress } = options;
  const wanted = stepsNamed(options.only);
  checkBuildFolder(root);
  const last = recallBuild(root, options);
  const sources = snapshotSources(root, force ? undefined : last?.sources);

  let tree: PublishedTree | undefined;
  const parse = async () => {
    const report = (done: number, total: number) => onProgress?.('reading nodes', done, total);
    tree ??= await loadPublishedTree(root, { signal, onProgress: report });
    return tree;
  };
  const isSameTree = !force && last && haveSameContent(last.sources, sources);
  const computationNodes = isSameTree ? last.computations.nodes : computationNodesOf(await parse());
  const runs = readComputations(root, computationNodes, options);
  const bound = isSameTree ? last.lean.bound : boundOf(await parse());
  const leanOptions = wanted.some(({ reads }) => reads.includes('proofs')) ? options.lean : undefined;
  const lean = leanOptions
    ? await runLean(root, bound, { signal, ...leanOptions }, { force, configDir: options.configDir })
    : NO_LEAN;
  let tested: LeanWork | undefined;
  const test = async () =>
    (tested ??=
      leanOptions && lean.report
        ? await withBattery(await parse(), lean, {
            lean: { signal, ...leanOptions },
            judge,
            run: leanOptions.battery === false ? 'never' : force ? 'always' : undefined,
            onProgress: (done, total) => onProgress?.('testing statements', done, total),
          })
        : lean);
  const isTested =
    isSameTree && !judge && last.lean.battery?.isSettled && last.lean.battery.after === lean.hash;
  const proofs = isTested ? last.lean : await test();
  let material: Material | undefined;
  const load = async () =>
    (material ??= materialOf(await parse(), runs, await test(), force ? undefined : options.cacheDir));
  const isSame = isSameTree && last.computations.hash === runs.hash && last.lean.hash === proofs.hash;
  const summary = isSame ? last.summary : summarize(await load());

  const records: StepRecord[] = [];
  const [ran, skipped, stale]: [string[], string[], string[]] = [[], [], []];
  for (const step of STEPS) {
    signal?.throwIfAborted();
    const { name } = step;
    const input_hash = inputHashOf(step, { ...sources, runs, proofs });
    const known = last?.steps.find((record) => record.name === name);
    const isIntact = async () => known?.output_hash === outputHashOf(await hashOutput(root, step));
    if (!wanted.includes(step)) {
      if (known && (await isIntact())) records.push(known);
      if (known && known.input_hash !== input_hash) stale.push(name);
    } else if (step.needsLean && !lean.report) {
      removeOutput(root, step);
    } else if (!force && known?.input_hash === input_hash && (await isIntact())) {
      records.push(known);
      skipped.push(name);
    } else {
      const loaded = await load();
      onProgress?.(name);
      const reuse = !force && known !== undefined && (await isIntact());
      // Readers refuse a store that differs from its record, and the new record comes only at the end.
      if (step === storeStep && last && known)
        rememberBuild(root, options, { ...last, steps: last.steps.filter((record) => record !== known) });
      await replaceOutput(root, step, (path) => step.run(loaded, path, signal, reuse));
      const files = await hashOutput(root, step);
      records.push({ name, input_hash, output_hash: outputHashOf(files), files });
      ran.push(name);
    }
  }

  const manifest = manifestOf(
    summary.nodes,
    records,
    lean.report && { lean: lean.report.lean, pins: lean.report.pins },
    stale,
  );
  writeManifest(root, manifest);
  // If a file was saved meanwhile, the outputs may not be those of the inputs that were hashed.
  const after = material ? snapshotSources(root, sources) : sources;
  const computations = { nodes: computationNodes, hash: runs.hash };
  if (haveSameContent(sources, after)) {
    rememberBuild(root, options, {
      sources: after,
      computations,
      lean: { bound, hash: proofs.hash, battery: proofs.battery },
      summary,
      steps: records,
    });
  }
  const replayed = lean.report?.replayed ?? [];
  return {
    ...manifest,
    ...summary,
    ran,
    skipped,
    replayed,
    ...(lean.obstacle && { lean_obstacle: lean.obstacle }),
  };
}

function stepsNamed(names: readonly string[] = []): readonly Step[] {
  const known = STEPS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new M2Error('invalid', `the build has no step ${quote(unknown)}: its steps are ${listOf(known)}`, {
      remedy: didYouMean(unknown, known),
    });
  }
  return names.length === 0 ? STEPS : STEPS.filter(({ name }) => names.includes(name));
}
