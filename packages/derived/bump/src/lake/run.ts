import { totalmem } from 'node:os';
import { delimiter, join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { findToolchain, type LeanOptions } from '@m2/lean';
import { describeEnding, type Job, openSandbox } from '@m2/sandbox';

const GB = 1024 ** 3;
/** Enough to compile Mathlib from its sources. */
const LIMITS = {
  wallSeconds: 24 * 3600,
  memoryBytes: totalmem() * 0.9,
  processes: 8192,
  diskBytes: 64 * GB,
  outputBytes: GB / 4,
};
const SHOWN_LINES = 12;

interface ToolJob extends Pick<Job, 'readable' | 'writable' | 'stdin'> {
  /** Folders of compiled modules, besides the toolchain's. */
  readonly leanPath?: readonly string[];
  /** The start of the message if it does not end well. */
  readonly failure: string;
}

/** Runs `lake` or `lean` of a project's toolchain in the sandbox, and returns what it prints. */
export async function runTool(
  [tool, ...args]: readonly ['lake' | 'lean', ...string[]],
  { leanPath = [], readable = [], failure, ...job }: ToolJob,
  options: LeanOptions,
): Promise<string> {
  const { cacheDir, path, confine, signal } = options;
  const { root } = findToolchain(options, options.project);
  const sandbox = await openSandbox({ cacheDir, path, confine, signal });
  const run = await sandbox.run({
    ...job,
    command: [join(root, 'bin', tool), ...args],
    readable: [root, ...leanPath, ...readable],
    env: {
      PATH: [join(root, 'bin'), '/usr/bin', '/bin'].join(delimiter),
      LEAN_SYSROOT: root,
      LEAN_PATH: [...leanPath, join(root, 'lib/lean')].join(delimiter),
    },
    limits: LIMITS,
    signal,
  });
  if (run.exitCode === 0) return run.stdout.toString();
  const cause =
    run.ending === 'exit' ? lastLines(`${run.stdout}${run.stderr}`) : `it ${describeEnding(run, LIMITS)}`;
  throw new M2Error('unavailable', `${failure}: ${cause}`);
}

export function lastLines(output: string): string {
  return output.trim().split('\n').slice(-SHOWN_LINES).join('\n');
}
