import { columns, type Style } from '@m2/command';
import { CONTRACT, type GoalStatus } from '@m2/goals';
import { countOf } from '@m2/text';
import type { Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';

const SHOWN_ATTEMPTS = 8;

/** What `solve`, `goal create`, `goal run` and `goal resume` print. A program gets JSON without asking. */
export function runOutcome(
  run: GoalStatus,
  { isTerminal, style }: Context,
  more?: { readonly json: object; readonly text: string },
): Outcome {
  const { runId, status } = run;
  const goOn = { created: 'run', running: 'resume' }[status as string];
  const commands = {
    watch: `m2 goal watch ${runId}`,
    report: `m2 goal report ${runId}`,
    replay: `m2 goal replay ${runId} --offline --verify-final`,
    resume: `m2 goal ${goOn ?? 'resume'} ${runId}${goOn || run.grade.match(/^(?:formal|verified|conj)/) ? '' : ' --reopen-terminal'}`,
  };
  const json = { ...run, ...more?.json, commands };
  const proof = run.proof && indented(run.proof.trimEnd());
  const text = [statusText(run, style), proof, more?.text, style.dim(Object.values(commands).join('\n'))]
    .filter(Boolean)
    .join('\n\n');
  const exitCode = status === 'created' || status === 'running' ? 0 : CONTRACT.exitCodes[status];
  return { json, text: isTerminal ? text : JSON.stringify(json, null, 2), exitCode };
}

export function statusText(run: GoalStatus, style: Style): string {
  const { status, reason, witness, statement, problem, budget, attempts, spend, latestArtifacts } = run;
  const short = (value: number) => `${Number(value.toFixed(4))}`;
  const used = Object.entries(budget).flatMap(([name, line]) =>
    line.limit === null ? [] : `${name} ${short(line.used)} of ${short(line.limit)}`,
  );
  const states = [...new Set(attempts.map(({ state }) => state))];
  const counts = states.map((state) => `${attempts.filter((each) => each.state === state).length} ${state}`);
  const shown = attempts
    .toSorted((a, b) => Number(a.state === 'running') - Number(b.state === 'running'))
    .slice(-SHOWN_ATTEMPTS);
  const rows = [
    ['run', `${run.runId}: ${status}, evidence ${run.grade}`],
    witness && ['witness', witness.map(({ name, value }) => `${name} = ${value}`).join(', ')],
    run.phase && !reason && ['phase', `${run.phase}, in cycle ${run.cycle} of ${run.workflow}`],
    ['budget', used.join(', ')],
    ...spend.map((each) => [
      'spend',
      `${each.provider}:${each.model}, ${countOf(each.requests, 'request')}, $${each.microUsd / 1e6}`,
    ]),
    attempts.length > 0 && ['attempts', counts.join(', ')],
    ...shown.map(({ job, state, worker, note }) => [
      '',
      `${job} ${state}: ${firstLine(note ?? worker ?? 'waiting')}`,
    ]),
    !reason && ['stored', latestArtifacts.map(({ kind }) => kind).join(', ')],
    ...run.warnings.map((warning) => [style.yellow('warning'), firstLine(warning)]),
  ];
  const table = columns(rows.filter((row) => Array.isArray(row)));
  return [`${headline(run, style)} ${reason ?? ''}`.trimEnd(), indented(statement ?? problem), table].join(
    '\n',
  );
}

function headline({ status, outcome }: GoalStatus, { green, red, yellow, bold }: Style): string {
  if (outcome !== 'open') return outcome === 'proved' ? green('Proved.') : red('Refuted.');
  if (status === 'created' || status === 'running')
    return bold(status === 'created' ? 'Not started.' : 'Running.');
  return yellow(status === 'needs_human_review' ? 'Needs review.' : 'Not solved.');
}

export function firstLine(text: string, length = 160): string {
  const [line = ''] = text.trim().split('\n', 1);
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** No line of someone else's may start at the margin, where it could pass for ours. */
function indented(text: string): string {
  return text.replace(/^/gm, '  ');
}
