import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { committedModels, type Job, type ModelChoice, type Role } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { headCommit } from '@m2/git';
import { auditCommit } from '@m2/propose';
import { openQueue, type Queue, runWorker } from '@m2/queue';
import { admit, type Waiting } from './admit.js';
import { driveAttempt, type End, lostEnd, settle, wordsOf } from './attempt.js';
import { type Attempt, type Books, enterSummaries, type Machine, openBooks, summariesOf } from './books.js';
import { joinNeighbours } from './branches/join.js';
import { waitingTargets } from './branches/waiting.js';
import { FRONTIER_ROLE, fillFromFrontier, type OpenStatement } from './frontier.js';
import { type EndedJob, syncJobFiles } from './job-files.js';
import { candidatesOf, millisecondsOf, readSettings } from './settings.js';

export interface OrchestrateOptions {
  readonly roles: readonly Role[];
  readonly models: Omit<ModelChoice, 'rung'>;
  /** Has the jobs' files in `queue/`. Defaults to the tree's `build/`. */
  readonly store?: string | undefined;
  /** Returns when no job can start, and none runs. Otherwise only `signal` ends it. */
  readonly once?: boolean | undefined;
  /** Between two looks at the files and the frontier, such as `60s`, the default. */
  readonly interval?: string | undefined;
  /** In place of the window in `orchestrator.yaml`. */
  readonly retry?: string | undefined;
  /** The statements that `prove` may take, the best first. It is asked if the settings say so, or with `always`. */
  readonly frontier?:
    | { readonly always?: boolean | undefined; read(): Promise<readonly OpenStatement[]> }
    | undefined;
  /** Opens the pull request of a run, and gives its address. After a crash it may be called again for the same run. */
  readonly propose?: ((run: string) => Promise<string>) | undefined;
  /** The work tree of each success stays in this folder. */
  readonly work?: string | undefined;
  /** How long a silent worker keeps its run. Defaults to 30 seconds. */
  readonly leaseMs?: number | undefined;
  readonly clock?: (() => number) | undefined;
  readonly onRun?: ((run: FinishedRun) => void) | undefined;
  readonly onProblem?: ((problem: string) => void) | undefined;
  /** Runs under way are handed back, and the next process goes on with them. */
  readonly signal?: AbortSignal | undefined;
}

export interface FinishedRun {
  readonly job: string;
  readonly role: string;
  readonly target: string;
  readonly run: string | undefined;
  readonly rung: number | undefined;
  readonly shadow: boolean;
  readonly outcome: string;
  readonly reason: string;
  readonly budget_usd: number;
  readonly spend_usd: number;
  readonly branch: string | undefined;
  readonly pull_url: string | undefined;
}

export interface Orchestration {
  /** Those that this process finished. */
  readonly runs: readonly FinishedRun[];
  readonly ended: readonly EndedJob[];
  readonly waiting: readonly Waiting[];
  /** At its last look: the open statements, and how many of them have a branch waiting. */
  readonly frontier: { readonly open: number; readonly on_branches: number } | undefined;
  readonly problems: readonly string[];
}

const POLL_MS = 500;
/** A run that has taken this many workers with it is given up. */
const DELIVERIES = 50;
/** Before work is tried again that a fault of the machine or of a provider held up. */
const PAUSE_MS = 3_600_000;

/** Runs the jobs of a tree within its budgets. Any number of processes may do so at once, and be killed at any time. */
export async function orchestrate(
  machine: Machine,
  root: string,
  options: OrchestrateOptions,
): Promise<Orchestration> {
  // Before the frontier, whose first build may take long.
  if (!(await headCommit(root)))
    throw new M2Error('invalid', 'agents work on a commit, and git has none of the tree', {
      remedy: 'Make one: git init, git add --all, git commit',
    });
  const { databaseUrl: url, home } = machine;
  const books = await openBooks(machine, root, readSettings(root).name);
  try {
    const queue = await openQueue(url ? { url } : { path: join(home, 'queue.sqlite') });
    return await serve(machine, root, books, queue, options).finally(() => queue.close());
  } finally {
    await books.close();
  }
}

