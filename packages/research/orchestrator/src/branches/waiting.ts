import { askGit, filesAt } from '@m2/git';
import { runSummaryPath } from '@m2/records';

/** The refs under these patterns that HEAD does not hold, oldest first. */
export async function unmergedRefs(root: string, patterns: readonly string[]): Promise<string[]> {
  const listed = await askGit(root, ['for-each-ref', '--no-merged=HEAD', '--format=%(refname)', ...patterns]);
  return listed.split('\n').filter(Boolean);
}

/** The targets for which a role has a branch that nobody has merged, here or on a remote. */
export async function waitingTargets(root: string, role: string): Promise<Set<string>> {
  const targets = new Set<string>();
  for (const ref of await unmergedRefs(root, [
    `refs/heads/agent/${role}/*`,
    `refs/remotes/*/agent/${role}/*`,
  ])) {
    const path = runSummaryPath(ref.slice(ref.lastIndexOf('/') + 1));
    try {
      const { target, nodes } = JSON.parse((await filesAt(root, ref, [path])).get(path)?.toString() ?? '{}');
      // A target may be an alias, and then its tag is the first node.
      for (const name of [target, nodes?.[0]]) if (typeof name === 'string') targets.add(name);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return targets;
}
