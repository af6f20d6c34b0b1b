import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import {
  type Job,
  type Mount,
  openImageSandbox,
  openSandbox,
  type Run,
  type Sandbox,
  withScratchFolder,
} from '@m2/sandbox';
import type { Folders } from '../store/folders.js';
import { CODE_FOLDER } from './engines.js';
import { imageFor } from './images.js';
import { findProgram } from './programs.js';

export interface ComputeOptions extends Folders {
  /** The `PATH` on which to look for interpreters, checkers and the sandbox. */
  readonly path: string;
  /** False runs everything with no sandbox, and none of it then counts for E4. */
  readonly confine?: boolean | undefined;
  /** False never asks Docker or Podman for an image, and uses this machine's programs. */
  readonly images?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Task extends Pick<Job, 'command' | 'env' | 'limits' | 'writable'> {
  /** The program sees these, read-only, in its working folder. */
  readonly files: Iterable<readonly [string, string | Uint8Array]>;
  /** Used if Docker or Podman has it. */
  readonly image?: string;
}

export interface Execution extends Run {
  readonly arch: string;
  readonly runtime: string;
  readonly image?: string;
}

const ARCH_NAMES: Readonly<Record<string, string>> = { x64: 'amd64', x86_64: 'amd64', aarch64: 'arm64' };
const OWN_ARCH = ARCH_NAMES[process.arch] ?? process.arch;

/** Runs a task in its image if that is here, and else with this machine's program. Undefined if there is none. */
export async function execute(
  root: string,
  task: Task,
  options: ComputeOptions,
): Promise<Execution | undefined> {
  const { files, image: named, ...job } = task;
  const run = (sandbox: Sandbox, command: Job['command'], readable: readonly Mount[]) =>
    withScratchFolder((folder) => {
      layOut(folder, files);
      return sandbox.run({
        ...job,
        command,
        readable: [...readable, { path: folder, at: CODE_FOLDER }],
        cwd: CODE_FOLDER,
        signal: options.signal,
      });
    });

  const image = named && options.images !== false ? imageFor(root, named, OWN_ARCH) : undefined;
  const inImage = image && (await openImageSandbox(image, options));
  if (inImage) {
    const arch = await archOf(inImage, image, options.signal);
    return { ...(await run(inImage, task.command, [])), arch, runtime: inImage.runtime, image };
  }
  const [name, ...args] = task.command;
  const program = findProgram(name, options.path);
  if (!program) return undefined;
  const sandbox = await openSandbox(options);
  const result = await run(sandbox, [program.path, ...args], program.readable);
  return { ...result, arch: OWN_ARCH, runtime: sandbox.runtime };
}

/** An image of another architecture runs too, by emulation, and is no witness for this one. */
async function archOf(sandbox: Sandbox, image: string, signal: AbortSignal | undefined): Promise<string> {
  const { exitCode, stdout } = await sandbox.run({ command: ['uname', '-m'], signal });
  const name = stdout.toString().trim();
  if (exitCode === 0 && /^[a-z0-9_]{1,20}$/.test(name)) return ARCH_NAMES[name] ?? name.replaceAll('_', '');
  const remedy = 'Add uname to the image, or pass --no-image.';
  throw new M2Error('unavailable', `${image} does not tell its architecture`, { remedy });
}

/** The sandbox may run as another user, whatever our umask is. */
function layOut(folder: string, files: Task['files']): void {
  for (const [name, content] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    for (let above = dirname(path); above !== folder; above = dirname(above)) chmodSync(above, 0o755);
    writeFileSync(path, content);
    chmodSync(path, 0o755);
  }
}
