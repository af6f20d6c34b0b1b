import { M2Error } from '@m2/diagnostics';
import { askGit, filesAt, isAncestor } from '@m2/git';
import { hashOf } from '@m2/hash';
import {
  changedCounts,
  formatReleaseLevels,
  parseRelease,
  pinDifferences,
  type Release,
  type ReleasedNode,
  readReleaseLevels,
  releaseCountsOf,
  releasePaths,
} from '@m2/records';
import { countOf } from '@m2/text';
import { taggedCommit } from './find.js';
import { differingFiles, formatOleans, type Oleans, readOleans } from './oleans.js';
import type { Rebuilt } from './rebuild.js';

export interface ReleaseCheck {
  readonly name: 'tag' | 'graph' | 'pins' | 'nodes' | 'levels' | 'oleans' | 'search';
  /** `unchecked`: this machine cannot tell, for all of it or for a part. */
  readonly state: 'holds' | 'fails' | 'unchecked';
  /** What differs, or why it is unchecked. */
  readonly details: readonly string[];
}

/** Between the commit of a release and its tag, nothing else may change. */
export function isReleaseFile(path: string): boolean {
  return path.startsWith('manifests/releases/') || path.startsWith('reports/');
}

export async function contentChanges(root: string, from: string, to: string): Promise<string[]> {
  const listing = await askGit(root, [
    'diff',
    '-z',
    '--name-only',
    '--no-renames',
    '--relative',
    from,
    to,
    '--',
  ]);
  return listing.split('\0').filter((path) => path !== '' && !isReleaseFile(path));
}

/** Compares the files of a release under `root` with what its commit builds to. */
export async function compareRelease(
  root: string,
  release: Release,
  rebuilt: Rebuilt,
  { m2Version, against }: { readonly m2Version: string; readonly against?: Oleans | undefined },
): Promise<{ checks: ReleaseCheck[]; oleanDifferences: string[] | undefined }> {
  const levels = levelsOrFault(root, release);
  const claimed = release.artefacts.graph?.hash ?? 'none';
  const listed = release.artefacts.oleans && readOleans(root, release.release);
  const oleanDifferences = listed && rebuilt.oleans && differingFiles(against ?? listed, rebuilt.oleans);
  const ofLevels =
    typeof levels === 'string' ? unchecked('levels', levels) : levelsCheck(release, levels, rebuilt);
  const checks = [
    await tagCheck(root, release),
    judged(
      'graph',
      claimed === rebuilt.graphHash
        ? []
        : [`it rebuilds to ${rebuilt.graphHash}, and the manifest has ${claimed}`],
    ),
    judged('pins', pinDifferences(release, rebuilt.pins)),
    judged('nodes', typeof levels === 'string' ? [levels] : nodeFaults(release, levels, rebuilt)),
    ofLevels,
    ...(listed ? [oleansCheck(release, listed, oleanDifferences, rebuilt)] : []),
    ...(release.artefacts.search ? [searchCheck(release, rebuilt, m2Version)] : []),
  ];
  return { checks, oleanDifferences };
}

function judged(name: ReleaseCheck['name'], details: readonly string[]): ReleaseCheck {
  return { name, state: details.length > 0 ? 'fails' : 'holds', details };
}

function unchecked(name: ReleaseCheck['name'], reason: string): ReleaseCheck {
  return { name, state: 'unchecked', details: [reason] };
}

function levelsOrFault(root: string, { release }: Release): Map<string, ReleasedNode> | string {
  try {
    return readReleaseLevels(root, release);
  } catch (error) {
    if (error instanceof M2Error) return error.message;
    throw error;
  }
}

async function tagCheck(root: string, release: Release): Promise<ReleaseCheck> {
  const { release: name, commit } = release;
  const tagged = await taggedCommit(root, name);
  if (!tagged) return unchecked('tag', `git has no tag ${name} here`);
  if (!(await isAncestor(root, commit, tagged)))
    return judged('tag', [`${commit} is not in the history of the tag`]);
  const { manifest } = releasePaths(name);
  const then = parseRelease((await filesAt(root, tagged, [manifest])).get(manifest)?.toString() ?? '', name);
  // These two may be filled in after the tag is made.
  const sealed = (each?: Release) =>
    JSON.stringify({ ...each, rebuild_check: undefined, archived: undefined });
  return judged('tag', [
    ...(sealed(then) === sealed(release) ? [] : [`${manifest} is not as the tag has it`]),
    ...(await contentChanges(root, commit, tagged)).map(
      (path) => `${path} changed between the commit and the tag`,
    ),
  ]);
}

