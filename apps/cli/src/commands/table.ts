import type { CommandGroup } from '@m2/command';
import type { Context } from '../framework/context.js';
import { AGENT_COMMANDS } from './agents/table.js';
import { ALIGNING_COMMANDS } from './align/table.js';
import { COMPUTING_COMMANDS } from './compute/table.js';
import { CORPUS_COMMANDS } from './corpus/table.js';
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

/** Every command, by what people want to do, in the order of `m2 --help`. */
export const COMMANDS: readonly CommandGroup<Context>[] = [
  { title: 'Write mathematics', commands: WRITING_COMMANDS },
  { title: 'See what holds, and what is open', commands: DERIVING_COMMANDS },
  {
    title: 'Check a proof or a computation',
    commands: [...VERIFYING_COMMANDS, ...KERNEL_COMMANDS, ...COMPUTING_COMMANDS],
  },
  { title: 'Review, and see who wrote what', commands: [...REVIEWING_COMMANDS, ...PROVENANCE_COMMANDS] },
  {
    title: "Bring in other people's work",
    commands: [...IMPORTING_COMMANDS, ...ALIGNING_COMMANDS, ...WIKIPEDIA_COMMANDS],
  },
  {
    title: 'Put provers and models to work',
    commands: [...GOAL_COMMANDS, ...AGENT_COMMANDS, ...MEMORY_COMMANDS],
  },
  { title: 'Publish', commands: [...PUBLISHING_COMMANDS, serve] },
  { title: 'Keep it up', commands: [...MAINTAINING_COMMANDS, ...CORPUS_COMMANDS] },
];

/** Each takes one row of `m2 --help`, and `m2 WORD --help` lists its commands. */
export const FAMILIES = {
  notation: 'Keep one register of macros, for the wiki and for LaTeX',
  migrate: 'Move a tree to a newer layout or schema',
  graph: 'Ask what a node rests on, what rests on it, and what is left to prove',
  kernel: "Check Lean's exports with m2's own kernel",
  compute: 'Run computations, and check their certificates',
  key: 'Choose which other machines to believe',
  review: 'Judge whether a Lean statement says what its node says',
  prov: 'Log, confirm, quarantine and disclose what people and agents wrote',
  align: 'Tie nodes to the records of outside sources, and find duplicates',
  wp: "Find the theorems and definitions in Wikipedia's articles",
  corpus: 'Keep the inventory of all that the sources have, and what the tree lacks',
  goal: 'Make, watch, resume, audit and replay the runs of m2 solve',
  sample: "Have people read samples of the agents' work, and see how often it is wrong",
  providers: 'See and try the providers of models',
  storage: 'Prune caches, and check the database of a run',
  agent: 'Run roles, such as prove and explain, whose work arrives as audited branches',
  memory: 'Look up and keep what was tried on a goal, and verified lemmas',
  site: 'Build, serve, check and archive the wiki',
  release: 'Cut, verify and restore releases of the tree',
};
