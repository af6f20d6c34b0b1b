import type { Run } from '@m2/agent-core';
import { attemptMemory } from '@m2/goals';
import { type GoalResult, openProver, type ProveRequest } from '@m2/prover';
import { errorsText } from '../lean/pins.js';
import type { Workshop } from '../lean/workshop.js';
import type { Obligation } from './obligation.js';

type Search = Pick<ProveRequest, 'theorems' | 'seconds' | 'hints'>;

/** Runs the memory and the prover on a file, saves what they prove, and says what became of each `sorry`. */
export async function fillGaps(
  run: Run,
  workshop: Workshop,
  obligation: Obligation,
  path: string,
  search: Search,
): Promise<string> {
  const source = workshop.textOf(path);
  const result = await workshop.withLean(async (lean) => {
    const [prover, memory] = [await openProver(lean), attemptMemory(run.machine)];
    try {
      return await prover.prove({ ...search, source, memory, signal: lean.signal });
    } finally {
      await prover.close();
      await memory?.close();
    }
  });
  for (const goal of result.goals) await endIfRefuted(run, workshop, obligation, goal, path);
  if (result.source !== source) await run.write(path, result.source);
  const lines = [...result.goals.map((goal) => describe(path, goal)), errorsText(path, result.errors)];
  return lines.filter(Boolean).join('\n') || `${path} has no sorry to work on.`;
}

/** The file may state something else by now, or be a namesake's, and to refute that says nothing. */
async function endIfRefuted(
  run: Run,
  { inspect, pathOf }: Workshop,
  { theorems, pinned }: Obligation,
  goal: GoalResult,
  path: string,
): Promise<void> {
  const { outcome, isWhole, declaration: name = '', proof = '' } = goal;
  if (outcome !== 'refuted' || !isWhole || !theorems.includes(name)) return;
  const now = (await inspect()).found(name)?.extraction;
  if (
    now?.path &&
    pathOf(now.path) === path &&
    now.closure_hash === pinned.found(name)?.extraction.closure_hash
  )
    run.fail(
      `${name} is false as it is stated${witnessOf(goal)}. The verifier accepts this proof of its negation: ${proof}`,
    );
}

function witnessOf({ witness = [] }: GoalResult): string {
  return witness.length > 0
    ? `, at ${witness.map(({ name, value }) => `${name} = ${value}`).join(', ')}`
    : '';
}

function describe(path: string, goal: GoalResult): string {
  const place = `${path}:${goal.line}: the sorry in ${goal.declaration ?? 'an example'}`;
  if (goal.outcome === 'proved') return `${place} is filled in.`;
  const verdict = goal.outcome === 'refuted' ? `is false${witnessOf(goal)}` : `stays open (${goal.reason})`;
  return `${place} ${verdict}:\n${goal.goal}`;
}
