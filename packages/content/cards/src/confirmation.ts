import type { LooseNode } from '@m2/node';
import { awaitingCheck, type History } from '@m2/prov';

/** The parts of a body that are in quarantine, or that an agent wrote and no person has read. */
export function unconfirmedParts(node: LooseNode, history: History | undefined): string[] {
  const fields = new Set([...awaitingCheck(node, history), ...(history?.quarantined ?? [])]);
  return [...fields].filter((field) => field.startsWith('body'));
}
