import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { LeanOptions } from '@m2/lean';
import type { Context } from '../../framework/context.js';

export const PROJECT_FLAG = {
  project: {
    type: 'string',
    value: 'DIR',
    description: 'The Lake project (default: the one that the files lie in)',
  },
} as const;

export const NO_SANDBOX_FLAG = {
  'no-sandbox': {
    type: 'boolean',
    description: 'Run Lean with no sandbox, for code that you trust. Gives no E5',
  },
} as const;

export const KERNEL_FLAG = {
  kernel: {
    type: 'list',
    value: 'NAME',
    description: "Only these kernels, of lean and m2. Lean's always runs",
  },
} as const;

export const LEAN_BUILD_FLAGS = {
  'no-battery': {
    type: 'boolean',
    description: 'Check the proofs, and do not test new statements for faults',
  },
  ...NO_SANDBOX_FLAG,
  ...KERNEL_FLAG,
  timeout: {
    type: 'integer',
    value: 'SECONDS',
    description: 'For each Lean module, and for the replay (default: 3600)',
  },
} as const;

/** Where this user's Lean may be, and how to report on slow work. */
export function leanOptionsOf(context: Context): LeanOptions {
  const { env, cacheDir } = context;
  return {
    cacheDir,
    path: env.PATH,
    elanHome: env.ELAN_HOME || join(homedir(), '.elan'),
    lean: env.M2_LEAN,
    signal: context.interruption(),
    onProgress: (activity, length) =>
      length === 'long' ? context.log(activity) : context.progress(activity),
  };
}

/** The project of a command that names no file: the one here, or the `lean/` of the tree here. */
export async function projectHere({ rootFlag }: Context): Promise<string | undefined> {
  const { findProject } = await import('@m2/lean');
  const here = rootFlag ?? process.cwd();
  return findProject(existsSync(join(here, 'lean')) ? join(here, 'lean') : here);
}
