import type { FlagValues } from '../../framework/command.js';
import { NO_SANDBOX_FLAG } from '../verify/lean-options.js';

export const RUN_ARGUMENT = { run: { description: 'The id of the run, or "last"' } } as const;

/** What the operator allows of this machine. */
export const MACHINE_FLAGS = {
  'allow-network': { type: 'boolean', description: 'Allow a model on another machine, which costs money' },
  offline: { type: 'boolean', description: 'Forbid that, whatever else is given' },
  'call-timeout': { type: 'integer', value: 'SECONDS', description: 'For one whole reply (default: 300)' },
  work: { type: 'string', value: 'DIR', description: 'Put the work tree there, and leave it' },
  store: { type: 'string', value: 'DIR', description: "Put the run's summary in DIR/runs/ too" },
  sandbox: {
    type: 'string',
    value: 'IMAGE',
    description: "For scripts that name an image. Lean runs in this machine's sandbox all the same",
  },
  ...NO_SANDBOX_FLAG,
} as const;

export const CHOICE_FLAGS = {
  rung: {
    type: 'integer',
    value: 'N',
    description: "Of the role's ladder of models (default: 0, the cheapest)",
  },
  model: { type: 'string', value: 'ID', description: "A model of the register, in place of the ladder's" },
  judge: {
    type: 'string',
    value: 'ID',
    description: 'One of another family, to check statements and proofs',
  },
} as const;

export const PAYER_FLAGS = {
  'on-behalf-of': {
    type: 'string',
    value: 'WHO',
    description: 'A person, project:ID or schedule:NAME (default: M2_ON_BEHALF_OF, or you)',
  },
  budget: { type: 'string', value: 'USD', description: 'The most that it may spend (default: 0)' },
} as const;

export const PULL_FLAGS = {
  pr: { type: 'boolean', description: 'Open a pull request too, with the token in GITHUB_TOKEN' },
  repo: {
    type: 'string',
    value: 'OWNER/NAME',
    description: "With --pr: the repository (default: the clone's origin)",
  },
} as const;

export const PROMPT_FLAG = {
  prompt: { type: 'string', value: 'DIR', description: "A candidate prompt, in place of the role's own" },
} as const;

export type MachineInput = Partial<FlagValues<typeof MACHINE_FLAGS & typeof CHOICE_FLAGS>>;
export type PullInput = FlagValues<typeof PULL_FLAGS>;
