import { M2Error } from '@m2/diagnostics';
import type { Address, Ledger } from '@m2/ledger';
import type { ModelEntry, RunSummary } from '@m2/records';
import type { Job } from './job.js';
import type { Verdict } from './role.js';

/** All that decides what a run does, besides its models' replies. */
export interface Start {
  readonly job: Job;
  readonly agent: string;
  readonly promptHash: string;
  /** The commit that it works on. */
  readonly base: string;
  readonly rung: number;
  /** The first writes, and each other takes over when the one before is of no more use. */
  readonly writers: readonly ModelEntry[];
  readonly judge: ModelEntry | undefined;
  readonly shadow: boolean;
}

/** A run's work, kept so that it can be proposed later. */
export interface Work {
  readonly verdict: Extract<Verdict, { holds: true }>;
  readonly files: readonly {
    readonly path: string;
    readonly oldHash: string | undefined;
    readonly text: string;
  }[];
}

interface AgentEvents {
  'agent.started': Start;
  'agent.tool': {
    readonly turn: number;
    readonly name: string;
    readonly isRefused: boolean;
    readonly exchange: Address;
  };
  'agent.goal': { readonly turn: number; readonly holds: boolean; readonly reason: string };
  'agent.ended': {
    readonly summary: RunSummary;
    readonly changesHash: string;
    readonly work?: Address | undefined;
    readonly branch?: string | undefined;
  };
  'external.operation.completed': { readonly key: string; readonly response: Address };
  'external.operation.unknown': { readonly key: string };
}

export function journalOf(ledger: Ledger) {
  return ledger.journal<AgentEvents>();
}

export function startOf(ledger: Ledger): Start & { readonly at: string } {
  const event = journalOf(ledger).last('agent.started');
  if (!event) throw new M2Error('invalid', `${ledger.runId} is not the run of a role`);
  return { ...event.data, at: event.at };
}

/** Thrown from anywhere in a run, to end it. */
export class Ending extends Error {
  /** `exhausted` becomes `partial` or `failure`, by whether there is work to show. */
  readonly outcome: 'exhausted' | 'failure' | 'stuck';

  constructor(outcome: Ending['outcome'], reason: string) {
    super(reason);
    this.outcome = outcome;
  }
}
