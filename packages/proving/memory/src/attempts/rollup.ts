// How attempts fold into sums, and which of them are news. All of it is pure.
import type { Observation, Outcome, Promotion } from '../types.js';

/** Who tried, and how hard. */
export interface Effort {
  readonly agent: string;
  readonly model: string;
  readonly generation: number;
  readonly budgetMs: number;
  readonly outcome: Outcome;
}

export interface Attempt extends Effort, Pick<Observation, 'scope' | 'error' | 'recalled' | 'verified'> {
  readonly author: number;
  readonly template: string;
  readonly ms: number;
  readonly foundMs?: number | undefined;
}

/** All that one key has said of one tactic. */
export interface Tally
  extends Effort,
    Pick<Attempt, 'author' | 'template' | 'scope' | 'error' | 'foundMs' | 'verified'> {
  readonly savedMs?: number | undefined;
}

/** By the `id` of a key. */
export interface Reach {
  /** Its strongest failure. */
  attackers: Record<string, Effort>;
  /** The newest generation with which it closed a goal. */
  closers: Record<string, number>;
}

/** Of one state and one family. */
export interface Rollup extends Reach {
  counts: Record<Outcome, number>;
  records: number;
  /** What the durable records have reached. */
  bounds: { successMs?: number; failureMs?: number; failedGeneration?: number; closedGeneration?: number };
  /** The newest last. */
  tallies: Tally[];
}

/** Of one pattern and one family. */
export interface Region extends Reach {
  /** On how many the family has failed. */
  states: number;
}

/** For each key, so that no flood pushes out another's. */
const MOST_TALLIES = { failures: 48, successes: 8 };

export const isFailure = ({ outcome }: Pick<Effort, 'outcome'>) =>
  outcome === 'failed' || outcome === 'timeout';

export const hasFailures = ({ counts }: Rollup) => counts.failed + counts.timeout > 0;

export function emptyRollup(): Rollup {
  const counts = { closed: 0, progress: 0, failed: 0, timeout: 0 };
  return { counts, records: 0, bounds: {}, attackers: {}, closers: {}, tallies: [] };
}

/** Adds the attempt. Returns why it earns a durable record, if it does. */
export function fold(rollup: Rollup, attempt: Attempt, isNewState: boolean): Promotion | null {
  const news = isNewState ? 'new-state' : newsIn(rollup, attempt);
  const { author, agent, model, generation, budgetMs, outcome, ms } = attempt;
  const { bounds } = rollup;
  rollup.counts[outcome] += 1;
  addTally(rollup, attempt);
  if (isFailure(attempt))
    addReach(rollup, {
      attackers: { [author]: { agent, model, generation, budgetMs, outcome } },
      closers: {},
    });
  else if (outcome === 'closed') addReach(rollup, { attackers: {}, closers: { [author]: generation } });
  if (!news) return null;
  rollup.records += 1;
  if (isFailure(attempt)) {
    bounds.failureMs = Math.max(bounds.failureMs ?? 0, budgetMs);
    bounds.failedGeneration = Math.max(bounds.failedGeneration ?? 0, generation);
  } else if (outcome === 'closed') {
    if (ms > 0) bounds.successMs = Math.min(bounds.successMs ?? ms, ms);
    bounds.closedGeneration = Math.max(bounds.closedGeneration ?? 0, generation);
  }
  return news;
}

function newsIn({ counts, records, bounds }: Rollup, attempt: Attempt): Promotion | null {
  const { outcome, generation, ms, budgetMs } = attempt;
  const { successMs = 0, failureMs = 0, failedGeneration = Infinity, closedGeneration = -1 } = bounds;
  if (records === 0) return 'new-family';
  const isNewer = generation > failedGeneration;
  if (outcome === 'closed' && isNewer && closedGeneration <= failedGeneration) return 'escaped';
  if (counts[outcome] === 0) return 'new-outcome';
  if (outcome === 'closed') return ms > 0 && 2 * ms <= successMs ? 'stronger-bound' : null;
  if (!isFailure(attempt)) return null;
  if (isNewer) return 'reproduced';
  return budgetMs > 0 && budgetMs >= 2 * failureMs ? 'stronger-bound' : null;
}

function addTally(rollup: Rollup, attempt: Attempt): void {
  const { ms, recalled, ...given } = attempt;
  const fails = isFailure(attempt);
  const isOwnTactic = ({ author, template }: Tally) =>
    author === attempt.author && template === attempt.template;
  const isSameKind = (tally: Tally) => tally.author === attempt.author && isFailure(tally) === fails;
  // A success takes the place of its author's failures, and a failure only of that in its own scope.
  const isReplaced = (tally: Tally) =>
    isOwnTactic(tally) && (!fails || (isFailure(tally) && tally.scope === attempt.scope));
  const earlier = rollup.tallies.find((tally) => isReplaced(tally) && isSameKind(tally));
  const foundMs =
    rollup.tallies.find((tally) => tally.template === attempt.template && tally.foundMs)?.foundMs ?? 0;
  const tally: Tally = fails
    ? { ...given, ...(earlier && stronger(earlier, given)) }
    : {
        ...given,
        scope: undefined,
        outcome: earlier?.outcome === 'closed' ? 'closed' : given.outcome,
        foundMs: earlier?.foundMs ?? given.foundMs,
        verified: earlier?.verified || given.verified,
        savedMs: (earlier?.savedMs ?? 0) + (recalled && ms > 0 ? Math.max(0, foundMs - ms) : 0) || undefined,
      };
  const others = rollup.tallies.filter((each) => !isReplaced(each));
  const own = others.filter(isSameKind);
  const spent =
    own.length >= MOST_TALLIES[fails ? 'failures' : 'successes'] &&
    (own.find(({ verified }) => !verified) ?? own[0]);
  rollup.tallies = [...others.filter((each) => each !== spent), tally];
}

/** The order of the two never matters, so that a rebuild comes to the same. */
export function stronger<Own extends Effort>(one: Own, other: Own): Own {
  const name = ({ model, agent }: Effort) => `${model} ${agent}`;
  const lead =
    one.generation - other.generation ||
    Number(one.outcome === 'failed') - Number(other.outcome === 'failed') ||
    one.budgetMs - other.budgetMs;
  return lead > 0 || (lead === 0 && name(one) >= name(other)) ? one : other;
}

export function addReach(sums: Reach, { attackers, closers }: Reach): void {
  for (const [author, effort] of Object.entries(attackers))
    sums.attackers[author] = stronger(sums.attackers[author] ?? effort, effort);
  for (const [author, generation] of Object.entries(closers))
    sums.closers[author] = Math.max(sums.closers[author] ?? 0, generation);
}
