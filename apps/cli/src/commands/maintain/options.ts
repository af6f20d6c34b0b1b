import manifest from '../../../package.json' with { type: 'json' };
import type { FlagValues } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { leanOptionsOf, NO_SANDBOX_FLAG } from '../verify/lean-options.js';

export const LEAN_FLAGS = {
  'cache-get': {
    type: 'boolean',
    description: 'Let a fetched dependency, such as Mathlib, run "lake exe cache get" with no sandbox',
  },
  ...NO_SANDBOX_FLAG,
  timeout: {
    type: 'integer',
    value: 'SECONDS',
    description: 'For each Lean module, and for the replay (default: 3600)',
  },
} as const;

export const RELEASE_FLAGS = {
  'no-lean': { type: 'boolean', description: 'Leave the Lean bindings unchecked' },
  ...LEAN_FLAGS,
} as const;

export const RELEASE_ARGUMENT = {
  description: 'Such as 2027.03 (default: the last one)',
  count: 'optional',
} as const;

export function workOptionsOf(flags: FlagValues<typeof LEAN_FLAGS>, context: Context) {
  return {
    m2Version: manifest.version,
    lean: {
      ...leanOptionsOf(context),
      confine: !flags['no-sandbox'],
      moduleSeconds: flags.timeout || undefined,
    },
    cacheGet: flags['cache-get'],
    configDir: context.configDir,
    signal: context.interruption(),
    onProgress: context.progress,
  };
}

export function releaseOptionsOf(flags: FlagValues<typeof RELEASE_FLAGS>, context: Context) {
  const { lean, ...rest } = workOptionsOf(flags, context);
  return {
    ...rest,
    lean: flags['no-lean'] ? undefined : lean,
    cacheDir: context.cacheDir,
    path: context.env.PATH,
  };
}
