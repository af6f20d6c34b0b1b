import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { commitNamed, headCommit, isAncestor, withFilesAt } from '@m2/git';
import { contentHash, type LooseNode } from '@m2/node';
import { type LogLine, loadPublishedTree, readHistory } from '@m2/prov';
import { type Release, type ReleasedNode, readReleaseLevels } from '@m2/records';
import { parseUri } from '@m2/uri';
import { findRelease, requireCommit } from './find.js';

/** A node as a release or a commit has it, without what was in quarantine then or has been put there since. */
export interface PastNode {
  readonly node: LooseNode;
  readonly hash: string;
  readonly commit: string;
  readonly release?: string;
  /** Only a release has levels, and only for a live node. */
  readonly levels?: Pick<ReleasedNode, 'evidence' | 'fidelity' | 'proof_state'>;
  readonly unchecked: readonly string[];
  readonly quarantined: readonly string[];
}

export type Past =
  ({ readonly type: 'node' } & PastNode) | { readonly type: 'release'; readonly release: Release };

/**
 * What `m2://TAG@RELEASE`, `m2://TAG@COMMIT` or `m2://release/NAME` names. Undefined for any other text. It
 * reads git, and needs no build. Only commits in the history of HEAD are served, so no proposal passes for the tree.
 */
export async function resolvePast(
  root: string,
  reference: string,
  signal?: AbortSignal,
): Promise<Past | undefined> {
  const uri = parseUri(reference.trim());
  if (uri?.type === 'release') return { type: 'release', release: findRelease(root, uri.release) };
  if (uri?.type !== 'node' || !(uri.release ?? uri.commit)) return undefined;
  const { tag, release } = uri;
  const commit = release
    ? await requireCommit(root, findRelease(root, release))
    : await earlierCommit(root, uri.commit ?? '');
  const found = await nodeAt(root, commit, tag, signal);
  if (!found)
    throw new M2Error(
      'not_found',
      `${release ? `the release ${release}` : `the commit ${uri.commit}`} has no node ${tag}`,
    );
  const level = release ? readReleaseLevels(root, release).get(tag) : undefined;
  const levels = level && {
    evidence: level.evidence,
    fidelity: level.fidelity,
    proof_state: level.proof_state,
  };
  return { type: 'node', ...found, commit, ...(release && { release }), ...(levels && { levels }) };
}

async function earlierCommit(root: string, digits: string): Promise<string> {
  const commit = (await headCommit(root)) && (await commitNamed(root, digits));
  // A branch may have a name that looks like a hash.
  if (commit?.startsWith(digits) && (await isAncestor(root, commit, 'HEAD'))) return commit;
  throw new M2Error('not_found', `the history of the tree has no commit ${digits}`, {
    remedy: 'Give more of its digits, or fetch the history: git fetch --unshallow',
  });
}

function nodeAt(root: string, commit: string, tag: string, signal: AbortSignal | undefined) {
  // Older trees have shards of two characters.
  const shards = [tag.slice(0, 3), tag.slice(0, 2)];
  const paths = shards.flatMap((shard) => [`nodes/${shard}/${tag}.md`, `prov/${shard}/${tag}.jsonl`]);
  const read = async (copy: string) => {
    const written = (await loadPublishedTree(copy)).nodes.get(tag);
    if (!written) return undefined;
    const then = readHistory(copy, written);
    const now = shards.map((shard) => readHistory(root, { ...written, path: `nodes/${shard}/${tag}.md` }));
    const lines = now.flatMap((history) => quarantinesSince(history.lines, then.lines.length));
    // A log that cannot be read may hide a quarantine, and a line that is no JSON has the same effect here.
    const isUnreadable = now.some(
      ({ findings, quarantined }) => findings.length > 0 && quarantined.length > 0,
    );
    const added = [...lines.map((line) => JSON.stringify(line)), ...(isUnreadable ? ['quarantine'] : [])];
    mkdirSync(dirname(join(copy, then.path)), { recursive: true });
    appendFileSync(join(copy, then.path), `\n${added.join('\n')}\n`);

    const { nodes, histories } = await loadPublishedTree(copy);
    const [node = written, { unchecked, quarantined } = then] = [nodes.get(tag), histories.get(tag)];
    return { node, hash: contentHash(written), unchecked, quarantined };
  };
  return withFilesAt(root, commit, [...paths, 'schema'], read, signal);
}

/** To rewrite a field ends its quarantine, but says nothing for the old text. Only to confirm it as it is does. */
function quarantinesSince(lines: readonly LogLine[], start: number): LogLine[] {
  return lines.filter(
    ({ op, field }, at) =>
      at >= start &&
      op === 'quarantine' &&
      lines.find((next, place) => place > at && next.field === field)?.op !== 'confirm',
  );
}
