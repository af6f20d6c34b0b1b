import { execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, normalize, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { folderWith } from '../../../../fixtures/folders.js';
import type { Job, OpenOptions } from '../src/index.js';
import { attempt } from '../src/system.js';

/** Only root can become someone else, so any other user tests as that user alone. */
export const USERS =
  process.geteuid?.() === 0
    ? [
        { name: 'root', id: undefined },
        { name: 'an ordinary user', id: 54_321 },
      ]
    : [{ name: 'an ordinary user', id: undefined }];

/** Node and the bundled caller, where every user can reach them: the checkout may lie in a private home. */
export async function installCaller() {
  const folder = mkdtempSync(join(tmpdir(), 'm2-caller-'));
  await build({
    config: false,
    entry: [fileURLToPath(new URL('caller.ts', import.meta.url))],
    outDir: folder,
    format: 'esm',
    target: 'node20',
    outExtension: () => ({ js: '.mjs' }),
    noExternal: [/^@m2\//],
    esbuildOptions: (options) => Object.assign(options, { conditions: ['@m2/source'] }),
    silent: true,
  });
  // It loads its WebAssembly from beside itself, and so cannot be bundled.
  const hasher = new URL('../../../../node_modules/blake3-wasm', import.meta.url);
  cpSync(realpathSync(hasher), join(folder, 'node_modules/blake3-wasm'), { recursive: true });
  const isShared = USERS.length === 1 || process.execPath.startsWith('/usr/');
  const node = isShared ? process.execPath : join(folder, 'bin/node');
  // Some builds of Node are a small program with libraries beside it.
  const { sharedObjects } = process.report.getReport();
  const home = join(process.execPath, '../..');
  const libraries = sharedObjects
    .map((path) => normalize(path))
    .filter((path) => dirname(path) === join(home, 'lib'));
  const parts = process.execPath.startsWith('/usr/') ? [] : libraries;
  const copyOf = (path) => (isShared ? path : join(folder, relative(home, path)));
  if (!isShared) {
    cpSync(process.execPath, node);
    for (const path of parts) cpSync(realpathSync(path), copyOf(path));
  }
  execFileSync('chmod', ['-R', 'a+rX', folder]);
  return {
    node,
    libraries: parts.map(copyOf),
    script: join(folder, 'caller.mjs'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** A user with a temporary home of these files, who calls the sandbox from a process of their own. */
export function userWith(
  caller: Awaited<ReturnType<typeof installCaller>>,
  id: number | undefined,
  files = {},
) {
  const home = folderWith(files);
  if (id !== undefined) execFileSync('chown', ['-R', `${id}:${id}`, home]);
  const start = (job: Job, options: OpenOptions = {}) => {
    const env = { HOME: home, PLANTED_VARIABLE: 'private' };
    const child = spawn(caller.node, [caller.script], { uid: id, gid: id, cwd: home, env });
    child.stdin.end(JSON.stringify({ job, options: { cacheDir: join(home, '.cache'), ...options } }));
    return child;
  };
  const run = async (job: Job, options?: OpenOptions) => {
    const child = start(job, options);
    const [answer, fault] = await Promise.all([text(child.stdout), text(child.stderr)]);
    if (fault) throw new Error(fault);
    return JSON.parse(answer);
  };
  return { home, start, run };
}

/** A `sleep` of under 10 s that no other process is running, and a count of those that are. */
export function markedSleep() {
  const seconds = (9 + Math.random() * 0.9).toFixed(12);
  const isMarked = (pid: string) =>
    attempt(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8')) === `sleep\0${seconds}\0`;
  return { sleep: `sleep ${seconds}`, seconds, count: () => readdirSync('/proc').filter(isMarked).length };
}
