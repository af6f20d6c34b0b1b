import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { auditCalls, spendOf } from '@m2/gateway';
import { auditLedger, type Ledger, type LedgerAudit, listRuns } from '@m2/ledger';
import { permissionsOf, type RunSummary } from '@m2/records';
import { Ending, journalOf, startOf } from './events.js';
import type { Job } from './job.js';
import { hashOfChanges, runLoop } from './loop.js';
import { type AgentMachine, ledgerHome, withLedger } from './machine.js';
import { storedAsker } from './models/asker.js';
import type { Role } from './role.js';
import { requireSameRole } from './run.js';
import { openSitting } from './sitting.js';
import { openWorkTree } from './work/work-tree.js';

export interface RunStatus {
  readonly id: string;
  readonly agent: string;
  readonly job: Job;
  /** The commit that it works on. */
  readonly base: string;
  /** `interrupted`: it has not ended, and no process is at work on it. */
  readonly state: 'running' | 'interrupted' | 'ended';
  /** So far. A request whose reply was lost counts in full once a process has seen that. */
  readonly spend_usd: number;
  /** Each call of a tool and each verdict of the goal, in order. A resumed run has its first steps again. */
  readonly steps: readonly { readonly turn: number; readonly what: string }[];
  readonly summary: RunSummary | undefined;
  readonly branch: string | undefined;
}

/** The ids of this machine's runs, oldest first. */
export function listAgentRuns(machine: AgentMachine): string[] {
  return listRuns(ledgerHome(machine));
}

export function runStatus(machine: AgentMachine, id: string): Promise<RunStatus> {
  return withLedger(machine, id, async (ledger) => {
    const journal = journalOf(ledger);
    const unlock = journal.last('agent.ended') ? undefined : await ledger.lock();
    unlock?.();
    const [{ agent, job, base }, ended] = [startOf(ledger), journal.last('agent.ended')?.data];
    const steps = [
      ...journal.all('agent.tool').map(({ seq, data }) => ({
        seq,
        turn: data.turn,
        what: `${data.name}${data.isRefused ? ', refused' : ''}`,
      })),
      ...journal.all('agent.goal').map(({ seq, data }) => ({
        seq,
        turn: data.turn,
        what: data.holds ? 'the goal holds' : `not yet: ${data.reason}`,
      })),
    ];
    return {
      ...{ id, agent, job, base, summary: ended?.summary, branch: ended?.branch },
      state: ended ? 'ended' : unlock ? 'interrupted' : 'running',
      spend_usd: spentUsd(ledger),
      steps: steps.sort((a, b) => a.seq - b.seq).map(({ turn, what }) => ({ turn, what })),
    };
  });
}

/** Checks the chain, the artifacts, the budget and each call to a model, and that the summary agrees with them. */
export function auditRun(machine: AgentMachine, id: string): Promise<LedgerAudit> {
  return auditLedger(ledgerHome(machine), id, (ledger) => {
    const [{ job }, ends, spent] = [startOf(ledger), journalOf(ledger).all('agent.ended'), spentUsd(ledger)];
    const { summary } = ends[0]?.data ?? {};
    const { writes, files } = permissionsOf(job.role);
    const strays =
      summary?.outcome === 'success'
        ? summary.files.filter(
            (path) => !path.startsWith('nodes/') && !writes?.test(path) && !files?.test(path),
          )
        : [];
    return [
      ...auditCalls(ledger),
      ...(ends.length > 1 ? ['the run ends more than once'] : []),
      ...(spent > job.budget.usd ? [`it spent $${spent} of $${job.budget.usd}`] : []),
      ...(summary && summary.spend_usd !== spent
        ? [`its summary says $${summary.spend_usd}, and its calls cost $${spent}`]
        : []),
      ...strays.map((path) => `it changed ${path}, which its role may not`),
    ];
  });
}

/** Runs an ended run again from the replies in its ledger, with real tools and no model, and compares. It writes nothing. */
export function replayRun(
  machine: AgentMachine,
  root: string,
  role: Role,
  id: string,
  signal: AbortSignal = new AbortController().signal,
): Promise<{ differences: string[] }> {
  return withLedger(machine, id, async (ledger) => {
    requireSameRole(ledger, role);
    const [start, ended] = [startOf(ledger), journalOf(ledger).last('agent.ended')?.data];
    if (!ended)
      throw new M2Error('refused', `the run ${id} has not ended`, {
        remedy: `Go on with it: m2 agent resume ${id}`,
      });
    const folder = mkdtempSync(join(tmpdir(), 'm2-replay-'));
    try {
      const workTree = await openWorkTree(root, start.base, folder, signal);
      const sitting = openSitting({
        id,
        start,
        machine,
        origin: root,
        workTree,
        asker: storedAsker(ledger),
        isOnline: false,
        signal,
      });
      // The audit's verdicts are taken from the record: only work that it let through can be the run's last.
      const refusals = journalOf(ledger)
        .all('agent.goal')
        .filter(({ data }) => data.reason.startsWith('The audit refuses'));
      const accept = async () => {
        const refusal = refusals.find(({ data }) => data.turn === sitting.notes.turns);
        if (refusal)
          throw new M2Error('refused', 'audit', {
            findings: [{ path: '', line: 1, col: 1, rule: '', message: refusal.data.reason, remedy: '' }],
          });
      };
      const holds = await runLoop(role, sitting, { accept, onTool() {}, onGoal() {} })
        .then(
          () => true,
          (error) => (error instanceof Ending || error instanceof M2Error ? false : Promise.reject(error)),
        )
        .finally(sitting.close);
      return {
        differences: [
          holds !== (ended.summary.outcome === 'success') &&
            `the goal ${holds ? 'holds now, and did not' : 'held, and does not now'}`,
          sitting.notes.turns !== ended.summary.turns &&
            `it takes ${sitting.notes.turns} turns, and took ${ended.summary.turns}`,
          hashOfChanges(await workTree.changes()) !== ended.changesHash &&
            'it leaves other files than it did',
        ].filter((difference) => difference !== false),
      };
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

function spentUsd(ledger: Ledger): number {
  return spendOf(ledger).reduce((sum, { microUsd }) => sum + microUsd, 0) / 1e6;
}
