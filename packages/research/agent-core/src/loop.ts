import { didYouMean, M2Error } from '@m2/diagnostics';
import type { Prompt } from '@m2/gateway';
import { hashOf } from '@m2/hash';
import { ApiError, inputChecker, type MethodDescription } from '@m2/methods';
import { quote } from '@m2/text';
import { Ending } from './events.js';
import { findingsText, type Passed, passGates } from './gates/gates.js';
import { callsIn, fenced, systemPromptOf, type ToolCall } from './protocol.js';
import type { Change, Role, Task, Tool } from './role.js';
import type { Sitting } from './sitting.js';
import { firstMessage } from './work/brief.js';
import { toolsOf } from './work/tools.js';

export interface Hooks {
  /** The last gate. An `M2Error` that is `refused` and has findings goes back to the model. */
  accept(passed: Passed): Promise<void>;
  onTool(call: ToolCall, result: string, isRefused: boolean): void;
  onGoal(holds: boolean, reason: string): void;
}

const MOST_TURNS = 60;
/** Turns in a row with no call that is new. */
const PATIENCE = 3;
const OUTPUT_TOKENS = 8000;
const LONGEST_RESULT = 24_000;

export function hashOfChanges(changes: readonly Change[]): string {
  return hashOf(JSON.stringify(changes.map(({ path, text }) => [path, text])));
}

/** Works until the goal holds. Any other end is thrown as an `Ending`. */
export async function runLoop(role: Role, sitting: Sitting, hooks: Hooks): Promise<Passed> {
  const { run, notes, writers } = sitting;
  const task = await role.start(run);
  notes.task = task;
  const tools = toolsOf(role, task, run, sitting.writeForModel);
  const opening = await firstMessage(run, task);
  const judge = judgeOf(sitting, task, hooks);

  const attempted = await task.attempt?.();
  let state = task.attempt && (await run.changes()).length > 0 ? await judge() : undefined;
  if (typeof state === 'object') return state;
  if (writers.length === 0)
    throw new Ending('failure', `${state ?? attempted ?? 'Nothing was found.'}\nNo model was asked.`);

  const first = [
    opening,
    attempted && fenced('What was tried with no model', attempted),
    state && fenced('The goal does not hold yet', state),
  ];
  const messages: Prompt['messages'][number][] = [
    { role: 'user', content: first.filter(Boolean).join('\n\n') },
  ];
  const [system, call, seen] = [systemPromptOf(role, tools), callerOf(tools, hooks), new Set<string>()];
  const lastly = (reason: string) =>
    typeof state === 'string' ? `${reason}. The goal did not hold: ${state}` : reason;
  for (let idle = 0; notes.turns < MOST_TURNS; ) {
    const question = {
      key: `turn-${notes.turns + 1}`,
      prompt: { system, messages },
      maxOutputTokens: role.maxOutputTokens ?? OUTPUT_TOKENS,
    };
    const { model, text } = await sitting.ask(writers, question);
    notes.turns++;
    notes.writer = model.id;
    const [calls, known, results] = [callsIn(text), seen.size, [] as string[]];
    for (const each of typeof calls === 'string' ? [] : calls) {
      seen.add(JSON.stringify(each));
      results.push(fenced(`The result of ${quote(each.name)}`, await call(each)));
    }
    state = await judge();
    if (typeof state === 'object') return state;
    idle = seen.size > known ? 0 : idle + 1;
    if (idle === PATIENCE) throw new Ending('stuck', lastly(`${PATIENCE} turns made no new call`));
    const answer = [
      fenced('The goal does not hold yet', state),
      ...(typeof calls === 'string' ? [calls] : results),
    ];
    messages.push(
      { role: 'assistant', content: text || '(nothing)' },
      { role: 'user', content: answer.join('\n\n') },
    );
  }
  throw new Ending('exhausted', lastly(`its ${MOST_TURNS} turns are used up`));
}

/** Makes a function that gives what passed, or why it did not. It judges again only what has changed. */
function judgeOf({ run, notes }: Sitting, task: Task, hooks: Hooks): () => Promise<Passed | string> {
  let last: { hash: string; reason: string } | undefined;
  return async () => {
    const hash = hashOfChanges(await run.changes());
    if (hash === last?.hash) return last.reason;
    const outcome = await passGates(run, task, notes.sanity);
    const reason =
      'holds' in outcome ? outcome.reason : await hooks.accept(outcome).then(() => undefined, auditRefusal);
    hooks.onGoal(reason === undefined, reason ?? '');
    if ('holds' in outcome && outcome.isFinal) throw new Ending('failure', outcome.reason);
    if (reason === undefined) return outcome as Passed;
    last = { hash, reason };
    return reason;
  };
}

function auditRefusal(error: unknown): string {
  if (!(error instanceof M2Error) || error.code !== 'refused' || error.findings.length === 0) throw error;
  return `The audit refuses the change:\n${findingsText(error.findings)}`;
}

function callerOf(tools: readonly Tool[], { onTool }: Hooks): (call: ToolCall) => Promise<string> {
  const checkInput = inputChecker();
  const methods = new Map(tools.map((tool) => [tool.name, { ...tool, result: 'object', example: {} }]));
  return async (call) => {
    const tool = methods.get(call.name);
    try {
      if (!tool)
        throw new M2Error('invalid', `you have no tool ${quote(call.name)}`, {
          remedy: didYouMean(call.name, methods.keys()),
        });
      const value = await tool.run(checkInput(tool as unknown as MethodDescription, call.input) as never);
      const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'Done.');
      onTool(call, text, false);
      return text.length > LONGEST_RESULT ? `${text.slice(0, LONGEST_RESULT)}… (cut short)` : text;
    } catch (error) {
      if (!(error instanceof M2Error || error instanceof ApiError)) throw error;
      const text = `Refused: ${error.message}. ${error.remedy ?? ''}`.trim();
      onTool(call, text, true);
      return text;
    }
  };
}
