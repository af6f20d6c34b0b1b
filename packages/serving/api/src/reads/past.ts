import type { Past, PastNode } from '@m2/release';
import type { Reading } from '../builds/reading.js';

/** The part of an answer that says which past version it is of. */
export const VERSION = { commit: 'string', 'release?': 'string', hash: 'string' } as const;

export interface Version {
  readonly commit: string;
  readonly release?: string;
  readonly hash: string;
}

/** Undefined at once for a reference that has no version. */
export async function pastOf(reference: string, { build }: Reading): Promise<Past | undefined> {
  if (!/^\s*m2:\/\/(?:release\/|\w+@)/.test(reference)) return undefined;
  return (await import('@m2/release')).resolvePast(build.root, reference);
}

export function versionOf({ commit, release, hash }: PastNode): Version {
  return { commit, ...(release && { release }), hash };
}
