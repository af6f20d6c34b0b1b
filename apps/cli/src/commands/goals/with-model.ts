import { type Problem, proveWithModel } from '@m2/goals';
import { countOf } from '@m2/text';
import type { Context } from '../../framework/context.js';
import { machineOf } from './environment.js';
import type { BudgetInput, ModelInput } from './flags.js';
import { admitNew, sittingOf } from './settings.js';

type Prove = Parameters<typeof proveWithModel>[3];

/** Calls the prover with the model that the flags name, in a run of its own. */
export async function withModel(
  problem: Problem,
  flags: ModelInput & BudgetInput & { 'no-sandbox': boolean },
  context: Context,
  prove: Prove,
) {
  const sitting = { ...sittingOf(flags, context), onProgress: undefined };
  admitNew(sitting);
  const machine = await machineOf(context, { ...flags, project: problem.project });
  const { result, run } = await proveWithModel(machine, problem, sitting, prove);
  const { runId, budget, spend, warnings, reason } = run;
  const requests = spend.reduce((sum, each) => sum + each.requests, 0);
  context.log(`Run ${runId}: ${countOf(requests, 'request')}, settled at $${budget.usd.used}. ${reason}`);
  for (const warning of warnings) context.log(warning);
  if (!result) throw new DOMException('The run was stopped', 'AbortError');
  return { result, run: { runId, spend } };
}
