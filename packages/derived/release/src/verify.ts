import { M2Error } from '@m2/diagnostics';
import type { Release } from '@m2/records';
import { compareRelease, type ReleaseCheck } from './compare.js';
import { findRelease, requireCommit } from './find.js';
import { recordRebuild } from './manifest.js';
import { oleansIn } from './oleans.js';
import type { ReleaseOptions } from './options.js';
import { withRebuild } from './rebuild.js';

export interface VerifyOptions extends ReleaseOptions {
  /** Defaults to the last one. */
  readonly release?: string | undefined;
  /** A folder that is to get the rebuilt `.olean` files. */
  readonly oleans?: string | undefined;
  /** A folder of `.olean` files to compare with, in place of the hashes of the release. */
  readonly against?: string | undefined;
  /** The name of this machine. With it, the result is written into the manifest. */
  readonly record?: string | undefined;
}

export interface ReleaseVerification {
  readonly release: string;
  readonly commit: string;
  /** As it was rebuilt. */
  readonly graph_hash: string;
  /** No check fails. Some may be unchecked. */
  readonly passed: boolean;
  readonly checks: readonly ReleaseCheck[];
}

/** Rebuilds a release from its commit, with no verdict from any cache, and compares it with its files. */
export function verifyRelease(root: string, options: VerifyOptions): Promise<ReleaseVerification> {
  return verifyWith(root, root, options);
}

/** `lender` is the tree whose fetched dependencies may be used. */
export async function verifyWith(
  root: string,
  lender: string,
  options: VerifyOptions,
): Promise<ReleaseVerification> {
  const release = findRelease(root, options.release);
  const commit = await requireCommit(root, release);
  if (options.record?.trim() === '') throw new M2Error('invalid', 'the runner has no name');
  const against = options.against === undefined ? undefined : oleansIn(options.against);
  const settings = { ...options, lender, lean: leanFor(release, options) };
  return withRebuild(root, commit, settings, async (rebuilt) => {
    const { checks, oleanDifferences } = await compareRelease(root, release, rebuilt, {
      ...options,
      against,
    });
    if (options.record !== undefined) {
      const reasons = new Map(
        release.rebuild_check?.olean_differences.map(({ file, reason }) => [file, reason]),
      );
      recordRebuild(root, release.release, {
        runner: options.record,
        graph_hash_reproduced: rebuilt.graphHash === release.artefacts.graph?.hash,
        ...(oleanDifferences && { oleans_hash_reproduced: oleanDifferences.length === 0 }),
        olean_differences: (oleanDifferences ?? []).map((file) => ({
          file,
          reason: reasons.get(file) ?? '',
        })),
      });
    }
    const passed = checks.every(({ state }) => state !== 'fails');
    return { release: release.release, commit, graph_hash: rebuilt.graphHash, passed, checks };
  });
}

/** A release that was cut without Lean claims nothing of it, and has the levels of such a build. */
export function leanFor({ artefacts }: Release, { lean }: ReleaseOptions): ReleaseOptions['lean'] {
  return artefacts.oleans ? lean : undefined;
}
