import type { CommandGroup } from '@m2/command';
import type { Context } from '../framework/context.js';
import { AGENT_COMMANDS } from './agents/table.js';
import { ALIGNING_COMMANDS } from './align/table.js';
import { COMPUTING_COMMANDS } from './compute/table.js';
import { DERIVING_COMMANDS } from './derive/table.js';
import { GOAL_COMMANDS } from './goals/table.js';
import { IMPORTING_COMMANDS } from './import/table.js';
import { KERNEL_COMMANDS } from './kernel/table.js';
import { MAINTAINING_COMMANDS } from './maintain/table.js';
import { MEMORY_COMMANDS } from './memory/table.js';
import { PROVENANCE_COMMANDS } from './prov/table.js';
import { PUBLISHING_COMMANDS } from './publish/table.js';
import { REVIEWING_COMMANDS } from './review/table.js';
import { serve } from './serve/serve.js';
import { VERIFYING_COMMANDS } from './verify/table.js';
import { WIKIPEDIA_COMMANDS } from './wp/table.js';
import { WRITING_COMMANDS } from './write/table.js';

/** Every command, in the order of `m2 --help`. */
export const COMMANDS: readonly CommandGroup<Context>[] = [
  { title: 'Write', commands: WRITING_COMMANDS },
  { title: 'Import', commands: [...IMPORTING_COMMANDS, ...ALIGNING_COMMANDS] },
  { title: 'Wikipedia', commands: WIKIPEDIA_COMMANDS },
  { title: 'Build and ask', commands: DERIVING_COMMANDS },
  { title: 'Verify', commands: VERIFYING_COMMANDS },
  { title: 'Review', commands: REVIEWING_COMMANDS },
  { title: 'Provenance', commands: PROVENANCE_COMMANDS },
  { title: 'Goal runs', commands: GOAL_COMMANDS },
  { title: 'Agents', commands: AGENT_COMMANDS },
  { title: 'Proof memory', commands: MEMORY_COMMANDS },
  { title: 'Kernel', commands: KERNEL_COMMANDS },
  { title: 'Compute', commands: COMPUTING_COMMANDS },
  { title: 'Publish', commands: [...PUBLISHING_COMMANDS, serve] },
  { title: 'Maintain', commands: MAINTAINING_COMMANDS },
];
