import { join } from 'node:path';
import type { LeanOptions } from '@m2/lean';
import { type Ledger, openLedger, type Privacy } from '@m2/ledger';
import type { MemoryPlace } from '@m2/memory';

/** What runs use of the machine that they run on. The `Machine` of goal runs is one. */
export interface AgentMachine {
  /** Its folder `agents` holds the ledgers and the work trees. */
  readonly home: string;
  readonly privacy: Privacy;
  readonly configDir: string;
  /** Each run puts the project of its own work tree in. */
  readonly lean: LeanOptions;
  readonly memory?: MemoryPlace | undefined;
}

export function ledgerHome({ home }: AgentMachine): string {
  return join(home, 'agents');
}

export async function withLedger<Result>(
  machine: AgentMachine,
  id: string,
  work: (ledger: Ledger) => Result | Promise<Result>,
): Promise<Result> {
  const ledger = await openLedger(ledgerHome(machine), id, machine.privacy);
  try {
    return await work(ledger);
  } finally {
    ledger.close();
  }
}
