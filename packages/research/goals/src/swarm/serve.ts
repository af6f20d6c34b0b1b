import { M2Error } from '@m2/diagnostics';
import { redactorOf } from '@m2/ledger';
import { type Claim, openQueue, runWorker } from '@m2/queue';
import { believedKeys } from '@m2/signing';
import { quote } from '@m2/text';
import { type Machine, queuePlaceOf } from '../machine.js';
import { attemptMemory } from '../run/memory.js';
import { leanTools } from '../run/tools.js';
import { attempt, type Desk } from './attempt.js';
import { TOPIC } from './coordinator.js';

export interface ServeOptions {
  /** Shown in ledgers, and what a revocation names. */
  readonly id: string;
  readonly concurrency?: number | undefined;
  /** How long after this process dies its attempt goes to another. Defaults to 30. */
  readonly leaseSeconds?: number | undefined;
  readonly signal: AbortSignal;
  readonly onNews?: ((news: string) => void) | undefined;
}

/** Works on the attempts of runs that leave them to other processes, until `signal` aborts. */
export async function serveGoals(
  machine: Machine,
  options: ServeOptions,
  toolsOf = leanTools,
): Promise<void> {
  const { id: worker, concurrency = 1, leaseSeconds = 30, signal, onNews = () => {} } = options;
  const redact = redactorOf(machine.privacy);
  if (!/^[\w.-]{1,64}$/.test(worker) || redact(worker) !== worker)
    throw new M2Error('invalid', `${quote(worker)} cannot name a worker`, {
      remedy: 'Use letters, digits and hyphens.',
    });
  if (!(concurrency >= 1 && leaseSeconds > 0))
    throw new M2Error('invalid', 'the number of jobs and the time of a lease must be above 0');
  const { configDir, lean } = machine;
  const [bare, inProject] = [toolsOf({ ...lean, project: undefined, signal }), toolsOf({ ...lean, signal })];
  const queue = await openQueue(queuePlaceOf(machine));
  const memory = attemptMemory(machine, ({ message }) =>
    onNews(`Going on without the memory: ${redact(message)}`),
  );
  const desk: Desk = {
    memory,
    queue,
    redact,
    keys: () => believedKeys(configDir),
    async prover(project) {
      if (project === undefined) return bare.prover();
      if (lean.project !== undefined) return inProject.prover();
      throw new Error(`the worker has no project, and the run needs "${project}": see --project`);
    },
  };
  async function handle(claim: Claim, lease: AbortSignal) {
    const name = claim.job.split('/').at(-1);
    onNews(`Took ${name}`);
    const findings = await attempt(desk, claim, lease).catch((error) => {
      onNews(`Gave up ${name}: ${error.message}`);
      throw error;
    });
    onNews(`Finished ${name}`);
    return findings;
  }
  try {
    // A worker with no Lean would take attempts only to fail them.
    await (lean.project === undefined ? bare : inProject).prover();
    onNews(`Worker ${worker} is ready`);
    const onError = (error: unknown) => onNews(`The queue failed: ${redact(String(error))}`);
    const settings = { worker, concurrency, ttlMs: leaseSeconds * 1000, signal, onError };
    await runWorker(queue, { ...settings, from: { topic: TOPIC }, handle });
  } finally {
    await Promise.all([bare.close(), inProject.close(), queue.close(), memory?.close()]);
  }
}

/** The worker's leases end at once, its attempts go to others, and it gets no more. */
export async function revokeWorker(machine: Machine, worker: string): Promise<void> {
  const queue = await openQueue(queuePlaceOf(machine));
  await queue.revoke({ worker }).finally(() => queue.close());
}
