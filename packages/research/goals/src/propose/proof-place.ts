import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { changedFiles, headCommit, trackedFiles } from '@m2/git';
import type { LeanOptions } from '@m2/lean';
import { editNode, type LooseNode } from '@m2/node';
import { normalizeText } from '@m2/text';
import { loadSchema } from '@m2/tree';
import { isVerified, openVerifier } from '@m2/verify';
import { locateProblem } from '../problem/node.js';
import { type ProvedFile, savedLike, theoremFor, withTheorem } from './lean-text.js';

/** Texts by their paths from the root of the tree. */
type Texts = Readonly<Record<string, string>>;

/** Where in a tree the proof of a node would go. */
export interface ProofPlace {
  readonly tag: string;
  /** The commit that has the node and its Lean file as they were read. */
  readonly base: string;
  /** The files that a proof may change. */
  readonly paths: readonly string[];
  /** Those with a `sorry`. There are none if the node is bound to a proposition, which gets a theorem. */
  readonly theorems: readonly string[];
  /** The files of a checkout of `base` that change with a proof. Throws unless the verifier accepts it there. */
  withProof(root: string, proof: ProofToPlace): Promise<Texts>;
}

interface ProofToPlace {
  /** Takes the text that `problemOfNode` gives, and returns it with the proof. */
  fill(problem: string): string;
  /** Defaults to all of the place's. */
  readonly theorems?: readonly string[] | undefined;
  /** What earlier proofs have changed. */
  readonly earlier?: Texts | undefined;
}

const VERIFYING_SECONDS = 3600;

/** Refuses a node that has no such place, or whose files are not committed. */
export async function findProofPlace(
  tree: string,
  reference: string,
  lean: LeanOptions,
): Promise<ProofPlace> {
  const base = await headCommit(tree);
  if (base === undefined)
    throw new M2Error('invalid', 'a proof goes on a branch, and git has no commit of the tree', {
      remedy: 'Make one: git init, git add --all, git commit',
    });
  const { node, project, path, problem, theorems, proposition } = await locate(tree, reference, lean.project);
  const paths = [path, node.path];
  const changed = await changedFiles(tree, { base, signal: lean.signal });
  for (const each of paths) {
    if (changed.includes(each) || (await trackedFiles(tree, each)).length === 0)
      throw new M2Error('refused', `${each} is not as the last commit has it`, {
        remedy: 'The branch starts there, so commit it first.',
      });
  }

  async function withProof(root: string, proof: ProofToPlace): Promise<Texts> {
    const saved = proof.earlier?.[path] ?? readFileSync(join(root, path), 'utf8');
    const text = normalizeText(saved);
    const file: ProvedFile =
      proposition === undefined
        ? { challenge: text, solution: proof.fill(text), theorems: proof.theorems ?? theorems }
        : withTheorem(text, proof.fill(problem), proposition, theoremFor(proposition));
    // The proof was found elsewhere, among files that may differ from the commit's.
    const verifier = await openVerifier({ ...lean, project: join(root, project) });
    const verdict = await verifier.verify({
      ...file,
      timeoutSeconds: VERIFYING_SECONDS,
      signal: lean.signal,
    });
    if (!isVerified(verdict))
      throw new M2Error(
        'refused',
        `the proof does not hold in ${path} as it is committed: ${verdict.message}`,
        {
          remedy: 'Commit the Lean files that it needs.',
        },
      );
    const bound = proposition === undefined ? {} : { [node.path]: boundToTheorem(root, node, proposition) };
    return { ...bound, [path]: savedLike(saved, file.solution) };
  }
  return { tag: node.tag, base, paths, theorems, withProof };
}

async function locate(root: string, reference: string, folder: string | undefined) {
  const { node, problem, source } = await locateProblem(root, reference, folder);
  const refuse = (fault: string, remedy: string) =>
    new M2Error('refused', `a proof of ${node.tag} has no place in the tree: ${fault}`, { remedy });
  if (!source || problem.project === undefined)
    throw refuse('it has no Lean binding', 'State it in Lean, and bind the node to that.');
  const project = relative(root, problem.project);
  if (project !== 'lean' && project !== '')
    throw refuse("its Lake project is not the tree's own", 'Put that in lean/.');
  const place = { node, project, path: join(project, source.path), problem: problem.text };
  if (problem.theorems) return { ...place, theorems: problem.theorems, proposition: undefined };
  const [proposition, ...others] = source.claims;
  if (others.length === 0 && node.fields.formal?.some(({ decl }) => decl === proposition))
    return { ...place, theorems: [], proposition };
  throw refuse('it is bound to an axiom, or to several propositions', 'Make each a theorem with a sorry.');
}

function boundToTheorem(root: string, node: LooseNode, proposition: string): string {
  const formal = node.fields.formal ?? [];
  const match = formal.find(({ decl }) => decl === proposition)?.match ?? 'exact';
  const binding = { system: 'lean4', decl: theoremFor(proposition), match } as const;
  return editNode(node, { formal: [...formal, binding] }, { schema: loadSchema(root) }).text;
}
