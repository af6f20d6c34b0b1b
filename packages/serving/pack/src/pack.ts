import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { loadPublishedTree, type PublishedTree } from '@m2/prov';
import { assemble, type Job } from './assemble.js';
import type { PackOptions, PackReport } from './report.js';
import { commitsMatching, releaseCommit, withSnapshot } from './snapshot.js';
import { type Lock, lockPath, readLock } from './volume/lock.js';
import { readVolume, type Volume, volumeId } from './volume/read.js';

/** Each attempt copies the tree, and the first one all but always succeeds. */
const MOST_COMMITS_TRIED = 8;

/** Assembles `volumes/NAME.yaml`, checks it, and writes `build/volumes/NAME/` and the lock. */
export async function packVolume(root: string, name: string, options: PackOptions = {}): Promise<PackReport> {
  const id = volumeId(root, name);
  const volume = readVolume(root, id);
  const isFollowing =
    options.lock === 'follow' || (volume.release !== undefined && options.lock !== 'update');
  const stored = readLock(root, id, !isFollowing);
  if (options.lock === 'follow' && !stored)
    throw new M2Error('not_found', `there is no ${lockPath(id)}`, { remedy: `Run: m2 pack ${id}` });
  const job = { root, options, isFollowing, followed: isFollowing ? stored : undefined };
  const today = await loadPublishedTree(root, { signal: options.signal });

  const report = volume.release
    ? await atCommit(today, await releaseCommit(root, volume.release), () => volume, job)
    : await (job.followed ? lockedDraft(today, volume, job.followed, job) : assemble(today, volume, job));
  if (report) return report;
  throw new M2Error('refused', `neither the tree nor its history gives the edition of ${lockPath(id)}`, {
    remedy: `Its nodes were never committed, or the volume or a quarantine has changed. For a new edition, run: m2 pack ${id} --update`,
  });
}

/** Looks in the working tree, and then in its history, with the volume's file as it was and as it is. */
async function lockedDraft(today: PublishedTree, volume: Volume, lock: Lock, job: Job) {
  const asItWas = (snapshot: string) =>
    existsSync(join(snapshot, volume.at().path)) ? readVolume(snapshot, volume.id) : volume;
  let report = await assemble(today, volume, job).catch(unlessInvalid);
  let tried = 0;
  for await (const commit of report ? [] : commitsMatching(today, lock)) {
    for (const volumeIn of [asItWas, () => volume])
      report ??= await atCommit(today, commit, volumeIn, job).catch(unlessInvalid);
    if (report || ++tried === MOST_COMMITS_TRIED) break;
  }
  return report;
}

function atCommit(today: PublishedTree, commit: string, volumeIn: (snapshot: string) => Volume, job: Job) {
  const { signal } = job.options;
  return withSnapshot(today, commit, signal, async (snapshot) =>
    assemble(await loadPublishedTree(snapshot, { signal }), volumeIn(snapshot), job, commit),
  );
}

/** A volume that names what a tree lacks is not the one that was locked. */
function unlessInvalid(error: unknown): undefined {
  if (!(error instanceof M2Error && error.code === 'invalid')) throw error;
}
