import { type Audited, type GateOptions, passGate } from './commit/gate.js';
import { withWorkTree } from './commit/work-tree.js';
import { git } from './git.js';

/** Holds what merging a commit would bring to the gate, as a proposal is. Throws an `M2Error` if it does not pass. */
export async function auditCommit(
  root: string,
  commit: string,
  options: GateOptions & { readonly signal?: AbortSignal | undefined } = {},
): Promise<Audited> {
  const { signal } = options;
  const base = await git(root, ['merge-base', 'HEAD', commit], signal);
  return withWorkTree(root, commit, signal, (workTree) => passGate(workTree.root, base, options, signal));
}
