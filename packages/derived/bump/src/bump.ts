import { existsSync, mkdtempSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type CurrentEvidence, currentEvidence } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { askGit, commitFiles, commitNamed, withWorkTree } from '@m2/git';
import { nextReportPath, readLakePins } from '@m2/records';
import { compareEvidence, leanBindings } from '@m2/status';
import { findNode } from '@m2/tree';
import { diagnose, requireDecided } from './breaks/diagnose.js';
import { declarationOf } from './breaks/types.js';
import { provideDependencies, provideIn } from './lake/provide.js';
import { movePins } from './lake/update.js';
import { type BumpPlan, type PlanOptions, planBump, projectOf } from './plan.js';
import { canEdit, type Rebinding, rebindAll } from './rebind.js';
import { writeReport } from './report/file.js';
import type { BumpReport } from './report/report.js';
import {
  buildWithLean,
  requireClean,
  type Settings,
  settingsOf,
  standingOf,
  type WorkOptions,
  workFolderOf,
} from './standing.js';

export interface BumpOptions extends PlanOptions, WorkOptions {
  /** The version of the program that does the work, for the provenance logs. */
  readonly m2Version: string;
}

export interface Bump {
  readonly plan: BumpPlan;
  /** These are absent if the tree was current. The path is on the branch. */
  readonly report?: BumpReport;
  readonly path?: string;
}

const PIN_FILES = ['lakefile.toml', 'lakefile.lean', 'lake-manifest.json', 'lean-toolchain'];

/**
 * Makes a branch on which a dependency is newer, the renamed declarations are bound again, and a report says
 * what else broke. All work is done in another work tree, and the branch is made last, so the user's files
 * and branch never change.
 */
export async function bumpDependency(root: string, options: BumpOptions): Promise<Bump> {
  const started = new Date().toISOString();
  const head = await requireClean(root);
  const plan = await planBump(root, options);
  if (plan.is_current) return { plan };
  if (await commitNamed(root, `refs/heads/${plan.branch}`))
    throw new M2Error('refused', `the branch ${plan.branch} exists already`, {
      remedy: `Go on with it, or delete it: git branch -D ${plan.branch}`,
    });

  return withWorkTree(root, head, workFolderOf(options), async (copy, scratch) => {
    const project = projectOf(copy);
    const settings = settingsOf(project, options);
    const fetching = { ...settings.lean, scratch, lender: projectOf(root), cacheGet: options.cacheGet };
    const leanBefore = readLakePins(copy)?.lean ?? '';
    await provideDependencies(fetching);
    const before = await evidenceOf(copy, settings);
    const statusesBefore = before.statuses();

    const workspace = mkdtempSync(join(scratch, 'lake-'));
    await movePins(project, plan, workspace, fetching);
    await provideIn(workspace, fetching);
    const after = await evidenceOf(copy, settings);
    const { breaks, duplicates } = await sortBreaks(before, after, plan, settings);
    const author = {
      agent: `m2-bump@${options.m2Version}`,
      run: `${plan.dependency}-${plan.to.commit.slice(0, 10)}`,
    };
    rebindAll(after.tree, breaks.flatMap(rebindingOf), author, plan.to.commit);

    const standing = await standingOf(copy, settings, started);
    const { is_current: _, ...move } = plan;
    const report: BumpReport = {
      ...{ version: 1, started, ...move, is_trial: options.master === true, ...standing, breaks, duplicates },
      lean: { from: leanBefore, to: readLakePins(copy)?.lean ?? '' },
      lowered: loweredNodes(statusesBefore, (await currentEvidence(copy, settings)).statuses()),
    };
    const path = nextReportPath(copy, 'reports/bump', started.slice(0, 10), 'md');
    const changed = [
      ...PIN_FILES.map((name) => relative(copy, join(project, name))),
      ...(breaks.some(({ rebound }) => rebound) ? ['nodes', 'prov'] : []),
      'registers/bindings.reg',
    ];
    const files = [
      ...changed.filter((each) => existsSync(join(copy, each))),
      ...writeReport(copy, path, report),
    ];
    const commit = await commitFiles(copy, files, { message: `Bump ${plan.dependency} to ${plan.to.ref}` });
    options.signal?.throwIfAborted();
    await askGit(root, ['branch', '--no-track', plan.branch, commit]);
    return { plan, report, path };
  });
}

async function evidenceOf(root: string, settings: Settings): Promise<CurrentEvidence> {
  await buildWithLean(root, settings, ['status']);
  return currentEvidence(root, settings);
}

async function sortBreaks(
  before: CurrentEvidence,
  after: CurrentEvidence,
  plan: BumpPlan,
  { lean }: Settings,
) {
  const bindings = [...after.tree.nodes.values()]
    .filter(({ fields }) => !fields.retired)
    .flatMap((node) => leanBindings(node).map((binding) => ({ ...binding, tag: node.tag })));
  const subjects = Array.from(after.declarations, ([decl, now]) => {
    requireDecided(decl, before.declarations.get(decl));
    return { decl, now, before: declarationOf(decl, before.declarations.get(decl)) };
  });
  const libraries = [...new Set([plan.dependency, ...bindings.flatMap(({ library }) => library ?? [])])];
  // What did not resolve under the old pins either is no break of this bump. The audit reports it.
  const { breaks, duplicates } = await diagnose(
    subjects.filter((each) => each.before),
    { ...lean, libraries },
  );
  // Nor is the tree's deprecation of a declaration of its own.
  const caused = breaks.filter(({ kind, before }) => kind !== 'deprecated' || !before?.path);
  const byName = new Map(caused.map((each) => [each.decl, each]));
  // One node that breaks its schema must not stop the others.
  const isEditable = (tag: string) => canEdit(findNode(after.tree, tag), after.tree.schema);
  const ofNodes = bindings.flatMap(({ tag, decl, adapter = '' }) =>
    [decl, adapter]
      .flatMap((name) => byName.get(name) ?? [])
      .map(
        (each) =>
          [
            `${tag} ${each.decl}`,
            { tag, ...each, rebound: each.replacement !== undefined && isEditable(tag) },
          ] as const,
      ),
  );
  return { breaks: [...new Map(ofNodes).values()], duplicates };
}

function rebindingOf({
  tag,
  kind,
  decl,
  rebound,
  replacement,
  candidates,
}: BumpReport['breaks'][number]): Rebinding[] {
  if (kind === 'refactored') return [{ tag, decl, to: decl, cause: 'refactor' }];
  const isSame = candidates.some((each) => each.decl === replacement && each.is_same);
  return rebound && replacement
    ? [{ tag, decl, to: replacement, cause: isSame ? 'rename' : 'refactor' }]
    : [];
}

function loweredNodes(
  before: ReturnType<CurrentEvidence['statuses']>,
  after: typeof before,
): BumpReport['lowered'] {
  return [...after.values()].flatMap(({ tag, name, fidelity, evidence }) => {
    const old = before.get(tag);
    const isLower =
      old &&
      (fidelity < old.fidelity || (evidence && old.evidence && compareEvidence(evidence, old.evidence) < 0));
    return isLower
      ? { tag, name, fidelity: [old.fidelity, fidelity], evidence: [old.evidence, evidence] }
      : [];
  });
}
