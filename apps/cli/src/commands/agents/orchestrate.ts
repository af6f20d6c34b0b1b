import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { AgentMachine } from '@m2/agent-core';
import type { FinishedRun } from '@m2/orchestrator';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { MACHINE_FLAGS, PULL_FLAGS } from './flags.js';
import { STORE_FLAG } from './reports.js';

export const orchestrateCommand = defineCommand({
  name: 'orchestrate',
  summary: 'Run the queued jobs of agent roles, and prove from the frontier, within monthly budgets',
  details:
    'Jobs are YAML files in build/queue/, and budgets are in orchestrator.yaml. With neither, it proves what it can\nof the frontier, with no model. Exits with 1 if a run passed its budget, or if a file or a job was refused.',
  flags: {
    once: { type: 'boolean', description: 'Stop when no job can start' },
    interval: { type: 'string', value: 'TIME', description: 'Between two looks for new jobs (default: 60s)' },
    frontier: {
      type: 'boolean',
      description: 'Fill the queue from the frontier, whatever orchestrator.yaml says',
    },
    retry: {
      type: 'string',
      value: 'TIME',
      description: 'How long a failure rests (default: 168h; 0 tries again now)',
    },
    ...MACHINE_FLAGS,
    ...STORE_FLAG,
    work: { type: 'string', value: 'DIR', description: 'Leave the work tree of each success there' },
    ...PULL_FLAGS,
  },
  examples: [
    ['m2 orchestrate --once', 'Prove what needs no model, and leave branches'],
    ['m2 orchestrate --allow-network --pr', 'Keep at it, pay models, and open pull requests'],
  ],
  async run({ once, interval, retry, frontier: always, store, ...flags }, context) {
    const [{ orchestrate }, { ROLES }, { pullOpener, setUp }] = await Promise.all([
      import('@m2/orchestrator'),
      import('@m2/roles'),
      import('./setup.js'),
    ]);
    const [root, { machine, options }] = [await context.root(), await setUp(context, flags)];
    const openPull = await pullOpener(context, machine, flags);
    const result = await orchestrate(machine, root, {
      ...{ roles: ROLES, models: options.models, work: options.work, signal: options.signal },
      ...{ once, interval, retry, store: store && resolve(store) },
      frontier: { always, read: frontierReader(root, machine, context) },
      propose: openPull && (async (run) => (await openPull(run)).url),
      onRun: (run) => context.log(lineOf(run)),
      onProblem: (problem) => context.log(problem),
    });
    const { runs, ended, waiting, frontier, problems } = result;
    const branches = runs.filter(({ branch }) => branch);
    const usd = runs.reduce((sum, { spend_usd }) => sum + Math.round(spend_usd * 1e6), 0) / 1e6;
    const overspent = runs.filter(({ spend_usd, budget_usd }) => spend_usd > budget_usd);
    const lines = [
      `${countOf(runs.length, 'run')}, ${branches.length} with a branch that passes the gate. Spent: $${usd}.`,
      ...branches.map(({ target, branch, pull_url }) => `  ${target}  ${pull_url ?? branch}`),
      ...ended.map(
        ({ job, outcome, reason }) =>
          `Job ${job.job} has ended: ${outcome}${outcome === 'refused' ? `, since ${reason}` : ''}`,
      ),
      ...waiting.map(({ job, role, target, reason }) => `Job ${job} (${role} ${target}) waits: ${reason}`),
      ...overspent.map(
        ({ run, spend_usd, budget_usd }) =>
          `Run ${run} spent $${spend_usd} of $${budget_usd}. Check the prices: m2 agent models`,
      ),
      frontier &&
        `The frontier has ${countOf(frontier.open, 'statement')} stated in Lean and not proved, ${frontier.on_branches} with a branch waiting.`,
      frontier &&
        runs.length === 0 &&
        frontier.open > frontier.on_branches &&
        retry === undefined &&
        'What was tried lately rests. To try it again now: --retry 0',
      branches.length > 0 && 'Read each with git diff HEAD...BRANCH, merge it, and run: m2 build',
    ];
    const hasFault = [...runs, ...ended].some(({ outcome }) => outcome === 'error' || outcome === 'refused');
    return {
      json: result,
      text: lines.filter(Boolean).join('\n'),
      exitCode: overspent.length > 0 || problems.length > 0 || hasFault ? 1 : 0,
    };
  },
});

function lineOf({ role, target, shadow, outcome, reason, spend_usd }: FinishedRun): string {
  return `${role} ${target}${shadow ? ' (shadow)' : ''}: ${outcome}${spend_usd > 0 ? `, $${spend_usd}` : ''}. ${reason.split('\n')[0]}`;
}

/** A tree that has Lean and was never built is built first. An old build is the user's to renew, with their flags. */
function frontierReader(root: string, { lean }: AgentMachine, context: Context) {
  let wasStale = false;
  return async () => {
    const { buildTree, openBuild } = await import('@m2/build');
    const { cacheDir, configDir } = context;
    if (!existsSync(join(root, 'build/status.json'))) {
      if (!lean.project) return [];
      context.log('Building the tree, to find its frontier');
      await buildTree(root, {
        lean,
        cacheDir,
        configDir,
        signal: context.interruption(),
        onProgress: context.progress,
      });
    }
    const { store, freshness } = await openBuild(root, { cacheDir, configDir });
    try {
      const { entries } = store.frontier({});
      const isStale = freshness === 'stale' || entries.some(({ proof_state }) => proof_state === 'unchecked');
      if (isStale && !wasStale)
        context.log('The last build is old, or was made without Lean. To catch up, run: m2 build');
      wasStale = isStale;
      return entries.filter(({ proof_state }) => proof_state === 'stated');
    } finally {
      store.close();
    }
  };
}
