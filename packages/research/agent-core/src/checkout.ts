import { join, resolve } from 'node:path';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import type { Job } from './job.js';
import { type AgentMachine, ledgerHome } from './machine.js';

const MAX_BYTES = 1 << 16;

/** A ledger may be passed on, and so holds no path of this machine. That of a job's checkout lies beside it. */
export function keepCheckout(machine: AgentMachine, id: string, { constraints }: Job): void {
  if (constraints.arxiv)
    writeFileAtomic(join(ledgerHome(machine), 'checkouts', id), resolve(constraints.arxiv));
}

/** The job of a ledger, with the path that was kept for it. */
export function withCheckout(machine: AgentMachine, id: string, job: Job): Job {
  const arxiv = job.constraints.arxiv && readTextIfPresent(ledgerHome(machine), `checkouts/${id}`, MAX_BYTES);
  return { ...job, constraints: { ...job.constraints, arxiv } };
}
