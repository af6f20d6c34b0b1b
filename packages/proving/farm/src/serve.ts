import { M2Error } from '@m2/diagnostics';
import { type LeanOptions, openLean } from '@m2/lean';
import { type Claim, openQueue, type QueuePlace, runWorker } from '@m2/queue';
import { openOwnSigner } from '@m2/signing';
import { fulfilOrder, openVerifier, type Verifier } from '@m2/verify';
import { type Payload, signed, TOPIC, VERSION } from './jobs.js';
import { placeProject } from './project-files.js';

export interface ServeOptions {
  readonly id: string;
  /** Has the key that signs its answers. */
  readonly configDir: string;
  /** Its `project` only lends built dependencies. Each job brings its own sources. */
  readonly lean: LeanOptions;
  readonly concurrency?: number | undefined;
  /** How long after this process dies its job goes to another. Defaults to 30. */
  readonly leaseSeconds?: number | undefined;
  readonly signal: AbortSignal;
  readonly onNews?: ((news: string) => void) | undefined;
}

const VERIFIERS_KEPT = 8;

/** Checks the proofs that builds and batches send, always in the sandbox, until `signal` aborts. */
export async function serveFarm(place: QueuePlace, options: ServeOptions): Promise<void> {
  const { id: worker, concurrency, leaseSeconds = 30, signal, onNews } = options;
  const [signer, queue] = [openOwnSigner(options.configDir), await openQueue(place)];
  const verifiers = new Map<string, Verifier>();

  async function answerTo(claim: Claim, lease: AbortSignal): Promise<unknown> {
    const payload = claim.payload as Payload;
    if (payload.version !== VERSION) throw new M2Error('unavailable', 'the job is of another version of m2');
    const project =
      payload.project === undefined
        ? undefined
        : await placeProject(options.lean.cacheDir, payload.project, options.lean.project, () =>
            queue.ask(claim, payload.project, lease),
          );
    const lean = { ...options.lean, confine: true, project };
    if ('order' in payload) {
      if (project === undefined) throw new M2Error('invalid', 'the job names no project');
      return fulfilOrder(payload.order, { ...lean, project, signal: lease });
    }
    // Looked at for each job, since the dependencies may be updated while this worker runs.
    const now = await openLean({ ...lean, signal: lease });
    if (now.hashSources() !== payload.sources)
      throw new M2Error('unavailable', 'the project has sources that a job does not carry');
    const key = JSON.stringify([project, payload.sources, now.libraryId]);
    const verifier = verifiers.get(key) ?? (await openVerifier({ ...lean, signal }));
    verifiers.set(key, verifier);
    for (const [oldest] of verifiers) if (verifiers.size > VERIFIERS_KEPT) verifiers.delete(oldest);
    return verifier.verify({ ...payload.request, signal: lease });
  }
  async function handle(claim: Claim, lease: AbortSignal) {
    const name = `proof job ${claim.job.split('/').at(-1)}`;
    onNews?.(`Took ${name}`);
    const answer = await answerTo(claim, lease).catch((error) => {
      onNews?.(`Gave up ${name}: ${error.message}`);
      throw error;
    });
    return signed(signer, claim.payload as Payload, answer);
  }
  const onError = (error: unknown) => onNews?.(`The queue failed: ${(error as Error).message}`);
  await runWorker(queue, {
    from: { topic: TOPIC },
    worker,
    concurrency,
    ttlMs: leaseSeconds * 1000,
    handle,
    signal,
    onError,
  }).finally(() => queue.close());
}
