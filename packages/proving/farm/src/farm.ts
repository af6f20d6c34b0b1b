import { randomUUID } from 'node:crypto';
import { type Entry, openQueue, type Question, type QueuePlace } from '@m2/queue';
import { believedKeys } from '@m2/signing';
import type { Elsewhere } from '@m2/verify';
import { answerIn, isAnswerTo, type Payload, TOPIC, VERSION } from './jobs.js';
import { filesOfProject } from './project-files.js';

export interface FarmOptions {
  /** Has the keys that are believed. */
  readonly configDir: string;
  /** Told once of each reason to wait, or to check a proof here after all. */
  readonly onNews?: ((news: string) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Give it to `verifyBatch` or to a build as `elsewhere`. It waits for workers for as long as it takes. */
export interface Farm extends Elsewhere {
  /** How many believed answers each worker has given. */
  answered(): Record<string, number>;
  /** Withdraws the jobs that are still out. */
  close(): Promise<void>;
}

const POLL_MS = 50;
const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;
/** Enough to outlast a killed worker and a restart of the database. */
const DELIVERIES = 5;

export async function openFarm(place: QueuePlace, options: FarmOptions): Promise<Farm> {
  const [queue, group, closing] = [await openQueue(place), `farm-${randomUUID()}`, new AbortController()];
  const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
  const projects = new Map<string, ReturnType<typeof filesOfProject>>();
  const waiting = new Map<string, (end: Entry | undefined) => void>();
  const [answered, told] = [new Map<string, number>(), new Set<string>()];
  let [jobs, hasWorker] = [0, false];

  const tell = (news: string) => told.has(news) || (told.add(news) && options.onNews?.(news));
  /** The database may be restarting. Each call here may be made twice. */
  async function persistently<Value>(call: () => Promise<Value>): Promise<Value | undefined> {
    while (!signal.aborted) {
      try {
        return await call();
      } catch (error) {
        tell(`The queue failed, and is tried again: ${(error as Error).message}`);
        await queue.nap('job', RETRY_MS, signal);
      }
    }
    return undefined;
  }

  async function listen(): Promise<void> {
    const entries = waiting.size > 0 ? await queue.entries(group) : [];
    for (const entry of entries) {
      hasWorker = true;
      if (entry.type === 'asked')
        await queue.answer(
          entry,
          [...projects.values()].find(({ hash }) => hash === (entry.data as Question).question)?.files ?? [],
        );
      if (entry.state === 'committed' || entry.state === 'failed' || entry.state === 'cancelled')
        waiting.get(entry.job)?.(entry);
    }
    if (entries.length > 0) await queue.acknowledge(entries);
    else await queue.nap('entry', POLL_MS, signal);
  }
  const listening = (async () => {
    while (!signal.aborted) await persistently(listen);
    for (const end of waiting.values()) end(undefined);
  })();

  async function send<Answer>(
    folder: string | undefined,
    question: Omit<Payload, 'version' | 'job' | 'project'>,
  ) {
    if (folder !== undefined && !projects.has(folder)) projects.set(folder, filesOfProject(folder));
    const id = `${group}/${jobs++}`;
    const payload = {
      version: VERSION,
      job: id,
      project: projects.get(folder ?? '')?.hash,
      ...question,
    } as Payload;
    signal.throwIfAborted();
    const ended = new Promise<Entry | undefined>((resolve) => waiting.set(id, resolve));
    const patience = setTimeout(
      () => hasWorker || tell('No worker has taken a job yet. Start one: m2 worker'),
      PATIENCE_MS,
    );
    await persistently(() => queue.enqueue({ id, group, topic: TOPIC, payload, deliveries: DELIVERIES }));
    const end = await ended.finally(() => clearTimeout(patience));
    waiting.delete(id);
    const result = (await persistently(() => queue.job(id)))?.result;
    signal.throwIfAborted();
    const worker = end?.worker ?? '';
    if (end?.state !== 'committed')
      tell(
        `The worker ${worker} failed, so its proof is checked here: ${Object(end?.data).message ?? 'it vanished'}`,
      );
    else if (!isAnswerTo(payload, result))
      tell(`An answer of ${worker} has no good signature, so its proof is checked here`);
    else if (!believedKeys(options.configDir).includes(result.key))
      // Anyone who can write to the queue chose this name and key, so they are not offered as a command.
      tell(
        `The key of ${worker} is not registered, so its proofs are checked here. If it is yours, run m2 key show there, and m2 key add here`,
      );
    else if (!answerIn(result)) tell(`An answer of ${worker} cannot be read, so its proof is checked here`);
    else {
      answered.set(worker, (answered.get(worker) ?? 0) + 1);
      return { answer: answerIn(result) as Answer, key: result.key };
    }
    return undefined;
  }

  return {
    verify: (project, request, sources) => send(project, { request, sources }),
    replay: (project, order) => send(project, { order }),
    answered: () => Object.fromEntries([...answered].sort()),
    async close() {
      closing.abort();
      await listening;
      await queue.forget(group).catch((error) => tell(`The jobs could not be withdrawn: ${error.message}`));
      await queue.close();
    },
  };
}
