import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import {
  type Brief,
  type Connection,
  isWorthRetrying,
  type LabMethods,
  type TaskKind,
} from '@m2/lab-protocol';
import { ApiError } from '@m2/methods';
import type { Agent } from '../agent/open.js';
import type { Answer } from '../home/outbox.js';
import { Programs } from '../home/programs.js';
import { type InstalledLean, installedLean } from '../lean.js';
import { Menu } from './menu.js';
import type { VolunteerOptions } from './options.js';
import { rest, type Stopper, stopperAt } from './stopper.js';
import { check, search, type Task } from './task.js';

const WATCH_SECONDS = 3;
/** A program or an agent that fails this often in a row needs something that this computer lacks. */
const MOST_FAILURES = 2;
const KINDS: readonly TaskKind[] = ['search', 'check', 'experiment', 'review'];
const AGENT = 'the agent';

/** Knows what this computer can do, and does one task at a time. */
export class Worker {
  readonly #options: VolunteerOptions;
  readonly #connection: Connection;
  readonly #notice: (text: string) => void;
  readonly #programs: Programs;
  readonly #lean: InstalledLean | undefined;
  readonly #menu: Menu;
  readonly #failures = new Map<string, number>();
  #agent: Agent | undefined;

  constructor(
    options: VolunteerOptions,
    connection: Connection,
    agent: Agent | undefined,
    notice: (text: string) => void,
  ) {
    const { home, places, programs: wanted = [] } = options;
    this.#options = options;
    this.#connection = connection;
    this.#agent = agent;
    this.#notice = notice;
    this.#programs = new Programs(home, connection);
    this.#lean = places && installedLean(home, places);
    this.#menu = new Menu({ connection, programs: this.#programs, lean: this.#lean, wanted });
  }

  async request(signal: AbortSignal): Promise<LabMethods['task']['input']> {
    const kinds = this.#kinds();
    if (kinds.length === 0)
      throw new M2Error('unavailable', 'experiments and reviews need an agent that works');
    return { kinds, lean: this.#lean !== undefined, programs: await this.#menu.names(signal) };
  }

  whyIdle(): string {
    return this.#menu.isClosed
      ? 'each program that this run may work on is closed'
      : 'the lab has no task for this computer';
  }

  /** Throws only if the lab cannot be reached for what the task needs. Its brief will then come again. */
  async do(brief: Brief, keep: Task['keep'], runEndsAt: number, signal: AbortSignal): Promise<void> {
    const leaseEndsAt = Date.now() + brief.expiresAt - this.#connection.now();
    const seconds = Math.min(brief.seconds, (runEndsAt - Date.now()) / 1000);
    // A claim is taken after its lease has ended, and nothing else is.
    const stopper = stopperAt('experiment' in brief ? Infinity : leaseEndsAt, signal);
    const watching = this.#watch(stopper);
    const suspect = needsAgent(brief.kind) ? AGENT : brief.program;
    this.#options.onEvent?.({ type: 'started', kind: brief.kind, program: brief.program, seconds });
    let answer: Answer;
    try {
      const program = await this.#programs.program(brief.program, brief.specHash, stopper.signal);
      const earlier = await this.#programs.earlier(program, brief.earlier, stopper.signal);
      const { memory } = this.#options;
      const context = {
        lean: this.#lean?.options,
        memory,
        earlier,
        seed: brief.seed,
        signal: stopper.signal,
      };
      answer = await this.#answer({ brief, program, connection: this.#connection, context, seconds, keep });
      this.#failures.delete(suspect);
    } catch (error) {
      if (isWorthRetrying(error)) throw error;
      const detail = stopper.signal.aborted ? 'cut short' : this.#blame(suspect, error);
      answer = { method: 'give_up', tried: false, detail };
    } finally {
      stopper.abort();
      stopper.release();
    }
    await keep(answer);
    await watching;
  }

  #kinds(): TaskKind[] {
    return [...new Set(this.#options.kinds ?? KINDS)].filter((kind) => this.#agent || !needsAgent(kind));
  }

  async #answer(task: Task): Promise<Answer> {
    const { brief } = task;
    const agent = this.#agent;
    if (this.#kinds().includes(brief.kind)) {
      if (brief.kind === 'check') return check({ ...task, brief });
      if (brief.kind === 'search') return search({ ...task, brief });
      // Only now, since the MCP library is slow to load.
      const { agentTask } = await import('../agent/task.js');
      const transcript = join(this.#options.home, 'agent.log');
      if (agent) return agentTask({ ...task, brief }, { agent, lean: this.#lean, transcript });
    }
    return { method: 'give_up', tried: false, detail: 'left over from an earlier run' };
  }

  #blame(suspect: string, error: unknown): string {
    if (!(error instanceof M2Error || error instanceof ApiError)) throw error;
    const reason = [error.message, error.remedy].filter(Boolean).join('. ');
    const failures = (this.#failures.get(suspect) ?? 0) + 1;
    this.#failures.set(suspect, failures);
    if (failures < MOST_FAILURES) return reason;
    if (suspect === AGENT) this.#agent = undefined;
    else this.#menu.drop(suspect);
    this.#notice(`This run takes no more tasks for ${suspect}, after ${failures} failures in a row.`);
    return reason;
  }

  async #watch(stopper: Stopper): Promise<void> {
    const { condition } = this.#options;
    while (condition && !stopper.signal.aborted) {
      await rest(WATCH_SECONDS, stopper.signal);
      if (!stopper.signal.aborted && (await condition(true))) stopper.abort();
    }
  }
}

function needsAgent(kind: TaskKind): boolean {
  return kind === 'experiment' || kind === 'review';
}
