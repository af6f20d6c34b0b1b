import { M2Error } from '@m2/diagnostics';
import type { ProofPlace } from '@m2/goals';
import { hashOf } from '@m2/hash';
import type { LeanOptions } from '@m2/lean';
import type { Proposal, ProposedBranch } from '@m2/propose';
import { countOf } from '@m2/text';
import type { LeanSpec, ProgramSpec } from '../spec.js';
import { type Attempt, attemptOf } from './attempt.js';
import { transplant } from './transplant.js';

/** A verified result on a program's `main`. */
export interface MergedResult {
  readonly task: string;
  readonly candidate: string;
  /** The name and the key of the computer that found it. */
  readonly author: { readonly name: string; readonly key: string };
  /** Set if it rests on something that has been revoked. */
  readonly doubt?: string | undefined;
}

export interface ExportOptions {
  /** The folder of the tree, in a git clone. */
  readonly root: string;
  readonly lean: LeanOptions;
  /** Holds the keys that the gate believes. */
  readonly configDir: string;
  /** Who is credited in the logs, as `NAME@VERSION`. */
  readonly agent: string;
}

export interface ExportedProofs {
  /** Null if no proof could go on one. */
  readonly proposal: ProposedBranch | null;
  readonly proofs: readonly { readonly task: string; readonly theorem: string; readonly tag: string }[];
  readonly skipped: readonly { readonly task: string; readonly theorem: string; readonly reason: string }[];
}

/** A commit's message has a limit. */
const MOST_NAMED = 50;

interface Placed extends MergedResult {
  readonly attempt: Attempt;
  readonly place: ProofPlace;
}

/**
 * Puts the proofs of a program that was made from a tree on one branch of that tree, since a proof may use those
 * before it. Each is verified again in its place. One that does not hold there is left out, with the reason.
 */
export async function exportProofs(
  spec: ProgramSpec,
  results: readonly MergedResult[],
  options: ExportOptions,
): Promise<ExportedProofs> {
  if (spec.kind !== 'lean' || spec.targets.some(({ tag }) => tag === undefined)) {
    throw new M2Error('invalid', `${spec.name} was not made from the frontier of a tree`, {
      remedy: "Its results are in its repository, which the lab's page of the program links to.",
    });
  }
  const faults = new Map<string, string>();
  const attempts = results.map((result) => ({ ...result, attempt: attemptOf(spec, result.candidate) }));
  const placed: Placed[] = [];
  for (const each of attempts) {
    const place = await noting(faults, each.task, () => placeFor(each, options));
    if (place) placed.push({ ...each, place });
  }

  const { proposeBranch } = await import('@m2/propose');
  const { root, lean, configDir } = options;
  const standing = () => placed.filter(({ task }) => !faults.has(task));
  let proposal: ProposedBranch | null = null;
  // The commit's message and credits name the proofs, so it is made anew without those that failed.
  for (let tried = standing(); !proposal && tried[0]; tried = standing()) {
    const gate = { base: tried[0].place.base, lean, configDir, cacheDir: lean.cacheDir, signal: lean.signal };
    proposal = await proposeBranch(root, proposalOf(spec, tried, faults, options), gate).catch((error) =>
      error instanceof SomeFailed ? null : Promise.reject(error),
    );
  }
  return {
    proposal,
    proofs: standing().map(({ task, attempt, place }) => ({
      task,
      theorem: attempt.target.name,
      tag: place.tag,
    })),
    skipped: attempts.flatMap(({ task, attempt }) => {
      const reason = faults.get(task);
      return reason === undefined ? [] : { task, theorem: attempt.target.name, reason };
    }),
  };
}

class SomeFailed extends Error {}

/** A fault of one proof is noted. One of the machine or of git would be the same for all, and is thrown. */
async function noting<Result>(faults: Map<string, string>, task: string, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof M2Error) || !['refused', 'not_found'].includes(error.code)) throw error;
    faults.set(task, error.message);
    return undefined;
  }
}

async function placeFor({ attempt, doubt }: Omit<Placed, 'place'>, { root, lean }: ExportOptions) {
  const { tag = '', declaration } = attempt.target;
  if (doubt) throw new M2Error('refused', doubt);
  if (attempt.by === 'disproof')
    throw new M2Error('refused', `it is disproved, so the statement of ${tag} needs a person`);
  const place = await (await import('@m2/goals')).findProofPlace(root, tag, lean);
  if (place.theorems.length > 0 && !place.theorems.includes(declaration))
    throw new M2Error('refused', `${declaration} has no sorry in ${place.paths[0]}`);
  return place;
}

function proposalOf(
  { name, challenges }: LeanSpec,
  placed: readonly Placed[],
  faults: Map<string, string>,
  { agent }: ExportOptions,
): Proposal {
  const id = hashOf([placed[0]?.place.base, ...placed.map(({ task }) => task)].join('\n')).slice(-8);
  const credit = ({ attempt, task, author }: Placed) =>
    `${attempt.target.name}: task ${task}, by ${JSON.stringify(author.name)} (${author.key})`;
  const [shown, more] = [placed.slice(0, MOST_NAMED), placed.length - MOST_NAMED];
  return {
    branch: `lemma-lab/${name}-${id}`,
    title: `Prove ${countOf(placed.length, 'theorem')} in Lean, from the lab's program ${name}`,
    message: [
      'Volunteers found these proofs. The verifier accepts each in its place.\n',
      ...shown.map(credit),
      ...(more > 0 ? [`And ${more} more, which the lab's log credits.`] : []),
    ].join('\n'),
    author: { agent, run: `${name}-${id}` },
    scope: placed.flatMap(({ place }) => place.paths),
    credits: [...new Set(placed.map(({ place }) => place.tag))].map((tag) => ({ tag, field: 'lean.proof' })),
    async change(root) {
      const files: Record<string, string> = {};
      for (const { task, attempt, place } of placed) {
        const fill = (problem: string) =>
          transplant(problem, challenges[attempt.target.challenge] ?? '', attempt);
        const proof = { fill, theorems: [attempt.declaration], earlier: files };
        Object.assign(files, await noting(faults, task, () => place.withProof(root, proof)));
      }
      if (placed.some(({ task }) => faults.has(task))) throw new SomeFailed();
      return files;
    },
  };
}
