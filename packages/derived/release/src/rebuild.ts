import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, type BuildReport, buildTree, openBuild, openTexts } from '@m2/build';
import { provideDependencies } from '@m2/bump';
import { computationEvidence, verifyComputation } from '@m2/compute';
import { M2Error } from '@m2/diagnostics';
import { withWorkTree } from '@m2/git';
import { type LakePins, type ReleasedNode, readLakePins } from '@m2/records';
import type { Status } from '@m2/status';
import { loadTree, type Tree } from '@m2/tree';
import { freshCache } from './fresh-cache.js';
import { hashOleans, type Oleans } from './oleans.js';
import type { ReleaseOptions } from './options.js';

/** A commit, built from nothing in a folder of its own. */
export interface Rebuilt {
  readonly root: string;
  /** For an audit that is to see the same evidence. */
  readonly settings: Pick<BuildOptions, 'cacheDir' | 'configDir' | 'lean' | 'signal'>;
  readonly report: BuildReport;
  readonly pins: LakePins | undefined;
  /** Why Lean did not run, though it was wanted and there is a project. */
  readonly obstacle: BuildReport['lean_obstacle'];
  readonly graphHash: string;
  readonly search: { readonly hash: string; readonly size: number };
  /** Of the live nodes, in tag order. */
  readonly statuses: readonly Status[];
  readonly levels: readonly ReleasedNode[];
  /** Undefined where Lean has not run. */
  readonly oleans: Oleans | undefined;
}

interface RebuildOptions extends ReleaseOptions {
  /** A tree whose fetched dependencies may be used, if they are the pinned ones. Defaults to the same tree. */
  readonly lender?: string | undefined;
  /** A folder that is to get the compiled modules. */
  readonly oleans?: string | undefined;
}

export function withRebuild<Result>(
  source: string,
  commit: string,
  options: RebuildOptions,
  use: (rebuilt: Rebuilt) => Result | Promise<Result>,
): Promise<Result> {
  const { configDir, signal, onProgress, cacheGet, lender = source } = options;
  const under = join(options.cacheDir, 'work');
  return withWorkTree(source, commit, { under, signal }, async (root, scratch) => {
    const cacheDir = freshCache(options.cacheDir, join(scratch, 'cache'));
    const pins = readLakePins(root);
    const wanted = pins &&
      options.lean && { ...options.lean, cacheDir, signal, project: join(root, pins.folder) };
    const lacking =
      wanted &&
      (await obstacleTo(
        provideDependencies({ ...wanted, cacheGet, scratch, lender: join(lender, pins.folder) }),
      ));
    const lean = lacking ? undefined : wanted;
    const settings = { cacheDir, configDir, lean, signal };

    const tree = await loadTree(root, { signal });
    if (configDir) await checkCertificates(tree, { cacheDir, configDir, signal, path: options.path ?? '' });
    const report = await buildTree(root, { ...settings, onProgress });
    const oleans = lean && report.toolchain ? await hashOleans(lean, options.oleans) : undefined;
    const search = {
      hash: report.steps.find(({ name }) => name === 'search')?.files['search.db'] ?? '',
      size: statSync(join(root, 'build/search.db')).size,
    };
    const obstacle = lacking ?? report.lean_obstacle;
    return use({
      root,
      settings,
      report,
      pins,
      obstacle,
      oleans,
      search,
      ...(await readBuilt(tree, settings)),
    });
  });
}

async function obstacleTo(work: Promise<unknown>): Promise<Rebuilt['obstacle']> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (!(error instanceof M2Error) || error.code !== 'unavailable') throw error;
    return { message: error.message, remedy: error.remedy };
  }
}

/** The verdicts go to the new cache, where the build finds them. */
async function checkCertificates({ root, nodes }: Tree, options: Parameters<typeof verifyComputation>[2]) {
  for (const [tag, { runs }] of computationEvidence(root, nodes, options)) {
    const node = nodes.get(tag);
    if (node && runs.length > 0) await verifyComputation(root, node, { ...options, stored: true });
  }
}

async function readBuilt({ root, nodes }: Tree, settings: Rebuilt['settings']) {
  const { store } = await openBuild(root, settings);
  try {
    const texts = await openTexts(join(root, 'build/texts.db'));
    const statuses = Array.from(nodes.keys(), (tag) => store.status(tag)).filter(({ retired }) => !retired);
    const levels = statuses.map(({ tag, evidence, fidelity, kind, proof_state }) => ({
      ...{ tag, evidence, fidelity, kind, proof_state },
      hash: texts.summary(tag)?.hash ?? '',
    }));
    texts.close();
    return { graphHash: store.graphHash, statuses, levels };
  } finally {
    store.close();
  }
}
