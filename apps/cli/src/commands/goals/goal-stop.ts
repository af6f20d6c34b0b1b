import { defineCommand } from '../../framework/command.js';
import { machineOf, runIdOf } from './environment.js';
import { RUN_ARGUMENT } from './flags.js';

export const goalStop = defineCommand({
  name: 'goal stop',
  summary: 'Cancel a run, and the work of all its workers',
  args: RUN_ARGUMENT,
  flags: { reason: { type: 'string', value: 'TEXT', description: 'For the record' } },
  errorExitCode: 1,
  examples: [['m2 goal stop last', 'Cancel the newest run, from any terminal']],
  async run({ run, reason }, context) {
    const [{ stopGoal }, { statusText }] = await Promise.all([
      import('@m2/goals'),
      import('./status-text.js'),
    ]);
    const status = await stopGoal(await machineOf(context), await runIdOf(context, run), reason);
    if (status.status !== 'cancelled') context.log('The run had ended already, and keeps its ending.');
    return { json: status, text: statusText(status, context.style) };
  },
});
