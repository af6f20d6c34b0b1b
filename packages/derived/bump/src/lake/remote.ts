import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { askGit, commitNamed } from '@m2/git';
import { type GitEntry, PACKAGES, plainName } from './manifest.js';

export interface Fetching {
  /** The user's own project. A relative URL starts there, and its checkouts spare the network. */
  readonly lender: string;
  readonly signal?: AbortSignal | undefined;
}

export function urlOf({ url }: Pick<GitEntry, 'url'>, { lender }: Fetching): string {
  return /^[^/]*:/.test(url) ? url : resolve(lender, url);
}

/** The commit of each tag and branch of a dependency by its full name, and the branch of its HEAD. */
export async function listRefs(
  entry: GitEntry,
  how: Fetching,
): Promise<{ refs: Map<string, string>; main: string | undefined }> {
  const args = ['ls-remote', '--symref', '--', urlOf(entry, how), 'HEAD', 'refs/tags/*', 'refs/heads/*'];
  const listing = await named(entry, askGit(how.lender, args, how.signal));
  // An annotated tag is listed twice, and the second line has its commit.
  const refs = Array.from(
    listing.matchAll(/^([0-9a-f]{40})\t(\S+?)(?:\^\{\})?$/gm),
    ([, commit = '', ref = '']) => [ref, commit] as const,
  );
  return { refs: new Map(refs), main: /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing)?.[1] };
}

/** Puts a dependency at its commit under `workspace`, as Lake would, and runs none of its code. */
export async function checkOut(entry: GitEntry, workspace: string, how: Fetching): Promise<string> {
  const folder = join(workspace, PACKAGES, plainName(entry));
  const git = (...args: string[]) => named(entry, askGit(folder, args, how.signal));
  if (!existsSync(folder)) {
    mkdirSync(folder, { recursive: true });
    await git('init', '--quiet', '--template=');
    await git('remote', 'add', '--', 'origin', urlOf(entry, how));
  }
  if (!(await commitNamed(folder, entry.rev))) {
    const local = join(how.lender, PACKAGES, plainName(entry));
    const isLocal = existsSync(join(local, '.git')) && (await commitNamed(local, entry.rev));
    // Not every server gives out a commit by its hash. Lake finds a package's prebuilt files by its tags.
    await git(
      'fetch',
      '--quiet',
      '--depth=1',
      '--',
      isLocal ? local : 'origin',
      entry.rev,
      ...tagOf(entry),
    ).catch((error) => {
      if (!(error instanceof M2Error)) throw error;
      return git('fetch', '--quiet', '--tags', 'origin');
    });
  }
  await git('update-ref', '--no-deref', 'HEAD', entry.rev);
  await git('read-tree', '--reset', '-u', 'HEAD');
  return folder;
}

/** As a pattern, which may match nothing. */
function tagOf({ inputRev }: GitEntry): string[] {
  return inputRev && /^v\d[\w.-]*$/.test(inputRev) ? [`+refs/tags/${inputRev}*:refs/tags/${inputRev}*`] : [];
}

async function named<Result>(entry: GitEntry, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    if (!(cause instanceof M2Error)) throw cause;
    throw new M2Error('unavailable', `${plainName(entry)} cannot be fetched: ${cause.message}`, {
      cause,
      remedy: 'Check the network, and its URL and commit in lake-manifest.json.',
    });
  }
}
