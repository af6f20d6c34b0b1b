import { resolve } from 'node:path';
import {
  type AgentMachine,
  listAgentRuns,
  publishRun,
  type Role,
  type RunOptions,
  type RunResult,
  runStatus,
  withPromptFrom,
} from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { openRepository, type PullRequest } from '@m2/propose';
import { roleNamed } from '@m2/roles';
import { countOf } from '@m2/text';
import type { Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { environmentOf, machineOf, networkOf } from '../goals/environment.js';
import type { MachineInput, PullInput } from './flags.js';

export async function setUp(
  context: Context,
  flags: MachineInput = {},
): Promise<{ machine: AgentMachine; options: RunOptions }> {
  const { model, judge, rung, work, store, sandbox } = flags;
  if (sandbox && flags['no-sandbox']) throw new M2Error('invalid', '--sandbox does not go with --no-sandbox');
  if (sandbox) context.log(`The image ${sandbox} is not used: Lean runs in this machine's own sandbox.`);
  const models = {
    env: environmentOf(context),
    network: networkOf(context, flags),
    model,
    judge,
    rung,
    callSeconds: flags['call-timeout'],
  };
  const onProgress = (activity: string) => (context.isTerminal ? context.log(activity) : undefined);
  return {
    machine: await machineOf(context, flags),
    options: {
      models,
      work: work && resolve(work),
      store: store && resolve(store),
      onProgress,
      signal: context.interruption(),
    },
  };
}

export function roleOf(name: string, promptFolder?: string): Role {
  return promptFolder === undefined
    ? roleNamed(name)
    : withPromptFrom(roleNamed(name), resolve(promptFolder));
}

export async function statusOfRun(machine: AgentMachine, given: string) {
  const id = given === 'last' ? listAgentRuns(machine).at(-1) : given;
  if (id && listAgentRuns(machine).includes(id)) return runStatus(machine, id);
  throw new M2Error('not_found', id ? `there is no run "${id}" of a role` : 'no role has run here yet', {
    remedy: 'See: m2 agent list',
  });
}

/** Signs in now, so that no budget is spent on work that could not be proposed. */
export async function pullOpener(
  context: Context,
  machine: AgentMachine,
  { pr, repo }: PullInput,
): Promise<((id: string, files?: Readonly<Record<string, string>>) => Promise<PullRequest>) | undefined> {
  if (!pr && repo !== undefined) throw new M2Error('invalid', '--repo goes with --pr');
  if (!pr) return undefined;
  const [root, { env, cacheDir, configDir }] = [await context.root(), context];
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) throw new M2Error('invalid', '--pr needs a token', { remedy: 'Put one in GITHUB_TOKEN.' });
  const repository = await openRepository(root, {
    repo,
    apiUrl: env.M2_GITHUB_API || undefined,
    cacheDir,
    configDir,
    lean: machine.lean,
  });
  const caller = await repository.signIn(token, context.interruption());
  return (id, files) => publishRun(machine, root, id, { caller, files }) as Promise<PullRequest>;
}

/** Says that the work is safe, if its pull request fails. */
export async function runOutcome(
  { summary, branch }: RunResult,
  context: Context,
  openPull?: (id: string) => Promise<PullRequest>,
): Promise<Outcome> {
  const {
    id,
    outcome,
    reason,
    turns = 0,
    models,
    spend_usd: usd = 0,
    files,
    incidents,
    auto_merge,
  } = summary;
  const pull =
    outcome === 'success' && openPull
      ? await openPull(id).catch((error) => {
          context.log(`The work is on the branch ${branch}. Try again with: m2 agent propose ${id} --pr`);
          throw error;
        })
      : undefined;
  const { green, red } = context.style;
  const lines = [
    `${(outcome === 'success' ? green : red)(`${outcome}:`)} ${reason}`,
    `Run ${id}: ${models.length > 0 ? `${countOf(turns, 'turn')}, ${models.join(', ')}, $${usd} of $${summary.budget_usd}` : 'no model was paid'}`,
    ...files.map((path) => `  ${path}`),
    ...incidents.map((incident) => `Incident: ${incident}`),
    auto_merge && `It is marked for merging with no review: ${auto_merge}`,
    branch && `The branch ${branch} passes the gate. Read it: git show ${branch}`,
    pull && `Pull request: ${pull.url}`,
  ];
  return {
    json: { ...summary, branch: branch ?? null, pull: pull ?? null },
    text: lines.filter(Boolean).join('\n'),
    exitCode: outcome === 'success' ? 0 : 1,
  };
}
