import { didYouMean, M2Error } from '@m2/diagnostics';
import { listOf, quote } from '@m2/text';
import type { Queue, QueueJob, QueueOptions } from './job.js';
import {
  alignQueue,
  bindQueue,
  completeQueue,
  confirmQueue,
  proveQueue,
  sanityQueue,
  sourceQueue,
  stateQueue,
} from './node-queues.js';
import { clusterQueue, decideQueue, enumerateQueue } from './row-queues.js';
import { REVIEW_MINUTES, STAGE_COSTS, type UnitCost } from './stages.js';

/** Each queue, with the planned dollars and the minutes of a person that one of its jobs takes. */
const QUEUES = new Map<string, readonly [Queue, usd: UnitCost, minutes: number]>([
  ['enumerate', [enumerateQueue, STAGE_COSTS.listed, 0]],
  ['cluster', [clusterQueue, STAGE_COSTS.inventoried, REVIEW_MINUTES.decision]],
  ['decide', [decideQueue, STAGE_COSTS.decided, REVIEW_MINUTES.decision]],
  ['state', [stateQueue, STAGE_COSTS.stated, REVIEW_MINUTES.confirmation]],
  ['complete', [completeQueue, STAGE_COSTS.complete, REVIEW_MINUTES.confirmation]],
  ['confirm', [confirmQueue, [0, 0], REVIEW_MINUTES.confirmation]],
  ['sanity', [sanityQueue, STAGE_COSTS.stated, 0]],
  ['source', [sourceQueue, [0, 0], REVIEW_MINUTES.locator]],
  ['bind', [bindQueue, STAGE_COSTS.bound, REVIEW_MINUTES.review]],
  ['prove', [proveQueue, STAGE_COSTS.proved, 0]],
  ['align', [alignQueue, STAGE_COSTS.aligned, REVIEW_MINUTES.decision]],
]);

export interface WorkPlan {
  /** How many are planned, and how many wait. */
  readonly jobs: number;
  readonly waiting: number;
  readonly usd: UnitCost;
  readonly reviewHours: number;
}

/** The jobs of a queue, most useful first. A queue is worked out from the tree each time, and stored nowhere. */
export async function listQueue(root: string, name: string, options: QueueOptions = {}): Promise<QueueJob[]> {
  return queueNamed(name)[0](root, options);
}

/** What the first `limit` jobs of a queue would cost, at the planned prices. It calls no model. */
export async function planQueue(
  root: string,
  name: string,
  options: QueueOptions & { readonly limit?: number | undefined } = {},
): Promise<WorkPlan> {
  const [queue, cost, minutes] = queueNamed(name);
  return planOf((await queue(root, options)).length, options.limit, cost, minutes);
}

export function planOf(
  waiting: number,
  limit: number | undefined,
  [low, high]: UnitCost,
  minutes: number,
): WorkPlan {
  const jobs = Math.min(waiting, limit ?? waiting);
  const total = (each: number) => Math.round(jobs * each * 1000) / 1000;
  return { jobs, waiting, usd: [total(low), total(high)], reviewHours: total(minutes / 60) };
}

function queueNamed(name: string) {
  const queue = QUEUES.get(name);
  if (queue) return queue;
  const remedy = didYouMean(name, QUEUES.keys()) ?? `The queues are ${listOf([...QUEUES.keys()])}.`;
  throw new M2Error('invalid', `there is no queue ${quote(name)}`, { remedy });
}
