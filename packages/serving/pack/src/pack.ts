import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, M2Error } from '@m2/diagnostics';
import { loadPublishedTree, type PublishedTree } from '@m2/prov';
import { type PackCheck, runChecks } from './checks/table.js';
import { compose } from './edition/compose.js';
import { lockOf } from './edition/lock-of.js';
import { chooseNotation } from './edition/notation.js';
import { statusesFor } from './edition/statuses.js';
import { FORMATS } from './formats/table.js';
import { openLibrary } from './plan/library.js';
import { planVolume } from './plan/plan.js';
import { commitsMatching, releaseCommit, withSnapshot } from './snapshot.js';
import { type Lock, lockChanges, lockPath, readLock } from './volume/lock.js';
import { readVolume, type Volume, volumeId } from './volume/read.js';
import { editionFolder, writeEdition } from './write.js';

export interface PackOptions {
  /** Runs the checks, and writes no file. */
  readonly check?: boolean | undefined;
  /**
   * `follow` builds the edition that the lock records, from git if need be. `update` lets a pinned volume
   * leave its lock. By default a pinned volume follows its lock, and a draft follows the tree.
   */
  readonly lock?: 'follow' | 'update' | undefined;
  /** The folder of the built `@m2/site`, for the page's style sheet and fonts. Without it the page is bare. */
  readonly assets?: string | undefined;
  /** A build's folder that the caller trusts. Without it no node is above E3. */
  readonly build?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface PackReport {
  /** `ID@RELEASE`, or `ID@draft`. */
  readonly edition: string;
  readonly title: string;
  /** The commit that the nodes were read from, unless it was the working tree. */
  readonly commit: string | undefined;
  readonly counts: {
    readonly chapters: number;
    readonly items: number;
    readonly proofs: number;
    readonly cited: number;
  };
  readonly checks: readonly PackCheck[];
  /** With any, nothing is written. */
  readonly findings: readonly Finding[];
  /** The nodes whose status was taken from the lock, where a build once put it, and was not checked again. */
  readonly statusFromLock: readonly string[];
  /** The files that were written, from the root of the tree. */
  readonly files: readonly string[];
}

/** A lock matches at many commits only if its other inputs match at none. */
const MOST_ATTEMPTS = 8;

/** Assembles `volumes/NAME.yaml`, checks it, and writes `build/volumes/NAME/` and the lock. */
export async function packVolume(root: string, name: string, options: PackOptions = {}): Promise<PackReport> {
  const { signal } = options;
  const id = volumeId(root, name);
  const volume = readVolume(root, id);
  const isFollowing =
    options.lock === 'follow' || (volume.release !== undefined && options.lock !== 'update');
  const stored = readLock(root, id, !isFollowing);
  const followed = isFollowing ? stored : undefined;
  const today = await loadPublishedTree(root, { signal });

  /** With `follow`, it gives nothing for an edition that is not the lock's. */
  async function attempt(
    tree: PublishedTree,
    volume: Volume,
    commit?: string,
  ): Promise<PackReport | undefined> {
    const assembled = assemble(tree, volume, followed, options.build);
    const { edition, lock, matter } = assembled;
    if (options.lock === 'follow' && followed && lockChanges(followed, lock).length > 0) return undefined;
    const formats = [...new Set(['html', ...(volume.formats ?? [])])];
    const written = new Map(
      formats.flatMap((format) => (FORMATS[format] ? [[format, FORMATS[format](edition)]] : [])),
    );
    const pinned = isFollowing && (followed || options.check) ? { lock: followed } : undefined;
    const { checks, findings } = await runChecks({ ...assembled, written, pinned, signal });
    const isWriting = findings.length === 0 && !options.check;
    const { items, cited } = matter;
    const proofs = items.flatMap((item) => item.proofs).length;
    return {
      ...{ edition: edition.name, title: volume.title, commit, checks, findings },
      counts: { chapters: edition.chapters.length, items: items.length, proofs, cited: cited.length },
      statusFromLock: followed
        ? lock.nodes.flatMap((each) => (each.evidence || each.proof_state ? each.node : []))
        : [],
      files: isWriting
        ? writeEdition(
            root,
            editionFolder(id),
            [...written.values()],
            followed ? undefined : lock,
            options.assets,
          )
        : [],
    };
  }
  const atCommit = (commit: string, volumeIn: (snapshot: string) => Volume = () => volume) =>
    withSnapshot(today, commit, signal, async (snapshot) =>
      attempt(await loadPublishedTree(snapshot, { signal }), volumeIn(snapshot), commit),
    );

  if (options.lock === 'follow' && !followed)
    throw new M2Error('not_found', `there is no ${lockPath(id)}`, { remedy: `Run: m2 pack ${id}` });
  const first = async () =>
    volume.release ? atCommit(await releaseCommit(root, volume.release)) : attempt(today, volume);
  let report = await (options.lock === 'follow' && !volume.release ? first().catch(unlessInvalid) : first());
  let attempts = 0;
  for await (const commit of report || !followed || volume.release ? [] : commitsMatching(today, followed)) {
    const then = (snapshot: string) =>
      existsSync(join(snapshot, volume.at().path)) ? readVolume(snapshot, id) : volume;
    report =
      (await atCommit(commit, then).catch(unlessInvalid)) ?? (await atCommit(commit).catch(unlessInvalid));
    if (report || ++attempts === MOST_ATTEMPTS) break;
  }
  if (report) return report;
  throw new M2Error('refused', `neither the tree nor its history gives the edition of ${lockPath(id)}`, {
    remedy: `Its nodes were never committed, or the volume or a quarantine has changed. For a new edition, run: m2 pack ${id} --update`,
  });
}

/** A volume that names what a tree lacks is not the one that was locked. */
function unlessInvalid(error: unknown): undefined {
  if (!(error instanceof M2Error && error.code === 'invalid')) throw error;
}

function assemble(
  tree: PublishedTree,
  volume: Volume,
  followed: Lock | undefined,
  build: string | undefined,
) {
  const library = openLibrary(tree);
  const { statuses, built } = statusesFor(library, volume, followed, build);
  const make = () => ({
    library,
    volume,
    statuses,
    plan: planVolume(library, volume),
    notation: chooseNotation(tree.root, volume),
  });
  const makings = make();
  const { edition, matter } = compose(makings);
  return {
    ...makings,
    edition,
    matter,
    lock: lockOf(makings, edition, matter, built),
    again: () => compose(make()).edition,
  };
}
