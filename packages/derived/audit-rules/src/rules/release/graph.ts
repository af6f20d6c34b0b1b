import { edgesOf, graphHash, graphNodeOf } from '@m2/graph';
import { contentHash } from '@m2/node';
import { loadPublishedTree } from '@m2/prov';
import { readReleases, releasePaths } from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { atRelease, hasReleases, RELEASES, readAtCommit, releasesInScope } from './scope.js';

export const reproducedGraph: AuditRule = {
  id: 'R01',
  severity: 'hard',
  summary: 'The graph of a release rebuilds from its commit to the same hash',
  explanation: `The nodes are read from git as the manifest's commit has them, and their graph must have the hash in \`artefacts.graph\`. Each manifest must also be readable.

The release rules look at the last release, and in the gate at those whose files have changed. \`m2 release verify\` checks any release, and its levels too.`,
  appliesTo: (audit) =>
    hasReleases(audit) ||
    (audit.change?.touches(RELEASES) !== false && readReleases(audit.root).findings.length > 0),
  async *checkInputs(audit) {
    yield* readReleases(audit.root).findings;
    for (const release of releasesInScope(audit)) {
      const place = atRelease(releasePaths(release.release).manifest);
      const rebuilt = await readAtCommit(audit, release, ['nodes', 'prov', 'schema'], hashOfGraph);
      const claimed = release.artefacts.graph?.hash ?? 'none';
      if (!rebuilt) {
        const remedy = 'A rebase or a squash loses it. Before the tag is made, run: m2 release cut --restart';
        yield { ...place, message: `the history has no commit ${release.commit}`, remedy };
      } else if (rebuilt.value !== claimed) {
        const message = `the graph rebuilds to ${rebuilt.value}, and the manifest has ${claimed}`;
        yield { ...place, message, remedy: 'Restore the manifest from git.' };
      }
    }
  },
};

async function hashOfGraph(root: string): Promise<string> {
  const nodes = [...(await loadPublishedTree(root)).nodes.values()];
  return graphHash(
    nodes.map((node) => ({ ...graphNodeOf(node), hash: contentHash(node) })),
    edgesOf(nodes),
  );
}
