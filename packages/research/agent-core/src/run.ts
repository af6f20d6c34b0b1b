import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { settleAbandonedCalls } from '@m2/gateway';
import { askGit, headCommit } from '@m2/git';
import { budgetOf, createLedger, type Ledger } from '@m2/ledger';
import { formatRunSummary, type RunSummary, runSummaryPath } from '@m2/records';
import { keepCheckout } from './checkout.js';
import { Ending, journalOf, startOf, type Work } from './events.js';
import type { Passed } from './gates/gates.js';
import type { Job } from './job.js';
import { type Hooks, hashOfChanges, runLoop } from './loop.js';
import { type AgentMachine, ledgerHome, withLedger } from './machine.js';
import { openAsker } from './models/asker.js';
import { chooseModels, type ModelChoice } from './models/choose.js';
import { committedModels } from './models/register.js';
import { requireProjectAllows } from './project.js';
import { hashOfPrompt } from './protocol.js';
import { hashOfOld, putOnBranch } from './publish.js';
import type { Role } from './role.js';
import { SETBACKS } from './setbacks.js';
import { openSitting, type Sitting } from './sitting.js';
import { summaryOf } from './summary.js';
import { openWorkTree } from './work/work-tree.js';

export interface RunOptions {
  readonly models: ModelChoice;
  /** It tries a candidate prompt: it makes no branch, and its summary stays in its ledger. */
  readonly shadow?: boolean | undefined;
  /** Makes no branch. `publishRun` can make one later. */
  readonly withoutBranch?: boolean | undefined;
  /** Puts the work tree in this folder, and leaves it there. */
  readonly work?: string | undefined;
  /** Its summary goes to `runs/` of this folder too. That of `build/` is what budgets and rules read. */
  readonly store?: string | undefined;
  readonly onProgress?: ((activity: string) => void) | undefined;
  /** An aborted run has not ended, and `driveRun` goes on with it. */
  readonly signal?: AbortSignal | undefined;
}

export interface RunResult {
  readonly summary: RunSummary;
  /** It has passed `m2 audit --changed`. */
  readonly branch: string | undefined;
  /** The new text of each file, if the goal holds. */
  readonly files: Readonly<Record<string, string>>;
}

/** One run of a role, on the tree's last commit. The user's files and branch stay as they are. */
export async function runRole(
  machine: AgentMachine,
  root: string,
  role: Role,
  job: Job,
  options: RunOptions,
): Promise<RunResult> {
  return driveRun(machine, root, role, await createRun(machine, root, role, job, options), options);
}

/** Puts a run on the record, and returns its id. Nothing is spent yet. Throws an `M2Error` if it needs a model, and has none. */
export async function createRun(
  machine: AgentMachine,
  root: string,
  role: Role,
  job: Job,
  options: Pick<RunOptions, 'models' | 'shadow'>,
): Promise<string> {
  const base = await headCommit(root);
  if (!base)
    throw new M2Error('invalid', 'a run works on a commit, and git has none of the tree', {
      remedy: 'Make one: git init, git add --all, git commit',
    });
  if (role.name !== job.role)
    throw new M2Error('invalid', `the job is for ${job.role}, and not for ${role.name}`);
  await requireProjectAllows(root, base, job);
  const { writers, judge, lack } = chooseModels(await committedModels(root, base), role, job, options.models);
  if (lack && !role.worksWithoutModel)
    throw new M2Error('unavailable', `${role.name} needs a model, and none may be called`, {
      remedy: `${lack}. See: m2 agent models`,
    });
  const start = {
    job,
    agent: agentOf(role),
    promptHash: hashOfPrompt(role),
    base,
    rung: options.models.rung ?? 0,
    writers,
    judge,
    shadow: options.shadow ?? false,
  };
  return createLedger(ledgerHome(machine), machine.privacy, (ledger) => {
    keepCheckout(machine, ledger.runId, job);
    journalOf(ledger).append('agent.started', start);
    budgetOf(ledger).setLimits({ microUsd: Math.round(job.budget.usd * 1e6) });
  });
}

/**
 * Takes a run to its end, and returns at once for one that has ended. One that was interrupted starts over
 * with the replies in its ledger, so that nothing is paid for twice. A fault of its target or of the machine
 * ends it as a failure, and is then thrown.
 */
export function driveRun(
  machine: AgentMachine,
  root: string,
  role: Role,
  id: string,
  options: RunOptions,
): Promise<RunResult> {
  return withLedger(machine, id, async (ledger) => {
    const unlock = await ledger.lock(1500);
    if (!unlock)
      throw new M2Error('refused', `${SETBACKS.busy} on run ${id}`, {
        remedy: `Follow it with: m2 agent watch ${id}`,
      });
    try {
      if (!journalOf(ledger).last('agent.ended')) await sit(ledger, machine, root, role, options);
      return resultOf(ledger);
    } finally {
      unlock();
      const summary = journalOf(ledger).last('agent.ended')?.data.summary;
      if (summary && !summary.shadow)
        for (const store of [join(root, 'build'), ...(options.store ? [options.store] : [])])
          writeFileAtomic(join(store, runSummaryPath(id)), formatRunSummary(summary));
    }
  });
}

