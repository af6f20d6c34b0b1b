import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { headCommit, trackedFiles } from '@m2/git';
import { findToolchain, type LeanOptions } from '@m2/lean';
import { listOf } from '@m2/text';
import { stringify } from 'smol-toml';
import { hasModule, importsOf } from './imports.js';
import {
  folderOf,
  type GitEntry,
  isGit,
  PACKAGES,
  plainName,
  readManifest,
  writeManifest,
} from './manifest.js';
import { checkOut, urlOf } from './remote.js';
import { lastLines, runTool } from './run.js';

export interface DependencyOptions extends LeanOptions {
  /** A new checkout of a Lake project. Its `.lake` is replaced. */
  readonly project: string;
  /** The user's own checkout of it. Its dependencies are used if they are the pinned ones, and never changed. */
  readonly lender: string;
  /** A folder outside the project, which must last for as long as the dependencies are used. */
  readonly scratch: string;
  /** Lets a dependency run its `lake exe cache get` first, with the network and no sandbox. */
  readonly cacheGet?: boolean | undefined;
}

export const COMPILED = '.lake/build/lib/lean';

/** Gives a project its pinned git dependencies, fetched and built. Its own lakefile is not run. */
export function provideDependencies(options: DependencyOptions): Promise<void> {
  return provideIn(mkdtempSync(join(options.scratch, 'lake-')), options);
}

/** `workspace` may already have some of the checkouts. */
export async function provideIn(workspace: string, options: DependencyOptions): Promise<void> {
  const { project, lender } = options;
  const entries = readManifest(project).packages.filter(isGit);
  if (entries.length === 0) return;
  const [tracked] = await trackedFiles(project, '.lake');
  if (tracked !== undefined)
    throw new M2Error('refused', `git tracks ${tracked}, so the dependencies cannot be trusted`, {
      remedy: 'Remove .lake from git.',
    });
  const isLent = await canLend(lender, entries);
  if (!isLent) await fetchAndBuild(workspace, entries, options);
  rmSync(join(project, '.lake'), { recursive: true, force: true });
  mkdirSync(join(project, '.lake'));
  symlinkSync(realpathSync(join(isLent ? lender : workspace, PACKAGES)), join(project, PACKAGES));
}

async function canLend(lender: string, entries: readonly GitEntry[]): Promise<boolean> {
  for (const entry of entries) {
    const checkout = join(lender, PACKAGES, plainName(entry));
    if (!existsSync(join(checkout, '.git')) || (await headCommit(checkout)) !== entry.rev) return false;
    if (!entry.inherited && !existsSync(join(lender, folderOf(entry), COMPILED))) return false;
  }
  return (await trackedFiles(lender, '.lake')).length === 0;
}

/**
 * Lake works in a project of our making. The tree's lakefile is a submission, and in the same sandbox it
 * could rewrite the library that its proofs are then checked against.
 */
async function fetchAndBuild(workspace: string, entries: readonly GitEntry[], options: DependencyOptions) {
  const { project, onProgress } = options;
  const toolchain = findToolchain(options, project);
  for (const entry of entries) {
    onProgress?.(`Fetching ${plainName(entry)}`, 'brief');
    await checkOut(entry, workspace, options);
  }
  const manifest = readManifest(project);
  const fetched = entries.map((entry) => ({ ...entry, url: urlOf(entry, options), inherited: false }));
  const inner = manifest.packages.filter(
    (entry) => !isGit(entry) && posix.normalize(entry.dir).startsWith(`${PACKAGES}/`),
  );
  const own = { name: 'm2_dependencies', packagesDir: PACKAGES, lakeDir: '.lake' };
  writeManifest(workspace, { ...manifest, ...own, packages: [...fetched, ...inner] });
  const require = fetched.map((entry) => ({
    ...{ name: plainName(entry), git: entry.url },
    ...(entry.inputRev && { rev: entry.inputRev }),
    ...(entry.subDir && { subDir: entry.subDir }),
  }));
  writeFileSync(join(workspace, 'lakefile.toml'), stringify({ name: own.name, require }));
  writeFileSync(join(workspace, 'lean-toolchain'), `leanprover/lean4:v${toolchain.version}\n`);

  const direct = entries.filter(({ inherited }) => !inherited);
  const names = listOf((direct.length > 0 ? direct : entries).map(plainName));
  if (options.cacheGet) await getCache(workspace, toolchain.root, options);
  const isSlow = !options.cacheGet && entries.some(({ name }) => name === 'mathlib');
  onProgress?.(`Building ${names}${isSlow ? ', which takes hours without --cache-get' : ''}`, 'long');
  const folders = entries.map((entry) => join(workspace, folderOf(entry)));
  const imported = importsOf(project).filter((module) => hasModule(folders, module, 'lean'));
  const targets = [...direct.map(({ name }) => `@${name}`), ...imported.map((module) => `+${module}`)];
  await runTool(
    ['lake', 'build', ...targets],
    { writable: workspace, failure: `${names} cannot be built` },
    options,
  );
}

async function getCache(
  workspace: string,
  toolchain: string,
  { path = '', signal, onProgress }: LeanOptions,
) {
  onProgress?.('Running "lake exe cache get", with no sandbox', 'long');
  const { execa } = await import('execa');
  const run = await execa(join(toolchain, 'bin/lake'), ['exe', 'cache', 'get'], {
    cwd: workspace,
    env: { PATH: [join(toolchain, 'bin'), path].join(delimiter) },
    all: true,
    stdin: 'ignore',
    reject: false,
    cancelSignal: signal,
  });
  signal?.throwIfAborted();
  // A library may have that program in only one of its two versions.
  if (run.failed && !run.all?.includes('unknown executable'))
    throw new M2Error('unavailable', `"lake exe cache get" failed: ${lastLines(run.all ?? '')}`);
}
