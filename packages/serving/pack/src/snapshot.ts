import {
  appendFileSync,
  copyFileSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { askGit, filesAt, headCommit } from '@m2/git';
import { contentHash, readNode } from '@m2/node';
import { type PublishedTree, readLogs } from '@m2/prov';
import { readReleases } from '@m2/records';
import { type Lock, lockPath, tagIn } from './volume/lock.js';

/** All that an edition is made from. */
const FOLDERS =
  'nodes prov reviews macros notation topics registers schema figures manifests/imports volumes'.split(' ');
/** A licence is judged by what is known today, whatever the age of the text. */
const RECORDS = [
  'build/records',
  'manifests/sources.yaml',
  'manifests/ingest',
  'manifests/stock-phrases.txt',
];
const MOST_COMMITS = 200;

/** Runs `use` on a copy of the tree as a commit has it. What was quarantined since is quarantined there too. */
export async function withSnapshot<Result>(
  today: PublishedTree,
  commit: string,
  signal: AbortSignal | undefined,
  use: (root: string) => Promise<Result>,
): Promise<Result> {
  const root = mkdtempSync(join(tmpdir(), 'm2-pack-'));
  const made = (path: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  try {
    for (const [path, bytes] of await filesAt(today.root, commit, FOLDERS, signal))
      if (!path.split('/').includes('..')) writeFileSync(made(path), bytes);
    for (const path of RECORDS.flatMap((each) => walkFiles(today.root, each).files))
      linkOrCopy(join(today.root, path), made(path));
    for (const [path, lines] of laterQuarantines(today, root))
      appendFileSync(made(path), `\n${lines.join('\n')}\n`);
    return await use(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

/** A person who rewrites a field ends its quarantine today, but has not cleared the text that it had then. */
function* laterQuarantines({ histories }: PublishedTree, root: string): Iterable<[string, string[]]> {
  const logs = readLogs(root);
  for (const [tag, { path, lines, findings, quarantined }] of histories) {
    const then = new Set(logs.get(tag)?.lines.map((line) => JSON.stringify(line)));
    const later = lines.filter((line) => !then.has(JSON.stringify(line)));
    const isRewritten = later.some(({ op }) => op !== 'confirm' && op !== 'quarantine');
    if (!later.some(({ op }) => op === 'quarantine') && quarantined.length === 0) continue;
    const kept = later.filter(({ op }) => op === 'quarantine' || (op === 'confirm' && !isRewritten));
    // A log that cannot be read may hide a quarantine, and so must its copy.
    const unread = findings.length > 0 && quarantined.length > 0 ? ['quarantine'] : [];
    yield [logs.get(tag)?.path ?? path, [...kept.map((line) => JSON.stringify(line)), ...unread]];
  }
}

/** The commit that the release's manifest names, or else its tag. */
export async function releaseCommit(root: string, release: string): Promise<string> {
  const recorded = readReleases(root).releases.find((each) => each.release === release)?.commit;
  const name = recorded ?? `refs/tags/${release}`;
  try {
    return await askGit(root, ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`]);
  } catch (error) {
    if (!(error instanceof M2Error)) throw error;
    if (recorded)
      throw new M2Error('unavailable', `git does not have ${recorded}, the commit of release ${release}`, {
        remedy: 'Fetch the whole history: git fetch --unshallow --tags',
      });
    throw new M2Error('not_found', `the tree has no release ${release}`, {
      remedy: 'Fetch its tag, cut it with "m2 release cut", or leave "release" out for a draft.',
    });
  }
}

/** The commits at which each node of a lock has its hash. That which added the lock is tried first. */
export async function* commitsMatching({ root, nodes }: PublishedTree, lock: Lock): AsyncIterable<string> {
  if ((await headCommit(root)) === undefined) return;
  const log = async (count: number, ...paths: string[]) =>
    (await askGit(root, ['log', `-${count}`, '--format=%H', '--', ...paths])).split('\n').filter(Boolean);
  const commits = new Set([
    ...(await log(1, lockPath(lock.volume))),
    ...(await log(MOST_COMMITS, ...FOLDERS)),
  ]);
  const hashes = new Map(lock.nodes.map((entry) => [tagIn(entry), entry.hash]));
  const paths = Array.from(hashes.keys(), (tag) => nodes.get(tag)?.path ?? 'nodes');
  for (const commit of commits) {
    const matching = Array.from(await filesAt(root, commit, paths)).filter(([path, bytes]) => {
      const { node } = readNode(bytes.toString(), { path });
      return node && hashes.get(node.tag) === contentHash(node);
    });
    if (matching.length === hashes.size) yield commit;
  }
}
