import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type AuditReport, auditTree } from '@m2/audit-rules';
import { type Finding, M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { askGit, commitFiles, headCommit, isAncestor, requireCommitter, uncommittedFiles } from '@m2/git';
import {
  compareReleases,
  faultsOfPins,
  formatReleaseLevels,
  type Release,
  readBumpRecords,
  readLakePins,
  readReleaseNotes,
  releasePaths,
} from '@m2/records';
import { countOf } from '@m2/text';
import { compareRelease, contentChanges, isReleaseFile, type ReleaseCheck } from './compare.js';
import { allReleases, checkedName, requireCommit, taggedCommit } from './find.js';
import { formatManifest, hashArtefacts, type MorePins, manifestOf } from './manifest.js';
import { composeNotes, writeReleaseNotes } from './notes/write.js';
import { formatOleans } from './oleans.js';
import { dayOf, type ReleaseOptions } from './options.js';
import { type Rebuilt, withRebuild } from './rebuild.js';
import { leanFor } from './verify.js';

export interface CutOptions extends ReleaseOptions, MorePins {
  /** Defaults to the month, or to its next patch release. */
  readonly name?: string | undefined;
  /** For the notes, in Markdown. */
  readonly summary?: string | undefined;
  /** Writes a release that has no tag yet again, from HEAD. Its summary stays. */
  readonly restart?: boolean | undefined;
}

export type Cut =
  | {
      readonly stage: 'written';
      readonly release: Release;
      readonly files: readonly string[];
      /** What the build had to leave out. */
      readonly findings: readonly Finding[];
    }
  | {
      readonly stage: 'tagged' | 'refused';
      readonly release: Release;
      readonly checks: readonly ReleaseCheck[];
      readonly audit: AuditReport;
    };

/**
 * Takes the next step of a release. The first run builds HEAD, and commits the files of the release. The
 * second builds it once more, audits it, and makes the tag.
 */
export async function cutRelease(root: string, options: CutOptions): Promise<Cut> {
  const head = await headCommit(root);
  if (!head) throw new M2Error('refused', 'the tree has no git history', { remedy: 'Commit it.' });
  await requireCommitter(root);
  const releases = allReleases(root);
  const last = releases.at(-1);
  const pending = last && !(await taggedCommit(root, last.release)) ? last : undefined;
  const name = options.name === undefined ? pending?.release : checkedName(options.name);
  if (pending && name === pending.release) {
    if (!options.restart) return finish(root, pending, options);
    return start(root, { release: name, commit: head }, releases.at(-2), options);
  }
  if (pending) {
    throw new M2Error('refused', `the release ${pending.release} has no tag yet`, {
      remedy:
        'Finish it with "m2 release cut", or get its tag: git fetch --tags\nTo give it up, remove its files from manifests/releases/, and commit.',
    });
  }
  // The same command starts and finishes a release, so one run too many must not start the next.
  if (last && name === undefined && (await taggedCommit(root, last.release)) === head)
    throw new M2Error('refused', `nothing has been committed since the release ${last.release}`, {
      remedy: 'To release the same commit again, give --name.',
    });
  const release = name ?? nextName(dayOf(options), last);
  if (last && compareReleases(release, last.release) <= 0)
    throw new M2Error('refused', `${release} does not come after the last release, ${last.release}`, {
      remedy: 'Give a later name with --name.',
    });
  if (await taggedCommit(root, release))
    throw new M2Error('refused', `git already has a tag ${release}`, {
      remedy: 'Merge it, or give another name.',
    });
  return start(root, { release, commit: head }, last, options);
}

function nextName(day: string, last: Release | undefined): string {
  const month = day.slice(0, 7).replace('-', '.');
  return last?.release.startsWith(month) ? `${month}.${Number(last.release.slice(8)) + 1}` : month;
}

async function start(
  root: string,
  identity: Pick<Release, 'release' | 'commit'>,
  before: Release | undefined,
  options: CutOptions,
): Promise<Cut> {
  await requireCommitted(root);
  requireFirmPins(root);
  const artefacts = hashArtefacts(options.artefacts);
  const paths = releasePaths(identity.release);
  const { release, levels, oleans, findings } = await withRebuild(
    root,
    identity.commit,
    options,
    (rebuilt) => {
      if (options.lean) requireLean(rebuilt);
      const release = manifestOf(identity, rebuilt, artefacts, options);
      return { ...rebuilt, release, findings: rebuilt.report.findings };
    },
  );
  const notes = await composeNotes(
    root,
    before,
    release,
    new Map(levels.map((node) => [node.tag, node])),
    options,
  );
  // The manifest comes last, so that an interrupt leaves no release without its files.
  const contents = new Map([
    [paths.levels, formatReleaseLevels(levels)],
    [paths.oleans, oleans && formatOleans(oleans)],
    [paths.notes, notes],
    [paths.manifest, formatManifest(release)],
  ]);
  if ((await headCommit(root)) !== identity.commit)
    throw new M2Error('refused', 'HEAD has moved during the build', { remedy: 'Run this again.' });
  options.signal?.throwIfAborted();
  await commitOrRestore(root, contents, `Prepare the release ${release.release}`);
  return {
    stage: 'written',
    release,
    files: [...contents.keys()].filter((path) => contents.get(path)),
    findings,
  };
}

async function finish(root: string, release: Release, options: CutOptions): Promise<Cut> {
  const { release: name, commit } = release;
  const remedy =
    'Write it again from HEAD: m2 release cut --restart. If it is finished elsewhere: git fetch --tags';
  const edited = await requireCommitted(root);
  if (options.models?.length || options.prompts?.length || Object.keys(options.artefacts ?? {}).length > 0)
    throw new M2Error('invalid', `the pins of ${name} are already written`, { remedy });
  if (!(await isAncestor(root, await requireCommit(root, release), 'HEAD')))
    throw new M2Error('refused', `the commit of the release ${name} is not in the history of HEAD`, {
      remedy,
    });
  const changed = await contentChanges(root, commit, 'HEAD');
  if (changed.length > 0)
    throw new M2Error('refused', `${someOf(changed)} changed after the commit of the release ${name}`, {
      remedy,
    });
  if (release.artefacts.oleans && !options.lean)
    throw new M2Error(
      'invalid',
      `the release ${name} has Lean's verdicts, so it cannot be finished without Lean`,
    );

  const { notes } = releasePaths(name);
  if (options.summary !== undefined) await writeReleaseNotes(root, { ...options, to: name });
  if (!readReleaseNotes(root, name)?.summary)
    throw new M2Error('refused', `${notes} has no summary`, {
      remedy: 'Write one there, or give it with --summary.',
    });
  const own = (options.summary === undefined ? edited : await requireCommitted(root)).filter(
    (path) => !path.startsWith('reports/audit/'),
  );
  const head =
    own.length > 0
      ? await commitFiles(root, own, { message: `Finish the release ${name}` })
      : await askGit(root, ['rev-parse', 'HEAD']);

  const lean = leanFor(release, options);
  const { checks, audit } = await withRebuild(root, head, { ...options, lean }, async (rebuilt) => {
    if (lean) requireLean(rebuilt);
    const { checks } = await compareRelease(rebuilt.root, release, rebuilt, options);
    return {
      checks: checks.filter((check) => check.name !== 'tag'),
      audit: await auditTree(rebuilt.root, rebuilt.settings),
    };
  });
  const holds = checks.every(({ name, state }) => state === 'holds' || name === 'search');
  if (!holds || audit.verdict !== 'pass') return { stage: 'refused', release, checks, audit };
  options.signal?.throwIfAborted();
  await askGit(root, ['tag', '--annotate', `--message=Release ${name}`, name, head]);
  return { stage: 'tagged', release, checks, audit };
}

/** Returns the files of releases and reports that are not committed. Any other is refused. */
async function requireCommitted(root: string): Promise<string[]> {
  const files = (await uncommittedFiles(root)).filter((path) => !/^build\/|(?:^|\/)\.lake\//.test(path));
  const others = files.filter((path) => !isReleaseFile(path));
  if (others.length === 0) return files;
  throw new M2Error('refused', `the tree has changes that are not committed: ${someOf(others)}`, {
    remedy: 'A release is made of a commit. Commit them, or stash them.',
  });
}

function requireFirmPins(root: string): void {
  const pins = readLakePins(root);
  if (!pins) return;
  const [fault] = faultsOfPins(pins);
  if (fault)
    throw new M2Error('refused', fault, {
      remedy: 'A release needs a stable Lean in lean-toolchain, and full commits in lake-manifest.json.',
    });
  const { bumps } = readBumpRecords(root);
  for (const [name, commit] of Object.entries(pins.libraries)) {
    const bump = bumps.findLast(({ dependency, to }) => dependency === name && to === commit);
    if (bump?.green === false)
      throw new M2Error('refused', `the bump of ${name} in ${bump.path} is not green`, {
        remedy: 'Mend what it lists, and run: m2 bump --recheck',
      });
  }
}

/** Without this, a machine that lacks something would publish lower levels in silence. */
function requireLean({ pins, obstacle, report }: Rebuilt): void {
  if (obstacle)
    throw new M2Error('unavailable', `Lean did not run: ${obstacle.message}`, {
      remedy: `${obstacle.remedy ? `${obstacle.remedy}\n` : ''}To release with every binding unchecked, give --no-lean.`,
    });
  const { lean_bindings: count } = report.unchecked;
  if (pins && count > 0)
    throw new M2Error('unavailable', `Lean came to no result for ${countOf(count, 'binding')}`, {
      remedy: 'Give it more time with --timeout.',
    });
}

async function commitOrRestore(
  root: string,
  contents: ReadonlyMap<string, string | undefined>,
  message: string,
) {
  const put = (path: string, content: string | Uint8Array | undefined) =>
    content === undefined
      ? rmSync(join(root, path), { force: true })
      : writeFileAtomic(join(root, path), content);
  const old = new Map(
    Array.from(contents.keys(), (path) => [
      path,
      existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined,
    ]),
  );
  const paths = [...contents.keys()].filter((path) => contents.get(path) ?? old.get(path));
  try {
    for (const [path, content] of contents) put(path, content);
    await commitFiles(root, paths, { message });
  } catch (error) {
    for (const [path, content] of old) put(path, content);
    await askGit(root, ['reset', '--quiet', '--', ...paths]);
    throw error;
  }
}

function someOf([first = '', ...rest]: readonly string[]): string {
  return rest.length > 0 ? `${first} and ${countOf(rest.length, 'other file')}` : first;
}
