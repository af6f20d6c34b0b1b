import { execFile } from 'node:child_process';
import { M2Error } from '@m2/diagnostics';
import { askGit } from '@m2/git';
import { unmergedRefs } from './waiting.js';

/** Puts `lines` in the place of those from `from` up to `to`, counted from 0. */
interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly lines: readonly string[];
}

const DECLARATION = /(?<=^|\s)(?:theorem|lemma|def|abbrev|instance|structure|inductive)\s+([^\s:({[]+)/g;
const IDENTITY = ['-c', 'user.name=m2', '-c', 'user.email=m2@localhost'];

/**
 * Git calls it a conflict when two branches change lines that merely touch, as the proofs of neighbouring theorems
 * do. So a branch takes in each waiting one with which it has only such conflicts, and then they merge in any order.
 * Proofs that pass apart may fail together, so the branch stays as it was if `audit` throws for the joined commit.
 */
export async function joinNeighbours(
  root: string,
  branch: string,
  audit: (commit: string) => Promise<unknown>,
): Promise<void> {
  const top = await askGit(root, ['rev-parse', '--show-toplevel']);
  const ref = `refs/heads/${branch}`;
  const leanFilesOf = async (name: string) =>
    (await askGit(top, ['diff', '--name-only', `HEAD...${name}`, '--', '*.lean']))
      .split('\n')
      .filter(Boolean);
  const own = await leanFilesOf(ref);
  if (own.length === 0) return;
  const others: string[] = [];
  // The newest first, since it may hold the others already.
  for (const other of (await unmergedRefs(top, ['refs/heads/agent/'])).reverse())
    if (other !== ref && (await leanFilesOf(other)).some((path) => own.includes(path))) others.push(other);
  const alone = await askGit(top, ['rev-parse', ref]);
  let tip = alone;
  // What it takes in may touch a branch that it did not touch before.
  for (let index = 0; index < others.length; index++) {
    const joined = await join(top, tip, others[index] as string);
    if (!joined) continue;
    tip = joined;
    others.splice(index, 1);
    index = -1;
  }
  if (tip === alone) return;
  await audit(tip);
  await askGit(top, ['update-ref', ref, tip, alone]);
}

/** The commit that has both. Undefined if git merges them by itself, or if they truly conflict. */
async function join(top: string, ours: string, other: string): Promise<string | undefined> {
  const theirs = await askGit(top, ['rev-parse', other]);
  const merge = await git(top, ['merge-tree', '--write-tree', '--no-messages', '-z', ours, theirs], '', [1]);
  let [tree = '', ...entries] = merge.split('\0').filter(Boolean);
  const stages = new Map<string, string[]>();
  for (const entry of entries) {
    const [, blob = '', stage, path = ''] = /^\d+ (\w+) (\d)\t(.*)$/s.exec(entry) ?? [];
    stages.set(path, Object.assign(stages.get(path) ?? [], { [Number(stage) - 1]: blob }));
  }
  if (stages.size === 0) return undefined;
  for (const [path, [base, left, right]] of stages) {
    if (!path.endsWith('.lean') || !base || !left || !right) return undefined;
    const text = applied(await linesOf(top, base), [
      ...(await hunksOf(top, base, left)),
      ...(await hunksOf(top, base, right)),
    ]);
    if (text === undefined) return undefined;
    const sides = [await git(top, ['cat-file', 'blob', left]), await git(top, ['cat-file', 'blob', right])];
    if (declaresTwice(text, sides)) return undefined;
    tree = await withBlob(
      top,
      tree,
      path.split('/'),
      (await git(top, ['hash-object', '-w', '--stdin'], text)).trim(),
    );
  }
  const message = `Take in ${other.slice('refs/heads/'.length)}, which changes neighbouring lines`;
  return askGit(top, [
    ...IDENTITY,
    'commit-tree',
    '--no-gpg-sign',
    '-p',
    ours,
    '-p',
    theirs,
    '-m',
    message,
    tree,
  ]);
}

/** Two runs may each add a lemma of one name, and Lean would refuse the file that has both. */
function declaresTwice(joined: string, sides: readonly string[]): boolean {
  const namesIn = (text: string) => Array.from(text.matchAll(DECLARATION), ([, name]) => name);
  const [names, apart] = [namesIn(joined), sides.map(namesIn)];
  return names.some((name) => {
    const countIn = (list: typeof names) => list.filter((each) => each === name).length;
    return countIn(names) > Math.max(...apart.map(countIn));
  });
}

async function linesOf(top: string, blob: string): Promise<string[]> {
  return (await git(top, ['cat-file', 'blob', blob])).split(/(?<=\n)/);
}

async function hunksOf(top: string, base: string, side: string): Promise<Hunk[]> {
  const lines = await linesOf(top, side);
  const diff = await git(top, [
    'diff',
    '--no-ext-diff',
    '--no-color',
    '--unified=0',
    '--inter-hunk-context=0',
    base,
    side,
  ]);
  return Array.from(
    diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm),
    ([, old, removed = '1', next, added = '1']) => {
      const [from, start] = [Number(old) - (removed === '0' ? 0 : 1), Number(next) - 1];
      return { from, to: from + Number(removed), lines: lines.slice(start, start + Number(added)) };
    },
  );
}

/** Undefined if two hunks change one line in different ways. */
function applied(base: readonly string[], hunks: readonly Hunk[]): string | undefined {
  const distinct = [...new Map(hunks.map((hunk) => [JSON.stringify(hunk), hunk])).values()];
  let [text, at] = ['', 0];
  for (const { from, to, lines } of distinct.sort((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < at) return undefined;
    text += [...base.slice(at, from), ...lines].join('');
    at = to;
  }
  return text + base.slice(at).join('');
}

async function withBlob(
  top: string,
  tree: string,
  [name, ...rest]: readonly string[],
  blob: string,
): Promise<string> {
  const entries = (await git(top, ['ls-tree', '-z', tree])).split('\0');
  const index = entries.findIndex((entry) => entry.slice(entry.indexOf('\t') + 1) === name);
  const [mode, type, old = ''] = entries[index]?.split(/[ \t]/) ?? [];
  entries[index] =
    `${mode} ${type} ${rest.length > 0 ? await withBlob(top, old, rest, blob) : blob}\t${name}`;
  return (await git(top, ['mktree', '-z'], entries.join('\0'))).trim();
}

/** Unlike `askGit`, it takes input, and keeps the output as it is. */
function git(
  cwd: string,
  args: readonly string[],
  input = '',
  goodCodes: readonly unknown[] = [],
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile('git', args, { cwd, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      error && !goodCodes.includes(error.code)
        ? reject(
            new M2Error('unavailable', `git ${args[0]} failed: ${stderr.split('\n')[0]}`, {
              remedy: 'It needs git 2.38 or later.',
            }),
          )
        : resolve(stdout),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
