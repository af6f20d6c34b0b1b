import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { walkFiles, writeFileAtomic } from '@m2/files';
import { openSandbox } from '@m2/sandbox';
import type { LeanOptions } from './open.js';
import { budgetOf, type LeanRun, runnerOf } from './runner.js';
import { moduleOfParts, pathOfModule } from './source/module-name.js';
import type { Toolchain } from './toolchain/find.js';
import { sourceFolder } from './toolchain/program.js';

/** One run of a script of `lean/search/`. */
interface Listing {
  readonly script: string;
  readonly args: readonly string[];
  readonly imports: readonly string[];
  readonly leanPath: readonly string[];
  readonly stdoutFile: string;
}

const MARK = '@m2 ';
const LONGEST_SECONDS = 6 * 3600;

/** Files of `lean/` as one script, since nothing that it could import is built. */
export function scriptOf(...paths: string[]): string {
  const texts = paths.map((path) => readFileSync(join(sourceFolder(), path), 'utf8'));
  return ['import Lean', ...texts.map((text) => text.replace(/^import .*/gm, ''))].join('\n');
}

/** A library is imported through its root module. Where that is not built, through all of its modules that are. */
export function importsOf(compiled: string, root: string): string[] {
  const path = pathOfModule(root);
  if (!path) return [];
  const files = existsSync(join(compiled, `${path}.olean`))
    ? [`${path}.olean`]
    : walkFiles(compiled, path).files;
  return files
    .filter((file) => file.endsWith('.olean'))
    .map((file) => moduleOfParts(file.slice(0, -'.olean'.length).split('/')));
}

/** Runs it in the sandbox, from a copy at `scriptPath`. */
export async function runListing(
  { script, args, imports, leanPath, stdoutFile }: Listing,
  scriptPath: string,
  toolchain: Toolchain,
  { cacheDir, path, confine, signal }: LeanOptions,
): Promise<LeanRun> {
  writeFileAtomic(scriptPath, script);
  const run = runnerOf(await openSandbox({ cacheDir, path, confine, signal }), toolchain);
  return run({
    command: [join(toolchain.root, 'bin/lean'), '--run', scriptPath, ...args],
    readable: [scriptPath],
    leanPath,
    stdin: imports.join('\n'),
    stdoutFile,
    budget: budgetOf(LONGEST_SECONDS, signal),
  });
}

/** Why a run failed, as a clause. */
export function causeOf({ limit, stderr }: LeanRun): string {
  return limit ?? `stopped: ${String(stderr).trim().split('\n')[0]}`;
}

/** What a script wrote. A library's initialisers may print too, so its own lines have a mark. */
export async function* readListing<Line>(path: string, signal?: AbortSignal): AsyncGenerator<Line> {
  const input = createReadStream(path, { signal });
  try {
    for await (const line of createInterface(input))
      if (line.startsWith(MARK)) yield JSON.parse(line.slice(MARK.length));
  } finally {
    input.destroy();
  }
}
