import type { Proposal, ProposedBranch } from '@m2/propose';
import { listOf } from '@m2/text';
import type { Machine } from '../machine.js';
import type { GoalStatus } from '../view/status.js';
import { withProofs } from './lean-text.js';
import { findProofPlace, type ProofPlace } from './proof-place.js';

export interface ProofBranchOptions {
  readonly root: string;
  /** A tag or an alias. */
  readonly node: string;
  /** Who is credited, as `NAME@VERSION`. */
  readonly agent: string;
  readonly signal?: AbortSignal | undefined;
}

/**
 * Checks that a proof of this node could be put on a branch, so that no budget is spent in vain. The function
 * that it returns takes a run on the node, and puts its proof there. Without a proof it returns undefined.
 */
export async function prepareProofBranch(
  { lean, configDir }: Machine,
  { root, node, agent, signal }: ProofBranchOptions,
): Promise<(run: GoalStatus) => Promise<ProposedBranch | undefined>> {
  const place = await findProofPlace(root, node, { ...lean, signal });
  return async (run) => {
    if (run.grade !== 'formal_proof') return undefined;
    const { proposeBranch } = await import('@m2/propose');
    const options = { base: place.base, lean, configDir, cacheDir: lean.cacheDir, signal };
    return proposeBranch(root, proposalOf(place, run, agent), options);
  };
}

function proposalOf(
  { tag, paths, theorems, withProof }: ProofPlace,
  run: GoalStatus,
  agent: string,
): Proposal {
  const models = listOf(run.spend.map(({ model }) => model));
  const proved = run.proof ?? '';
  const fill = (problem: string) =>
    theorems.length === 0 ? proved : withProofs(problem, { stated: run.problem, proved }, theorems);
  return {
    branch: `m2-solve/${tag.replace('~', '')}-${run.runId}`,
    title: `Prove ${tag} in Lean`,
    message: `The goal run ${run.runId} found the proof${models && `, and asked ${models}`}. The verifier accepts it.`,
    // It names no person, since none has read the proof.
    author: { agent, run: run.runId, model: run.spend.length === 1 ? models : undefined },
    scope: paths,
    credits: [{ tag, field: 'lean.proof' }],
    change: (root) => withProof(root, { fill }),
  };
}
