import type { LakePins } from './lake.js';
import type { ReleasedNode } from './levels.js';
import type { Release, ReleaseCounts } from './manifest.js';

/** The counts that a manifest gives for these nodes. Keys are sorted, and none has 0. */
export function releaseCountsOf(nodes: readonly ReleasedNode[]): ReleaseCounts {
  const tally = (key: 'kind' | 'evidence') => {
    const counts = new Map<string, number>();
    for (const { [key]: value } of nodes) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    return Object.fromEntries([...counts].sort(([left], [right]) => (left < right ? -1 : 1)));
  };
  return { nodes_live: nodes.length, by_kind: tally('kind'), by_evidence: tally('evidence') };
}

/** The commit of each Lake dependency that a release pins, Mathlib among them. */
export function librariesOfRelease({ toolchain: { mathlib, other_libs } }: Release): Record<string, string> {
  return { ...(mathlib && { mathlib }), ...other_libs };
}

/** A sentence for each pin of a release that differs from that of a Lake project, or of a tree with none. */
export function pinDifferences(release: Release, project: LakePins | undefined): string[] {
  const versionOf = (toolchain = '') => toolchain.replace(/^(?:leanprover\/lean4:)?v?/, '');
  const ours = new Map(Object.entries(librariesOfRelease(release)));
  const theirs = new Map(Object.entries(project?.libraries ?? {}));
  const pairs = [
    ['Lean', versionOf(release.toolchain.lean), versionOf(project?.lean)],
    ...Array.from(new Set([...ours.keys(), ...theirs.keys()]), (name) => [
      name,
      ours.get(name),
      theirs.get(name),
    ]),
  ];
  return pairs
    .filter(([, one, other]) => one !== other)
    .map(
      ([name, one, other]) =>
        `the manifest pins ${name} to ${one || 'nothing'}, and its commit to ${other || 'nothing'}`,
    );
}
