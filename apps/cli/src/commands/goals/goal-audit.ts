import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { machineOf, runIdOf } from './environment.js';
import { RUN_ARGUMENT } from './flags.js';

export const goalAudit = defineCommand({
  name: 'goal audit',
  summary: "Check that a run's record is whole, and kept the rules",
  details: 'Covers the chain, the artifacts, the budget, each call to a model, each lease and the ending.',
  args: RUN_ARGUMENT,
  flags: {
    'saved-everything': { type: 'boolean', description: 'Also demand that nothing is left unfinished' },
  },
  errorExitCode: 1,
  examples: [['m2 goal audit last --saved-everything', 'Audit a run that has ended']],
  async run({ run, 'saved-everything': savedEverything }, context) {
    const { auditGoal } = await import('@m2/goals');
    const runId = await runIdOf(context, run);
    const audit = await auditGoal(await machineOf(context), runId, savedEverything);
    const { problems, events, artifacts } = audit;
    const ok = problems.length === 0;
    const text = ok
      ? `${context.style.green('Sound.')} Run ${runId} has ${countOf(events, 'event')} and ${countOf(artifacts, 'artifact')}.`
      : [context.style.red(`Run ${runId} fails its audit:`), ...problems].join('\n  ');
    return { json: { runId, ok, ...audit }, text, exitCode: ok ? 0 : 1 };
  },
});
