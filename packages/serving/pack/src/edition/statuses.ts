import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readReleaseLevels, releasePaths } from '@m2/records';
import { computeStatuses, EVIDENCE_LEVELS, PROOF_STATES, type Status } from '@m2/status';
import { readBuiltStatuses, withBuiltStatuses } from '@m2/wiki';
import type { Library } from '../plan/library.js';
import { type Built, type Lock, tagIn } from '../volume/lock.js';
import type { Volume } from '../volume/read.js';

/** Where the results of Lean and of computations may be found. The first that is there counts. */
export interface Results {
  /** A lock that is followed, so that its edition is the same on a machine without Lean. */
  readonly lock: Lock | undefined;
  /** The tree as it is today, which lists the levels of each release. */
  readonly root: string;
  readonly build: string | undefined;
}

/** The status of each node, and in `built` what of it the nodes alone do not give. */
export function statusesFor({ tree }: Library, volume: Volume, results: Results) {
  const computed = computeStatuses(tree.nodes);
  const found = resultsFor(volume, results, computed);
  const hasStates = volume.formats?.includes('blueprint');
  const [statuses, built] = [new Map<string, Status>(), new Map<string, Built>()];
  for (const [tag, status] of computed) {
    const evidence = EVIDENCE_LEVELS.find((level) => level === found.get(tag)?.evidence);
    const proof_state = PROOF_STATES.find((state) => state === found.get(tag)?.proof_state);
    const more = {
      ...(evidence && evidence !== status.evidence && { evidence }),
      ...(hasStates && proof_state && proof_state !== status.proof_state && { proof_state }),
    };
    built.set(tag, more);
    statuses.set(tag, { ...status, ...more });
  }
  return { statuses, built };
}

function resultsFor(
  { release }: Volume,
  { lock, root, build }: Results,
  computed: ReadonlyMap<string, Status>,
): ReadonlyMap<string, Partial<Record<keyof Built, string>>> {
  if (lock) return new Map(lock.nodes.map((entry) => [tagIn(entry), entry]));
  if (release && existsSync(join(root, releasePaths(release).levels)))
    return readReleaseLevels(root, release);
  return withBuiltStatuses(computed, build === undefined ? [] : readBuiltStatuses(build)).statuses;
}