/** All of the list of nodes that follows from the files alone. */
function nodeFaults(release: Release, levels: ReadonlyMap<string, ReleasedNode>, rebuilt: Rebuilt): string[] {
  const { levels: path } = releasePaths(release.release);
  const claimed = release.artefacts.levels?.hash;
  const built = new Map(rebuilt.levels.map((node) => [node.tag, node]));
  const differs = ({ tag, kind, hash }: ReleasedNode) => {
    const node = built.get(tag);
    return !node || (kind !== '' && kind !== node.kind) || (hash !== '' && hash !== node.hash);
  };
  const listed = [...levels.values()];
  const counts = releaseCountsOf(
    listed.map((node) => ({ ...node, kind: built.get(node.tag)?.kind ?? node.kind })),
  );
  return [
    ...(claimed && claimed !== hashOf(formatReleaseLevels(listed))
      ? [`${path} does not have the hash in the manifest`]
      : []),
    ...listed.filter(differs).map(({ tag }) => `${tag} is not in the commit as ${path} has it`),
    ...rebuilt.levels.filter(({ tag }) => !levels.has(tag)).map(({ tag }) => `${path} lacks ${tag}`),
    ...changedCounts(release.counts, counts).map(
      ({ count, before, after }) => `${count} is ${after}, and the manifest has ${before}`,
    ),
  ];
}

/** A level that rests on evidence which this machine lacks is neither confirmed nor refuted. */
function levelsCheck(
  release: Release,
  levels: ReadonlyMap<string, ReleasedNode>,
  rebuilt: Rebuilt,
): ReleaseCheck {
  const beyondUs = new Set<string>();
  for (const { tag, evidence, bindings, computation } of rebuilt.statuses) {
    const lacksLean = bindings.some(
      ({ proof_state, replay }) => proof_state === 'unchecked' || replay?.probed === false,
    );
    const lacksRuns = computation && computation.certified !== (levels.get(tag)?.evidence === 'E4');
    const isBetterHere = evidence === 'E5' && release.checkers.sandbox === 'none';
    // A release that says it had no Lean can claim no level of it.
    if ((lacksLean && release.artefacts.oleans) || lacksRuns || isBetterHere) beyondUs.add(tag);
  }
  // Once for resolutions, and once for refutations by what those have raised.
  for (const pass of ['resolution', 'refutation'])
    for (const { tag, items } of rebuilt.statuses)
      if (items.some(({ kind, ref }) => kind === pass && beyondUs.has(ref))) beyondUs.add(tag);

  // F1 is the opinion of models, which a release does not ask.
  const shown = ({ evidence, fidelity }: ReleasedNode, state: string) =>
    [evidence, fidelity.replace('F1', 'F0'), state].filter(Boolean).join(' ') || 'no level';
  const differences = rebuilt.levels.flatMap((node) => {
    const then = levels.get(node.tag);
    if (!then) return [];
    const [was, is] = [shown(then, then.proof_state), shown(node, then.proof_state && node.proof_state)];
    return was === is
      ? []
      : { tag: node.tag, text: `${node.tag} rebuilds to ${is}, and the release has ${was}` };
  });
  const faults = differences.filter(({ tag }) => !beyondUs.has(tag)).map(({ text }) => text);
  if (faults.length > 0 || differences.length === 0) return judged('levels', faults);
  const cause =
    rebuilt.obstacle?.message ??
    'this machine and the release differ in Lean, the sandbox or the runs of computations';
  return unchecked(
    'levels',
    `the levels of ${countOf(differences.length, 'node')} cannot be compared: ${cause}`,
  );
}

function oleansCheck(release: Release, listed: Oleans, differences: string[] | undefined, rebuilt: Rebuilt) {
  if (hashOf(formatOleans(listed)) !== release.artefacts.oleans?.hash)
    return judged('oleans', [
      `${releasePaths(release.release).oleans} does not have the hash in the manifest`,
    ]);
  if (!differences) return unchecked('oleans', rebuilt.obstacle?.message ?? 'Lean did not run');
  const reasons = release.rebuild_check?.olean_differences ?? [];
  const unexplained = differences.filter(
    (file) => !reasons.some((each) => each.file === file && each.reason),
  );
  return judged(
    'oleans',
    unexplained.map((file) => `${file} differs, and the manifest gives no reason`),
  );
}

/** Its bytes depend on the levels, and on the versions of m2 and SQLite, so a difference proves nothing. */
function searchCheck(
  { artefacts, toolchain }: Release,
  { search }: Rebuilt,
  m2Version: string,
): ReleaseCheck {
  if (search.hash === artefacts.search?.hash) return judged('search', []);
  const cause =
    toolchain.m2 === m2Version
      ? 'other evidence, or another SQLite'
      : `m2 ${m2Version} in place of ${toolchain.m2}`;
  return unchecked('search', `the index has other bytes here, as it does with ${cause}`);
}
