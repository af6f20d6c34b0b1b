import { M2Error } from '@m2/diagnostics';
import { quote } from '@m2/text';
import { commitOf, git, tryGit } from '../git.js';
import type { Repo } from './pulls.js';

const NAME = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/;
/** As `https://HOST/OWNER/NAME.git`, `ssh://git@HOST:PORT/OWNER/NAME` or `git@HOST:OWNER/NAME`. */
const REMOTE = /^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?([^/:]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/;
const FETCH_MS = 120_000;

export function parseRepo(name: string): Repo {
  const [, owner, repo] = NAME.exec(name) ?? [];
  if (owner && repo) return { owner, repo };
  // It is not repeated, since a URL may hold a password.
  throw new M2Error('invalid', 'a repository is named as OWNER/NAME');
}

/** Each remote, with the repository that its URL names. */
async function remotesOf(clone: string) {
  const listing = (await tryGit(clone, ['config', '--get-regexp', '^remote\\..*\\.url$'])) ?? '';
  return Array.from(listing.matchAll(/^remote\.(\S+)\.url (.*)$/gm), ([, remote = '', url = '']) => {
    const [, host, name] = REMOTE.exec(url) ?? [];
    return { remote, host, name };
  });
}

/** The repository that `origin` names. Without `anyHost` it must be on github.com. */
export async function originOf(clone: string, anyHost: boolean): Promise<Repo> {
  const { host = '', name } = (await remotesOf(clone)).find(({ remote }) => remote === 'origin') ?? {};
  if (name === undefined || !NAME.test(name)) {
    throw new M2Error('invalid', 'the remote "origin" names no repository on GitHub', {
      remedy: 'Name the repository: --repo OWNER/NAME',
    });
  }
  if (anyHost || /(?:^|\.)github\.com$/i.test(host)) return parseRepo(name);
  throw new M2Error('invalid', `the remote "origin" is at ${quote(host)}, and not at github.com`, {
    remedy: "Give the address of that server's API, or name a repository on github.com.",
  });
}

/** Fetches a commit if the clone lacks it, with the clone's own credentials. No branch moves. */
export async function ensureCommit(
  clone: string,
  { owner, repo }: Repo,
  commit: string,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (!/^[0-9a-f]{40,64}$/.test(commit))
    throw new M2Error('unavailable', 'GitHub names no commit for its main branch');
  if (await commitOf(clone, commit)) return;
  const wanted = `${owner}/${repo}`;
  const remotes = await remotesOf(clone);
  const { remote = 'origin' } =
    remotes.find(({ name }) => name?.toLowerCase() === wanted.toLowerCase()) ?? {};
  const args = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    remote,
    commit,
  ];
  // What git says of a failure is not for callers: it may hold the URL, and so a password.
  await git(clone, args, AbortSignal.timeout(FETCH_MS)).catch(() => {});
  signal?.throwIfAborted();
  if (await commitOf(clone, commit)) return;
  throw new M2Error(
    'unavailable',
    `the clone lacks ${commit.slice(0, 12)} of ${wanted}, and cannot fetch it`,
    {
      remedy: `It must be a clone of ${wanted} in which "git fetch" works without asking for a password.`,
    },
  );
}