function agentOf({ name, version }: Role): string {
  return `m2-agent/${name}@${version}`;
}

export function requireSameRole(ledger: Ledger, role: Role): void {
  const { agent, promptHash } = startOf(ledger);
  if (agent !== agentOf(role) || promptHash !== hashOfPrompt(role))
    throw new M2Error(
      'refused',
      `the run ${ledger.runId} was made by ${agent}, with another prompt than this one`,
      { remedy: 'If that was a candidate, give its folder with --prompt. Otherwise start a new run.' },
    );
}

async function sit(
  ledger: Ledger,
  machine: AgentMachine,
  origin: string,
  role: Role,
  options: RunOptions,
): Promise<void> {
  requireSameRole(ledger, role);
  settleAbandonedCalls(ledger);
  const [id, start, journal, began] = [ledger.runId, startOf(ledger), journalOf(ledger), performance.now()];
  const deadline = AbortSignal.timeout(Math.min(Math.ceil(start.job.budget.wall_s * 1000), 2 ** 31 - 1));
  const signal = AbortSignal.any([deadline, ...(options.signal ? [options.signal] : [])]);
  // A lack of consent or of a key is the operator's to mend, and leaves the run as it was.
  const asker = openAsker(ledger, start, options.models, signal);
  const folder = join(options.work ?? join(ledgerHome(machine), 'work'), id);
  let sitting: Sitting | undefined;
  const summarise = (end: Omit<Parameters<typeof summaryOf>[3], 'wallSeconds'>) =>
    summaryOf(ledger, start, sitting?.notes, { ...end, wallSeconds: (performance.now() - began) / 1000 });
  const hooks: Hooks = {
    onTool(call, result, isRefused) {
      options.onProgress?.(`Turn ${sitting?.notes.turns}: ${call.name}`);
      const exchange = ledger.store('tool', { ...call, result });
      journal.append('agent.tool', {
        turn: sitting?.notes.turns ?? 0,
        name: call.name.slice(0, 100),
        isRefused,
        exchange,
      });
    },
    onGoal: (holds, reason) =>
      void journal.append('agent.goal', { turn: sitting?.notes.turns ?? 0, holds, reason }),
    async accept(passed) {
      const [summary, work] = [
        summarise({ outcome: 'success', reason: passed.verdict.title, changes: passed.changes, passed }),
        workOf(passed),
      ];
      options.onProgress?.('The goal holds. Auditing the change');
      const branch =
        start.shadow || options.withoutBranch
          ? undefined
          : await branchOf(
              () => putOnBranch(machine, origin, start, summary, work, signal),
              origin,
              `agent/${role.name}/${id}`,
            );
      ledger.transact(() =>
        journal.append('agent.ended', {
          summary,
          changesHash: hashOfChanges(passed.changes),
          work: ledger.store('work', work),
          branch,
        }),
      );
    },
  };
  try {
    const workTree = await openWorkTree(origin, start.base, folder, signal);
    sitting = openSitting({
      id,
      start,
      machine,
      origin,
      workTree,
      asker,
      signal,
      isOnline: options.models.network === 'allowed',
    });
    await runLoop(role, sitting, hooks);
  } catch (error) {
    options.signal?.throwIfAborted();
    const ending = deadline.aborted ? new Ending('exhausted', 'the budget of time is used up') : error;
    if (!(ending instanceof Ending || ending instanceof M2Error)) throw error;
    const changes = (await sitting?.run.changes().catch(() => undefined)) ?? [];
    const kind = ending instanceof Ending ? ending.outcome : 'failure';
    const outcome = kind === 'exhausted' ? (changes.length > 0 ? 'partial' : 'failure') : kind;
    journal.append('agent.ended', {
      summary: summarise({ outcome, reason: ending.message, changes }),
      changesHash: hashOfChanges(changes),
    });
    if (ending instanceof M2Error) throw ending;
  } finally {
    await sitting?.close();
    if (!options.work) rmSync(folder, { recursive: true, force: true });
  }
}

/** A process that died between making the branch and saying so has left one, with other times in its summary. */
async function branchOf(
  put: () => Promise<{ branch: string }>,
  origin: string,
  name: string,
): Promise<string> {
  const isThere =
    (await askGit(origin, ['for-each-ref', '--format=%(refname)', `refs/heads/${name}`])) !== '';
  return isThere ? name : (await put()).branch;
}

function workOf({ verdict, changes }: Passed): Work {
  return {
    verdict,
    files: changes.map(({ path, old, text = '' }) => ({ path, oldHash: hashOfOld(old), text })),
  };
}

function resultOf(ledger: Ledger): RunResult {
  const ended = journalOf(ledger).last('agent.ended')?.data;
  if (!ended) throw new Error(`the run ${ledger.runId} has not ended`);
  const { files = [] }: Partial<Work> = ended.work ? JSON.parse(ledger.read(ended.work)) : {};
  return {
    summary: ended.summary,
    branch: ended.branch,
    files: Object.fromEntries(files.map(({ path, text }) => [path, text])),
  };
}
