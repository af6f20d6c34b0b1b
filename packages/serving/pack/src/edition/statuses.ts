import { computeStatuses, type Status } from '@m2/status';
import { readBuiltStatuses, withBuiltStatuses } from '@m2/wiki';
import type { Library } from '../plan/library.js';
import { type Built, type Lock, tagIn } from '../volume/lock.js';
import type { Volume } from '../volume/read.js';

/**
 * The status of each node, and in `built` what of it the tree alone does not give. That comes from the lock, if
 * one is followed, so that an edition is the same on a machine without Lean. Otherwise it comes from `build`.
 */
export function statusesFor(
  { tree }: Library,
  volume: Volume,
  lock: Lock | undefined,
  build: string | undefined,
) {
  const computed = computeStatuses(tree.nodes);
  const found: ReadonlyMap<string, Built> = lock
    ? new Map(lock.nodes.map((entry) => [tagIn(entry), entry]))
    : withBuiltStatuses(computed, build === undefined ? [] : readBuiltStatuses(build)).statuses;
  const hasStates = volume.formats?.includes('blueprint');
  const [statuses, built] = [new Map<string, Status>(), new Map<string, Built>()];
  for (const [tag, status] of computed) {
    const { evidence, proof_state } = found.get(tag) ?? {};
    const more = {
      ...(evidence && evidence !== status.evidence && { evidence }),
      ...(hasStates && proof_state && proof_state !== status.proof_state && { proof_state }),
    };
    built.set(tag, more);
    statuses.set(tag, { ...status, ...more });
  }
  return { statuses, built };
}