async function serve(
  machine: Machine,
  root: string,
  books: Books,
  queue: Queue,
  options: OrchestrateOptions,
): Promise<Orchestration> {
  const { roles, models, once, work, store, clock = Date.now } = options;
  const [topic, intervalMs] = [`agents-${books.tree}`, millisecondsOf(options.interval ?? '60s')];
  const folder = join(options.store ?? join(root, 'build'), 'queue');
  const [runs, ended, problems, queuedAt] = [
    [] as FinishedRun[],
    [] as EndedJob[],
    new Set<string>(),
    new Map<string, number>(),
  ];
  const note = (problem: string) =>
    problems.has(problem) || (problems.add(problem) && options.onProblem?.(problem));
  const noteError = (error: unknown) => void note(wordsOf(error));
  const readPolicy = async () => {
    const read = readSettings(root);
    const settings = options.retry === undefined ? read : { ...read, retryMs: millisecondsOf(options.retry) };
    return { settings, candidates: candidatesOf(settings, roles), register: await committedModels(root) };
  };
  let policy = await readPolicy();
  let frontier: Orchestration['frontier'];
  const began = clock();
  const pausedSince = () => (once ? began : Math.max(began, clock() - PAUSE_MS));
  const outlook = () => ({ ...policy, roles, models, now: clock(), pausedSince: pausedSince() });
  const attemptAt = (key: string) =>
    books.read((db) => db.selectFrom('attempts').selectAll().where('key', '=', key).executeTakeFirst());
  const { lean, configDir } = machine;
  const audit = (commit: string) =>
    auditCommit(root, commit, { lean, configDir, cacheDir: lean.cacheDir, signal: options.signal });

  async function finish(attempt: Attempt, endOf: (job: Job) => End | Promise<End>): Promise<void> {
    const row = await books.read((db) =>
      db.selectFrom('jobs').select('job').where('key', '=', attempt.job).executeTakeFirstOrThrow(),
    );
    const job: Job = JSON.parse(row.job);
    const end = await endOf(job);
    const { run, outcome, reason, branch } = end;
    let pull: string | undefined;
    if (run && branch) {
      await joinNeighbours(root, branch, audit).catch((error) =>
        note(`${branch} may not merge beside the others: ${wordsOf(error)}`),
      );
      pull = await options
        .propose?.(run)
        .catch(
          (error) =>
            void note(`${branch} has no pull request: ${wordsOf(error)} Try: m2 agent propose ${run} --pr`),
        );
    } else if (run && work) rmSync(join(work, run), { recursive: true, force: true });
    if (!(await settle(books, attempt.key, end, clock(), policy.settings.shadow.has(job.role)))) return;
    const finished = {
      ...{
        job: job.job,
        role: job.role,
        target: job.target,
        run,
        rung: attempt.rung < 0 ? undefined : attempt.rung,
      },
      ...{
        shadow: attempt.shadows !== null,
        outcome,
        reason,
        budget_usd: attempt.reserved / 1e6,
        spend_usd: end.micro / 1e6,
        branch,
        pull_url: pull,
      },
    };
    runs.push(finished);
    options.onRun?.(finished);
  }

  async function handle({ job: key }: { job: string }, signal: AbortSignal): Promise<void> {
    const attempt = await attemptAt(key);
    if (attempt?.state === 'open') {
      const role = (attempt.shadows === null ? roles : policy.candidates).find(
        ({ name }) => name === attempt.role,
      );
      await finish(attempt, (job) =>
        role
          ? driveAttempt({ machine, root, books }, attempt, role, job, { models, work, store, signal })
          : lostEnd(attempt, `this process lacks its version of ${attempt.role}`),
      );
    }
    if ((await attemptAt(key))?.state !== 'open') await queue.forget(key);
  }

  /** The books are the truth, and the queue only delivers. So whatever is open there is put here, again and again. */
  async function deliver(key: string): Promise<void> {
    const { state, attempt: deliveries = 0 } = (await queue.job(key)) ?? {};
    if (state === 'queued' || state === 'leased') return;
    if (!state)
      return void (await queue.enqueue({
        id: key,
        group: key,
        topic,
        payload: null,
        deliveries: DELIVERIES,
      }));
    const attempt = deliveries >= DELIVERIES ? await attemptAt(key) : undefined;
    if (attempt) await finish(attempt, () => lostEnd(attempt, 'each worker that took it vanished'));
    await queue.forget(key);
  }

  async function readFiles(): Promise<void> {
    const found = await syncJobFiles(books, folder, clock());
    ended.push(...found.ended);
    found.problems.forEach(note);
  }

  async function readFrontier(): Promise<number> {
    const isOn =
      (policy.settings.frontier.isOn || options.frontier?.always) &&
      roles.some(({ name }) => name === FRONTIER_ROLE);
    if (!isOn || !options.frontier) return 0;
    const [statements, waiting] = [await options.frontier.read(), await waitingTargets(root, FRONTIER_ROLE)];
    const free = statements.filter(({ tag }) => !waiting.has(tag));
    frontier = { open: statements.length, on_branches: statements.length - free.length };
    const isRecent = (tag: string) => (queuedAt.get(tag) ?? -1) >= pausedSince();
    const queued = await fillFromFrontier(books, outlook(), free, isRecent);
    for (const tag of queued) queuedAt.set(tag, clock());
    return queued.length;
  }

  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const worker = runWorker(queue, {
    ...{
      from: { topic },
      worker: `orchestrator-${randomUUID()}`,
      ttlMs: options.leaseMs,
      concurrency: policy.settings.workers,
    },
    handle: (claim, lease) =>
      handle(claim, lease).catch((error) => Promise.reject(lease.aborted || noteError(error) || error)),
    signal,
    onError: noteError,
  }).catch((error) => stop.abort(error));
  let waiting: readonly Waiting[] = [];
  try {
    for (let lookAt = 0, wasBusy = false; !signal.aborted; ) {
      let isBusy = false;
      try {
        if (Date.now() >= lookAt) {
          policy = await readPolicy();
          await enterSummaries(books, summariesOf(root, options.store));
          await readFiles();
          await readFrontier().catch((error) =>
            error instanceof M2Error ? noteError(error) : Promise.reject(error),
          );
          lookAt = Date.now() + intervalMs;
          wasBusy = false;
        }
        const admitted = await admit(books, outlook);
        for (const key of admitted.open) await deliver(key);
        [waiting, isBusy] = [admitted.waiting, admitted.open.length > 0];
        if (!isBusy) await readFiles();
        // The queue has run dry, so the frontier may have more for it.
        if (!isBusy && wasBusy) lookAt = 0;
        else if (!isBusy && once) break;
        wasBusy = isBusy;
      } catch (error) {
        // With nobody watching, a broken file or database only holds up new runs until it is mended.
        if (once) throw error;
        noteError(error);
        lookAt = 0;
        await queue.nap('job', Math.max(intervalMs, POLL_MS), signal);
      }
      await queue.nap(
        'entry',
        isBusy ? POLL_MS : Math.min(2 ** 31 - 1, Math.max(0, lookAt - Date.now())),
        signal,
      );
    }
    stop.signal.throwIfAborted();
  } finally {
    stop.abort();
    await worker;
  }
  return { runs, ended, waiting, frontier, problems: [...problems] };
}
