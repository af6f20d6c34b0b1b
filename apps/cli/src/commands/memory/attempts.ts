import { M2Error } from '@m2/diagnostics';
import type { MemoryMethods } from '@m2/memory';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { leanOptionsOf, PROJECT_FLAG, projectHere } from '../verify/lean-options.js';
import { AGENT_FLAGS, GOAL_ARGUMENT, readStdin, WORLD_FLAG } from './input.js';

const BATCH = 500;

export const memoryFingerprint = defineCommand({
  name: 'memory fingerprint',
  summary: 'Print the exact and the structural hash of a goal',
  args: GOAL_ARGUMENT,
  examples: [['m2 memory fingerprint --json < goal.txt', 'It needs no Lean and no memory']],
  async run({ goal }) {
    const { fingerprintOf } = await import('@m2/fingerprint');
    const { exact, structural } = fingerprintOf(goal ?? (await readStdin()));
    return { json: { exact, structural }, text: `exact       ${exact}\nstructural  ${structural}` };
  },
});

export const memoryLookup = defineCommand({
  name: 'memory lookup',
  summary: 'Show what has closed a goal, and what has failed on it',
  args: GOAL_ARGUMENT,
  flags: {
    grade: {
      type: 'string',
      choices: ['exact', 'structural', 'embedding'],
      description: 'The loosest match to accept (default: structural)',
    },
    all: { type: 'boolean', description: 'Also what has not shown its worth' },
    limit: { type: 'integer', value: 'N', description: 'Of each list (default: 10)' },
    world: { ...WORLD_FLAG.world, description: 'Only this one, such as lean-4.33.0' },
    generation: { ...AGENT_FLAGS.generation, description: 'Let the failures of older generations fade' },
  },
  examples: [['m2 memory lookup --grade embedding < goal.txt', 'Also look at goals that are only alike']],
  async run({ goal, grade: loosest, all, limit, world, generation }, context) {
    const [{ withMemory }, { findingsText }] = await Promise.all([import('./open.js'), import('./text.js')]);
    const query = { goal: goal ?? (await readStdin()), loosest, limit, world, generation };
    const findings = await withMemory(context, ({ call }) =>
      call('lookup', { ...query, tier: all ? 'all' : 'default' }),
    );
    return { json: findings, text: findingsText(findings, context.style) };
  },
});

export const memoryRecord = defineCommand({
  name: 'memory record',
  summary: 'Record an attempt on a goal',
  details: 'Without --tactic, each line of stdin is an observation in JSON: {"goal", "tactic", "outcome"}.',
  args: GOAL_ARGUMENT,
  flags: {
    tactic: { type: 'string', value: 'TEXT', description: 'What was tried' },
    outcome: {
      type: 'string',
      choices: ['closed', 'progress', 'failed', 'timeout'],
      description: 'What came of it',
    },
    ms: { type: 'integer', value: 'N', description: 'How long it ran' },
    'budget-ms': { type: 'integer', value: 'N', description: 'How long it was allowed to' },
    ...AGENT_FLAGS,
    ...WORLD_FLAG,
    ...PROJECT_FLAG,
  },
  examples: [['m2 memory record --tactic omega --outcome failed < goal.txt', 'Spare the next prover that']],
  async run({ goal, tactic, outcome, ms, agent: name = 'person', model, generation, ...flags }, context) {
    if ((tactic === undefined) !== (outcome === undefined) || (goal !== undefined && !tactic))
      throw new M2Error('invalid', 'a goal goes with --tactic and --outcome');
    const { withMemory, worldHere } = await import('./open.js');
    const text = goal ?? (await readStdin());
    const all =
      tactic && outcome
        ? [{ goal: text, tactic, outcome, ms, budget_ms: flags['budget-ms'] }]
        : (await import('@m2/memory')).parseObservations(text, 'stdin');
    const world =
      flags.world ??
      (await worldHere({
        ...leanOptionsOf(context),
        project: flags.project ?? (await projectHere(context)),
      }));
    const observations = await withMemory(context, async ({ call }) => {
      const done: MemoryMethods['record']['result']['observations'] = [];
      while (done.length < all.length) {
        const batch = {
          world,
          agent: { name, model, generation },
          observations: all.slice(done.length, done.length + BATCH),
        };
        const stored = await call('record', batch).catch((error) => {
          if (done.length > 0)
            context.log(`The first ${done.length} observations are recorded. Of the rest:`);
          throw error;
        });
        done.push(...stored.observations);
      }
      return done;
    });
    const news = observations.filter(({ promoted }) => promoted).length;
    return {
      json: { world, observations },
      text: `Recorded ${countOf(observations.length, 'attempt')} in ${world}: ${news} with news.`,
    };
  },
});
