import { join } from 'node:path';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { askGit } from '@m2/git';
import { readLakePins } from '@m2/records';
import { withScratchFolder } from '@m2/sandbox';
import { listOf, quote } from '@m2/text';
import { type GitEntry, isGit, plainName, readManifest } from './lake/manifest.js';
import { checkOut, type Fetching, listRefs } from './lake/remote.js';
import { compareVersions, isStable, isVersion } from './lake/versions.js';

export interface PlanOptions {
  /** Defaults to Mathlib, or else to the only git dependency. */
  readonly dependency?: string | undefined;
  /** A tag, a branch or a full commit. Defaults to the newest release tag, which is never a release candidate. */
  readonly to?: string | undefined;
  /** Moves to the tip of the dependency's main branch. */
  readonly master?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface BumpPlan {
  readonly dependency: string;
  /** `ref` is what the lakefile asks for, and is empty if it names nothing. */
  readonly from: { readonly ref: string; readonly commit: string };
  readonly to: { readonly ref: string; readonly commit: string };
  readonly branch: string;
  /** The tree is already there, or beyond. */
  readonly is_current: boolean;
}

/** Asks the dependency's repository where a bump would go, and changes nothing. */
export async function planBump(root: string, options: PlanOptions = {}): Promise<BumpPlan> {
  if (options.master && options.to !== undefined)
    throw new M2Error('invalid', 'a bump goes either to the main branch or to a named revision');
  const how = { lender: projectOf(root), signal: options.signal };
  const entries = readManifest(how.lender).packages.filter(isGit);
  const usual = usualOf(entries);
  const entry = options.dependency === undefined ? usual : named(entries, options.dependency);
  if (!entry) throw noDependency(entries);
  const dependency = plainName(entry);

  const { refs, main } = await listRefs(entry, how);
  const tags = [...refs.keys()].flatMap((ref) => /^refs\/tags\/(.+)/.exec(ref)?.[1] ?? []);
  const ref = options.master ? main : (options.to ?? tags.filter(isStable).sort(compareVersions).at(-1));
  if (ref === undefined)
    throw new M2Error('not_found', `${dependency} has no ${options.master ? 'main branch' : 'release tag'}`, {
      remedy: 'Name a tag, a branch or a commit with --to.',
    });
  const commit =
    refs.get(`refs/tags/${ref}`) ?? refs.get(`refs/heads/${ref}`) ?? /^[0-9a-f]{40}$/.exec(ref)?.[0];
  if (!commit)
    throw new M2Error('not_found', `${dependency} has no tag or branch ${quote(ref)}`, {
      remedy: didYouMean(ref, tags),
    });

  const isChosen = options.master || options.to !== undefined;
  const label = tags.includes(ref)
    ? ref
    : ref === commit
      ? commit.slice(0, 10)
      : `${ref}-${commit.slice(0, 10)}`;
  return {
    dependency,
    from: { ref: entry.inputRev ?? '', commit: entry.rev },
    to: { ref, commit },
    branch: `bump/${entry === usual ? '' : `${dependency}-`}${label}`,
    is_current: commit === entry.rev || (!isChosen && (await isBeyond(entry, ref, commit, how))),
  };
}

export function projectOf(root: string): string {
  const pins = readLakePins(root);
  if (pins) return join(root, pins.folder);
  throw new M2Error('refused', 'the tree has no Lake project', { remedy: 'Put one in lean/.' });
}

function usualOf(entries: readonly GitEntry[]): GitEntry | undefined {
  const direct = entries.filter(({ inherited }) => !inherited);
  return direct.length === 1 ? direct[0] : direct.find(({ name }) => name === 'mathlib');
}

function named(entries: readonly GitEntry[], name: string): GitEntry {
  const entry = entries.find((each) => plainName(each).toLowerCase() === name.toLowerCase());
  if (!entry)
    throw new M2Error('not_found', `the project has no git dependency ${quote(name)}`, {
      remedy: didYouMean(name, entries.map(plainName)),
    });
  if (!entry.inherited) return entry;
  throw new M2Error('refused', `${plainName(entry)} comes with another dependency`, {
    remedy: 'Bump that one.',
  });
}

function noDependency(entries: readonly GitEntry[]): M2Error {
  const names = entries.filter(({ inherited }) => !inherited).map(plainName);
  return names.length > 0
    ? new M2Error('invalid', `name the dependency to bump: ${listOf(names, 'or')}`)
    : new M2Error('refused', 'lake-manifest.json pins no git dependency, so there is nothing to bump', {
        remedy: 'If the lakefile requires one, run "lake update", and commit the manifest.',
      });
}

/** A project that follows a branch, or a release candidate, may be ahead of the newest release. */
async function isBeyond(entry: GitEntry, tag: string, commit: string, how: Fetching): Promise<boolean> {
  if (entry.inputRev && isVersion(entry.inputRev)) return compareVersions(entry.inputRev, tag) > 0;
  return withScratchFolder(async (folder) => {
    const timeOf = async (rev: string) =>
      Number(
        await askGit(await checkOut({ ...entry, rev }, folder, how), [
          'log',
          '-1',
          '--no-show-signature',
          '--format=%ct',
        ]),
      );
    return (await timeOf(entry.rev)) > (await timeOf(commit));
  });
}
