import { readTextFile } from '@m2/files';
import { EVIDENCE_LEVELS, PROOF_STATES, type Status } from '@m2/status';
import { normalizeText } from '@m2/text';
import { parse, stringify } from 'yaml';
import { refuseNewer, unusable } from './read.js';

/** What a build found, where the tree alone gives something else. */
export type Built = Partial<Pick<Status, 'evidence' | 'proof_state'>>;

interface LockedNode extends Built {
  /** `TAG@RELEASE` */
  readonly node: string;
  readonly hash: string;
  readonly number?: string | undefined;
  readonly label?: string | undefined;
}

export interface Lock {
  readonly volume: string;
  readonly release: string;
  readonly nodes: readonly LockedNode[];
  readonly choose?: Readonly<Record<string, string>> | undefined;
  readonly conventions?: Readonly<Record<string, string>> | undefined;
  readonly notation?: Readonly<Record<string, string>> | undefined;
  /** The hash of all else that the edition shows. */
  readonly context?: string;
}

export const DRAFT = 'draft';
const HEAD = '# Written by m2 pack. Commit it, and do not edit it.\n';
const MAX_BYTES = 64 << 20;

export const lockPath = (id: string) => `volumes/${id}.lock`;
export const tagIn = ({ node }: LockedNode) => node.replace(/@.*/, '');

export function formatLock(lock: Lock): string {
  return HEAD + stringify({ version: 1, ...lock }, { lineWidth: 0 });
}

/** Undefined if there is none. With `replacing`, so is a damaged one; a newer one is always refused. */
export function readLock(root: string, id: string, replacing: boolean): Lock | undefined {
  const path = lockPath(id);
  const read = readTextFile(root, path, MAX_BYTES);
  if (!read.ok && read.cause === 'missing') return undefined;
  const data = read.ok ? parsed(read.text) : undefined;
  refuseNewer(path, data?.version);
  if (Array.isArray(data?.nodes) && data.nodes.every(isLockedNode) && typeof data.release === 'string')
    return data;
  if (replacing) return undefined;
  const remedy = `Restore it from git, or run: m2 pack ${id} --update`;
  throw unusable(path, [{ path, line: 1, col: 1, message: 'this is not a lock file', remedy }]);
}

function parsed(text: string): (Lock & { version?: string }) | undefined {
  try {
    return parse(normalizeText(text), { schema: 'failsafe', logLevel: 'error' });
  } catch {
    return undefined;
  }
}

function isLockedNode(entry: LockedNode | null): boolean {
  return (
    typeof entry?.node === 'string' &&
    typeof entry.hash === 'string' &&
    (!entry.evidence || EVIDENCE_LEVELS.includes(entry.evidence)) &&
    (!entry.proof_state || PROOF_STATES.includes(entry.proof_state))
  );
}

/** How the edition of `now` differs from that of `old`, in a few words each. */
export function lockChanges(old: Lock, now: Lock): string[] {
  if (old.release !== now.release) return [`it pins ${old.release}, not ${now.release}`];
  const before = new Map(old.nodes.map((entry) => [tagIn(entry), entry]));
  const after = new Set(now.nodes.map(tagIn));
  const changes = now.nodes.flatMap((entry) => {
    const tag = tagIn(entry);
    const was = before.get(tag);
    if (!was) return `${tag} is new`;
    if (was.hash !== entry.hash) return `${tag} has another text`;
    const isMoved = was.number !== entry.number || was.label !== entry.label;
    return isMoved ? `${tag} is now ${entry.label} ${entry.number}` : [];
  });
  for (const tag of before.keys()) if (!after.has(tag)) changes.push(`${tag} is gone`);
  if (changes.length > 0 || old.context === now.context) return changes;
  return ["the volume's file, its glue, a macro, a cited name, the attribution or a quarantine has changed"];
}
