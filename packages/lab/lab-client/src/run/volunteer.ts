import { M2Error } from '@m2/diagnostics';
import { type Brief, isWorthRetrying } from '@m2/lab-protocol';
import { ApiError } from '@m2/methods';
import { type Agent, openAgent } from '../agent/open.js';
import { alone } from '../home/lock.js';
import { type Membership, openMembership } from '../home/membership.js';
import { Outbox } from '../home/outbox.js';
import { fetchUpdate, type Update } from '../home/releases.js';
import type { VolunteerOptions, VolunteerResult } from './options.js';
import { rest, stopperAt } from './stopper.js';
import { Worker } from './worker.js';

const DEFAULT_SECONDS = 2 * 3600;
/** How long the last answer may take to send, once the time is up. */
const GRACE_MS = 15_000;
const LONGEST_WAIT_SECONDS = 60;
const CONDITION_SECONDS = 10;
const UPDATE_INTERVAL_MS = 10 * 60_000;
/** One brief may have expired on its way. This many in a row are no accident. */
const MOST_REFUSALS = 3;

/** Takes tasks from the lab that this computer has joined, until the time is up. It outlasts a lost connection. */
export async function runVolunteer(options: VolunteerOptions): Promise<VolunteerResult> {
  const membership = openMembership(options.home);
  const { home, places } = options;
  const agent = options.agent && (await openAgent(options.agent, home, places?.cacheDir));
  return alone(home, () => new Shift(options, membership, agent).run());
}

class Shift {
  readonly #options: VolunteerOptions;
  readonly #membership: Membership;
  readonly #outbox: Outbox;
  readonly #worker: Worker;
  readonly #endsAt: number;
  #tasks = 0;
  #failures = 0;
  #refusals = 0;
  #nextUpdateAt = 0;
  #lastNotice = '';

  constructor(options: VolunteerOptions, membership: Membership, agent: Agent | undefined) {
    this.#options = options;
    this.#membership = membership;
    this.#endsAt = Date.now() + (options.seconds ?? DEFAULT_SECONDS) * 1000;
    this.#outbox = new Outbox(options.home, membership);
    this.#worker = new Worker(options, membership.connection, agent, (text) => this.#notice(text));
  }

  async run(): Promise<VolunteerResult> {
    const { signal, release } = stopperAt(this.#endsAt, this.#options.signal);
    let update: Update | undefined;
    this.#options.onEvent?.({ type: 'ready', lab: this.#membership.lab });
    try {
      while (!signal.aborted && !update && this.#tasks < (this.#options.tasks ?? Infinity)) {
        try {
          await this.#send(signal);
          update = await this.#update(signal);
          if (!update) await this.#step(signal);
        } catch (error) {
          if (!signal.aborted) await this.#outlast(error, signal);
        }
      }
    } finally {
      release();
    }
    const grace = stopperAt(Date.now() + GRACE_MS);
    await this.#send(grace.signal)
      .catch((error) => grace.signal.aborted || Promise.reject(error))
      .finally(grace.release);
    return { tasks: this.#tasks, unsent: this.#outbox.count(), update };
  }

  async #step(signal: AbortSignal): Promise<void> {
    const obstacle = await this.#options.condition?.(false);
    if (obstacle) return this.#wait(`Waiting: ${obstacle}.`, CONDITION_SECONDS, signal);
    const { brief, retryAfterSeconds } = await this.#nextBrief(signal);
    // The lease of an answer that could not be sent is still ours.
    if (brief && this.#outbox.has(brief.task)) return rest(this.#backOff(), signal);
    if (brief) {
      this.#lastNotice = '';
      await this.#worker.do(brief, this.#outbox.begin(brief), this.#endsAt, signal);
      this.#tasks++;
    } else await this.#wait(`Waiting: ${this.#worker.whyIdle()}.`, retryAfterSeconds, signal);
    this.#failures = 0;
  }

  async #nextBrief(signal: AbortSignal): Promise<{ brief: Brief | undefined; retryAfterSeconds: number }> {
    const request = await this.#worker.request(signal);
    try {
      const answer = await this.#membership.connection.nextBrief(request, signal);
      this.#refusals = 0;
      return answer;
    } catch (error) {
      if (!(error instanceof M2Error) || ++this.#refusals >= MOST_REFUSALS) throw error;
      throw new ApiError('unavailable', error.message);
    }
  }

  async #send(signal: AbortSignal): Promise<void> {
    const obstacle = await this.#outbox.send(
      (task) => this.#options.onEvent?.({ type: 'sent', task }),
      signal,
    );
    if (obstacle) this.#notice(troubleOf(obstacle));
  }

  async #update(signal: AbortSignal): Promise<Update | undefined> {
    const { home, version } = this.#options;
    if (version === undefined || Date.now() < this.#nextUpdateAt) return undefined;
    this.#nextUpdateAt = Date.now() + UPDATE_INTERVAL_MS;
    try {
      return await fetchUpdate(home, this.#membership, version, signal);
    } catch (error) {
      if (error instanceof M2Error) this.#notice(`No update: ${error.message}.`);
      else if (!(error instanceof ApiError)) throw error;
      return undefined;
    }
  }

  #outlast(error: unknown, signal: AbortSignal): Promise<void> {
    if (!(error instanceof ApiError && isWorthRetrying(error))) throw error;
    return this.#wait(troubleOf(error), error.retryAfter ?? this.#backOff(), signal);
  }

  /** At random within its range, so that a lab which comes back is not met by all its computers at once. */
  #backOff(): number {
    return Math.min(LONGEST_WAIT_SECONDS, 2 ** this.#failures++) * (0.5 + Math.random() / 2);
  }

  #wait(reason: string, seconds: number, signal: AbortSignal): Promise<void> {
    this.#notice(reason);
    return rest(Math.min(Math.max(seconds || 0, 0.1), LONGEST_WAIT_SECONDS), signal);
  }

  #notice(text: string): void {
    if (text !== this.#lastNotice) this.#options.onEvent?.({ type: 'notice', text });
    this.#lastNotice = text;
  }
}

function troubleOf({ message }: ApiError): string {
  return `Will try again: ${message}.`;
}
