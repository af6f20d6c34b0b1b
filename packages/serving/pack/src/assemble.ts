import type { PublishedTree } from '@m2/prov';
import { runChecks } from './checks/table.js';
import { compose } from './edition/compose.js';
import { lockOf } from './edition/lock-of.js';
import { chooseNotation } from './edition/notation.js';
import { statusesFor } from './edition/statuses.js';
import { FORMATS } from './formats/table.js';
import { openLibrary } from './plan/library.js';
import { planVolume } from './plan/plan.js';
import type { PackOptions, PackReport } from './report.js';
import { type Lock, lockChanges } from './volume/lock.js';
import type { Volume } from './volume/read.js';
import { warningsOf } from './warnings.js';
import { editionFolder, writeEdition } from './write.js';

export interface Job {
  /** Where the edition goes. The nodes may come from a copy elsewhere. */
  readonly root: string;
  readonly options: PackOptions;
  /** Whether the edition has to be that of the lock, and that lock if there is one. */
  readonly isFollowing: boolean;
  readonly followed: Lock | undefined;
}

/** Makes, checks and writes an edition. When told to follow the lock, it gives nothing for any other edition. */
export async function assemble(
  tree: PublishedTree,
  volume: Volume,
  { root, options, isFollowing, followed }: Job,
  commit?: string,
): Promise<PackReport | undefined> {
  const library = openLibrary(tree);
  const { statuses, built } = statusesFor(library, volume, { lock: followed, root, build: options.build });
  const make = () => ({
    library,
    volume,
    statuses,
    plan: planVolume(library, volume),
    notation: chooseNotation(tree.root, volume),
  });
  const makings = make();
  const { edition, matter } = compose(makings);
  const lock = lockOf(makings, edition, matter, built);
  if (options.lock === 'follow' && followed && lockChanges(followed, lock).length > 0) return undefined;

  const formats = Object.entries(FORMATS).filter(
    ([name]) => name === 'html' || volume.formats?.includes(name),
  );
  const written = new Map(formats.map(([name, write]) => [name, write(edition)]));
  const { checks, findings } = await runChecks({
    ...{ ...makings, edition, matter, lock, written, signal: options.signal },
    again: () => compose(make()).edition,
    // The first edition of a release makes its lock, and only a check minds that there is none.
    pinned: isFollowing && (followed || options.check) ? { lock: followed } : undefined,
  });
  const { items, cited } = matter;
  const proofs = items.flatMap((item) => item.proofs).length;
  const write = () =>
    writeEdition(
      root,
      editionFolder(volume.id),
      [...written.values()],
      followed ? undefined : lock,
      options.assets,
    );
  return {
    ...{
      edition: edition.name,
      title: volume.title,
      commit,
      checks,
      findings,
      warnings: warningsOf(makings),
    },
    counts: { chapters: edition.chapters.length, items: items.length, proofs, cited: cited.length },
    status_from_lock: followed
      ? lock.nodes.flatMap((each) => (each.evidence || each.proof_state ? each.node : []))
      : [],
    files: findings.length === 0 && !options.check ? write() : [],
  };
}
