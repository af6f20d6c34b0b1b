import { walkFiles } from '@m2/files';
import { type Placed, readJsonLines } from '../json-lines.js';

/** An edge that waits for a person: a line of `queues/align/SYSTEM.jsonl`, or of `queues/dedup.jsonl`. */
export interface EdgeProposal {
  /** Twelve hexadecimal digits, from the node, the edge, the system and the target. */
  readonly id: string;
  readonly tag: string;
  readonly edge: 'same_as' | 'close_to' | 'aligned' | 'duplicate';
  /** `math2` for a duplicate. */
  readonly system: string;
  /** The record's id, or the other node's tag. */
  readonly target: string;
  /** Where the record is from, its title, and its hash when it was proposed. */
  readonly source?: string;
  readonly title?: string;
  readonly hash?: string;
  readonly score?: number;
  readonly channels?: Readonly<Record<string, number>>;
  readonly note?: string;
  /** The aligner or the agent. */
  readonly by: string;
  /** The day on which it was first proposed. */
  readonly date: string;
}

export const DEDUP_QUEUE = 'queues/dedup.jsonl';

export function queuePathOf({ edge, system }: Pick<EdgeProposal, 'edge' | 'system'>): string {
  return edge === 'duplicate' ? DEDUP_QUEUE : `queues/align/${system}.jsonl`;
}

/** Of all queues, or of these. Throws an `M2Error` at a line that is no proposal. */
export function readProposals(root: string, paths?: readonly string[]): Placed<EdgeProposal>[] {
  const shape = {
    id: 'text',
    tag: 'text',
    edge: 'text',
    system: 'text',
    target: 'text',
    by: 'text',
    date: 'text',
    score: 'number?',
  } as const;
  const remedy = 'Correct the line, or remove it: m2 align proposes it again.';
  const all = () => [
    ...walkFiles(root, 'queues/align').files.filter((path) => path.endsWith('.jsonl')),
    DEDUP_QUEUE,
  ];
  return (paths ?? all()).flatMap((path) => [...readJsonLines<EdgeProposal>(root, path, { shape, remedy })]);
}
