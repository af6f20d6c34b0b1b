import { setTimeout } from 'node:timers/promises';
import { columns } from '@m2/command';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { NO_SANDBOX_FLAG } from '../verify/lean-options.js';
import { PROMPT_FLAG, RUN_ARGUMENT } from './flags.js';

const INTERVAL_MS = 500;
const LAST_STEPS = 12;

export const agentList = defineCommand({
  name: 'agent list',
  summary: "List this machine's runs of roles, the newest first",
  flags: { limit: { type: 'integer', value: 'N', description: 'How many (default: 20)' } },
  examples: [['m2 agent list', 'The last twenty']],
  async run({ limit = 20 }, context) {
    const [{ listAgentRuns, runStatus }, { setUp }] = await Promise.all([
      import('@m2/agent-core'),
      import('./setup.js'),
    ]);
    const { machine } = await setUp(context);
    const runs = [];
    for (const id of listAgentRuns(machine).reverse().slice(0, limit)) {
      const { job, state, summary, spend_usd, branch } = await runStatus(machine, id);
      runs.push({
        id,
        role: job.role,
        target: job.target,
        state,
        outcome: summary?.outcome,
        spend_usd,
        branch,
      });
    }
    const rows = runs.map(({ id, role, target, state, outcome, spend_usd }) => [
      id,
      role,
      target,
      outcome ?? state,
      `$${spend_usd}`,
    ]);
    return { json: { runs }, text: columns(rows) || 'No role has run here yet.' };
  },
});

export const agentWatch = defineCommand({
  name: 'agent watch',
  summary: "Follow a role's run: its calls, its goal and its spend",
  details: 'On a terminal it is live until the run stops. Elsewhere it looks once, unless told otherwise.',
  args: RUN_ARGUMENT,
  flags: {
    follow: {
      type: 'boolean',
      description: 'Go on until the run stops. With --json, each look takes a line',
    },
  },
  examples: [['m2 agent watch last', 'The newest run']],
  async run({ run, follow }, context) {
    const { setUp, statusOfRun } = await import('./setup.js');
    const { machine, options } = await setUp(context);
    for (let id = run; ; await setTimeout(INTERVAL_MS, undefined, { signal: options.signal })) {
      const status = await statusOfRun(machine, id);
      const { agent, job, state, summary, spend_usd, steps } = status;
      id = status.id;
      const lines = [
        `${id}  ${agent} on ${job.target}: ${summary?.outcome ?? state}, $${spend_usd} of $${job.budget.usd}`,
        ...steps.slice(-LAST_STEPS).map(({ turn, what }) => `  ${turn}  ${what.split('\n')[0]}`),
        summary?.reason ?? (state === 'interrupted' ? `Go on with: m2 agent resume ${id}` : []),
      ];
      context.redraw({ json: status, text: lines.flat().join('\n') });
      if (state !== 'running' || !(follow || context.isTerminal)) return undefined;
    }
  },
});

export const agentAudit = defineCommand({
  name: 'agent audit',
  summary: "Check that the record of a role's run is whole, and kept the rules",
  args: RUN_ARGUMENT,
  examples: [['m2 agent audit last', 'The newest run']],
  async run({ run }, context) {
    const [{ auditRun, listAgentRuns }, { setUp }] = await Promise.all([
      import('@m2/agent-core'),
      import('./setup.js'),
    ]);
    const { machine } = await setUp(context);
    // A damaged run has no status, and is just what this is for.
    const id = (run === 'last' && listAgentRuns(machine).at(-1)) || run;
    const { problems, ...counts } = await auditRun(machine, id);
    const text =
      problems.length === 0
        ? `Sound. Run ${id} has ${countOf(counts.events, 'event')} and ${countOf(counts.artifacts, 'artifact')}.`
        : [`Run ${id} fails its audit:`, ...problems].join('\n  ');
    return {
      json: { id, ok: problems.length === 0, problems, ...counts },
      text,
      exitCode: problems.length === 0 ? 0 : 1,
    };
  },
});

export const agentReplay = defineCommand({
  name: 'agent replay',
  summary: 'Run a role again from its stored replies, with no model, and compare',
  args: RUN_ARGUMENT,
  flags: { ...PROMPT_FLAG, ...NO_SANDBOX_FLAG },
  examples: [['m2 agent replay last', 'The newest run']],
  async run({ run, ...flags }, context) {
    const [{ replayRun }, { roleOf, setUp, statusOfRun }] = await Promise.all([
      import('@m2/agent-core'),
      import('./setup.js'),
    ]);
    const { machine, options } = await setUp(context, flags);
    const { id, job } = await statusOfRun(machine, run);
    const { differences } = await replayRun(
      machine,
      await context.root(),
      roleOf(job.role, flags.prompt),
      id,
      options.signal,
    );
    const text =
      differences.length === 0
        ? `Run ${id} comes to the same end again.`
        : [`Run ${id} does not replay:`, ...differences].join('\n  ');
    return {
      json: { id, ok: differences.length === 0, differences },
      text,
      exitCode: differences.length === 0 ? 0 : 1,
    };
  },
});
