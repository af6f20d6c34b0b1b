import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { releasePaths } from './names.js';

/** A live node at a release. What it lacks, or the file does not say, is empty. */
export interface ReleasedNode {
  readonly tag: string;
  readonly evidence: string;
  readonly fidelity: string;
  readonly kind: string;
  readonly proof_state: string;
  /** The content hash. */
  readonly hash: string;
}

const COLUMNS = ['tag', 'evidence', 'fidelity', 'kind', 'proof_state', 'hash'] as const;
const HEAD = '# m2 levels 1:';
const LINE = /^\S+[ \t]+(?:E[0-5⊥]|-)[ \t]+(?:F[0-3]|-)(?:[ \t]+\S+){0,3}$/;
const MAX_BYTES = 480 << 20;

export function formatReleaseLevels(nodes: Iterable<ReleasedNode>): string {
  const lines = Array.from(nodes, (node) => `${COLUMNS.map((column) => node[column] || '-').join(' ')}\n`);
  return `${HEAD} ${COLUMNS.join(' ')}\n${lines.join('')}`;
}

/** The live nodes of a release, by tag. Throws an `M2Error` if the file is absent or damaged. */
export function readReleaseLevels(root: string, release: string): Map<string, ReleasedNode> {
  const path = releasePaths(release).levels;
  const refuse = (line: number, cause: string, remedy = 'Restore it from git.') =>
    new M2Error('refused', `${path}:${line}: ${cause}`, { remedy });
  const text = readTextIfPresent(root, path, MAX_BYTES);
  if (text === undefined) throw refuse(1, 'the file does not exist');
  if (text.startsWith('# m2 levels ') && !text.startsWith(HEAD))
    throw refuse(1, 'the file is of a newer format than this m2 reads', 'Upgrade m2.');

  const nodes = new Map<string, ReleasedNode>();
  text.split('\n').forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    if (line === '' || line.startsWith('#')) return;
    if (!LINE.test(line)) throw refuse(index + 1, `the line is not "${COLUMNS.join(' ')}"`);
    const [tag = '', evidence = '', fidelity = '', kind = '', proof_state = '', hash = ''] = line
      .split(/[ \t]+/)
      .map((field) => (field === '-' ? '' : field));
    if (nodes.has(tag)) throw refuse(index + 1, `${tag} has a second line`);
    nodes.set(tag, { tag, evidence, fidelity, kind, proof_state, hash });
  });
  return nodes;
}
