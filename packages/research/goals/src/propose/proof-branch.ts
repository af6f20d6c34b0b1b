import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { changedFiles, headCommit, trackedFiles } from '@m2/git';
import { editNode, type LooseNode } from '@m2/node';
import type { Files, Proposal, ProposedBranch } from '@m2/propose';
import { listOf, normalizeText } from '@m2/text';
import { loadSchema } from '@m2/tree';
import { isVerified, openVerifier } from '@m2/verify';
import type { Machine } from '../machine.js';
import { locateProblem } from '../problem/node.js';
import type { GoalStatus } from '../view/status.js';
import { type ProvedFile, savedLike, theoremFor, withProofs, withTheorem } from './lean-text.js';

export interface ProofBranchOptions {
  readonly root: string;
  /** A tag or an alias. */
  readonly node: string;
  /** Who is credited, as `NAME@VERSION`. */
  readonly agent: string;
  readonly signal?: AbortSignal | undefined;
}

/** Where a node's proof would go. Paths are from the root of the tree. */
interface Place {
  readonly node: LooseNode;
  readonly project: string;
  readonly path: string;
  /** The theorems that have a `sorry`, or else the proposition that is to get a theorem. */
  readonly open: { readonly theorems: readonly string[] } | { readonly proposition: string };
}

const VERIFYING_SECONDS = 3600;

/**
 * Checks that a proof of this node could be put on a branch, so that no budget is spent in vain. The function
 * that it returns takes a run on the node, and puts its proof there. Without a proof it returns undefined.
 */
export async function prepareProofBranch(
  machine: Machine,
  { root, node, agent, signal }: ProofBranchOptions,
): Promise<(run: GoalStatus) => Promise<ProposedBranch | undefined>> {
  const base = await headCommit(root);
  if (base === undefined)
    throw new M2Error('invalid', 'a proof goes on a branch, and git has no commit of the tree', {
      remedy: 'Commit it.',
    });
  const place = await placeOf(root, node, machine.lean.project);
  const changed = await changedFiles(root, { base, signal });
  for (const path of [place.path, place.node.path]) {
    if (changed.includes(path) || (await trackedFiles(root, path)).length === 0)
      throw new M2Error('refused', `${path} is not as the last commit has it`, {
        remedy: 'The branch starts there, so commit it first.',
      });
  }

  return async (run) => {
    if (run.grade !== 'formal_proof') return undefined;
    const { proposeBranch } = await import('@m2/propose');
    const { lean, configDir } = machine;
    const options = { base, lean, configDir, cacheDir: lean.cacheDir, signal };
    return proposeBranch(root, proposalOf(machine, place, run, agent), options);
  };
}

async function placeOf(root: string, reference: string, folder: string | undefined): Promise<Place> {
  const { node, problem, source } = await locateProblem(root, reference, folder);
  const refuse = (fault: string, remedy: string) =>
    new M2Error('refused', `a proof of ${node.tag} has no place in the tree: ${fault}`, { remedy });
  if (!source || problem.project === undefined)
    throw refuse('it has no Lean binding', 'State it in Lean, and bind the node to that.');
  const project = relative(root, problem.project);
  if (project !== 'lean' && project !== '')
    throw refuse("its Lake project is not the tree's own", 'Put that in lean/.');
  const place = { node, project, path: join(project, source.path) };
  if (problem.theorems) return { ...place, open: { theorems: problem.theorems } };
  const [proposition, ...others] = source.claims;
  if (
    proposition !== undefined &&
    others.length === 0 &&
    node.fields.formal?.some(({ decl }) => decl === proposition)
  )
    return { ...place, open: { proposition } };
  throw refuse('it is bound to an axiom, or to several propositions', 'Make each a theorem with a sorry.');
}

function proposalOf(machine: Machine, place: Place, run: GoalStatus, agent: string): Proposal {
  const { tag, path } = place.node;
  const models = listOf(run.spend.map(({ model }) => model));
  return {
    branch: `m2-solve/${tag.replace('~', '')}-${run.runId}`,
    title: `Prove ${tag} in Lean`,
    message: `The goal run ${run.runId} found the proof${models && `, and asked ${models}`}. The verifier accepts it.`,
    // It names no person, since none has read the proof.
    author: { agent, run: run.runId, model: run.spend.length === 1 ? models : undefined },
    scope: [place.path, path],
    credits: [{ tag, field: 'lean.proof' }],
    async change(root, signal) {
      const saved = readFileSync(join(root, place.path), 'utf8');
      const { file, nodes } = filled(root, place, normalizeText(saved), run);
      // The run worked in the user's checkout, whose other files may differ from the commit's.
      const verifier = await openVerifier({ ...machine.lean, project: join(root, place.project), signal });
      const verdict = await verifier.verify({ ...file, timeoutSeconds: VERIFYING_SECONDS, signal });
      if (isVerified(verdict)) return { ...nodes, [place.path]: savedLike(saved, file.solution) };
      throw new M2Error(
        'refused',
        `the proof does not hold in ${place.path} as it is committed: ${verdict.message}`,
        {
          remedy: 'Commit the Lean files that it needs.',
        },
      );
    },
  };
}

function filled(
  root: string,
  { node, open }: Place,
  text: string,
  run: GoalStatus,
): { file: ProvedFile; nodes?: Files } {
  const proved = run.proof ?? '';
  if ('theorems' in open) return { file: withProofs(text, { stated: run.problem, proved }, open.theorems) };
  const decl = theoremFor(open.proposition);
  const formal = node.fields.formal ?? [];
  const match = formal.find((binding) => binding.decl === open.proposition)?.match ?? 'exact';
  const bound = editNode(
    node,
    { formal: [...formal, { system: 'lean4', decl, match }] },
    { schema: loadSchema(root) },
  );
  return { file: withTheorem(text, proved, open.proposition, decl), nodes: { [node.path]: bound.text } };
}
