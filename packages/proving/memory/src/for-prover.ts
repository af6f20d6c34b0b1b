import { M2Error } from '@m2/diagnostics';
import { structureOf } from '@m2/fingerprint';
import type { ProofMemory, Recollection, Situation, Trial } from '@m2/prover';
import type { Memory } from './open.js';
import { LIMITS } from './operations/fields.js';
import { QUORUM } from './serving/panel.js';
import type { Agent, Attacker, Failure, Findings, Observation, Situated } from './types.js';
import { worldOf } from './world.js';

export interface ProverOptions {
  readonly agent: Agent;
  /** Hears of the fault after which the prover goes on without its memory. */
  readonly onFault?: ((error: Error) => void) | undefined;
}

const NOTHING: Recollection = { proofs: [], failures: [] };
const MOST_HINTS = { same: 6, alike: 3 };
/** A server takes a megabyte, and signing escapes the text a second time. */
const BATCH_BYTES = 400_000;

/** The memory as `@m2/prover` uses it. `open` is called when it is first needed. */
export function memoryForProver(
  open: () => Promise<Memory>,
  { agent, onFault }: ProverOptions,
): ProofMemory & { close(): Promise<void> } {
  let memory: Promise<Memory> | undefined;
  let isBroken = false;
  const known = new WeakMap<Situation, Situated>();
  /** Those whose goal the memory could read. */
  const read = (situation: Situation) => known.get(situation);

  async function using<Result>(work: (memory: Memory) => Promise<Result>): Promise<Result | undefined> {
    try {
      if (isBroken) return undefined;
      memory ??= open();
      return await work(await memory);
    } catch (error) {
      if (error instanceof M2Error && error.code === 'invalid') return undefined;
      isBroken = true;
      onFault?.(error as Error);
      return undefined;
    }
  }

  return {
    async recall(situation) {
      const { goal, scope, shape } = situation;
      const findings = await using((opened) => {
        const situated = { goal, scope, terms: shape && structureOf(shape) };
        const query = { ...situated, world: worldOf(situation), loosest: 'embedding', limit: 500 } as const;
        return opened.call('lookup', query).then((found) => known.set(situation, situated) && found);
      });
      return findings ? recollectionOf(findings, agent.generation ?? 0) : NOTHING;
    },
    async record(trials) {
      const fit = trials.filter(
        ({ situation, tactic }) => read(situation) && tactic.trim() && tactic.length <= LIMITS.tacticLength,
      );
      for (const world of new Set(fit.map(({ situation }) => worldOf(situation)))) {
        const own = fit.filter(({ situation }) => worldOf(situation) === world);
        for (const observations of batchesOf(
          own.map((trial) => observationOf(trial, read(trial.situation) as Situated)),
        ))
          await using((opened) => opened.call('record', { world, agent, observations }));
      }
    },
    close: async () => (await memory?.catch(() => undefined))?.close(),
  };
}

function recollectionOf({ matches }: Findings, generation: number): Recollection {
  const tacticsOf = (isSameGoal: boolean) =>
    matches
      .filter(({ grade }) => (grade !== 'embedding') === isSameGoal)
      .flatMap(({ tactics }) =>
        tactics.filter(({ outcome }) => outcome === 'closed').slice(0, isSameGoal ? undefined : 1),
      )
      .map(({ tactic }) => tactic);
  const same = [...new Set(tacticsOf(true))].slice(0, MOST_HINTS.same);
  const alike = [...new Set(tacticsOf(false))]
    .filter((tactic) => !same.includes(tactic))
    .slice(0, MOST_HINTS.alike);
  return {
    proofs: [...same, ...alike].map((tactic, place) => ({ tactic, isSameGoal: place < same.length })),
    failures: matches
      .flatMap(({ failures }) => failures)
      .map((failure) => ({ tactic: failure.tactic, seconds: spentOn(failure, generation) / 1000 }))
      .filter(({ seconds }) => seconds > 0),
  };
}

/** The time in which it is known to fail: by our own attempt, or by a quorum that nobody contradicts. */
function spentOn({ attackers, reopened }: Failure, generation: number): number {
  const spent = ({ outcome, budget_ms }: Attacker) => (outcome === 'failed' ? Infinity : budget_ms);
  const current = attackers.filter((attacker) => attacker.generation >= generation);
  const attested = reopened
    ? 0
    : (current.map(spent).sort((one, other) => other - one || 0)[QUORUM - 1] ?? 0);
  return Math.max(attested, ...current.filter(({ own }) => own).map(spent));
}

function observationOf(trial: Trial, situated: Situated): Observation {
  const { tactic, family, outcome, recalled, verified } = trial;
  const [ms, budget_ms, found_ms] = [trial.seconds, trial.limit, trial.foundSeconds].map(
    (time) => time && Math.ceil(1000 * time),
  );
  const error = trial.error
    ?.split('\n', 1)[0]
    ?.slice(0, 200)
    .replace(/[\p{Cs}\0]/gu, '');
  return { ...situated, tactic, family, outcome, ms, budget_ms, error, found_ms, recalled, verified };
}

function batchesOf(observations: readonly Observation[]): Observation[][] {
  const batches: Observation[][] = [];
  let size = Infinity;
  for (const observation of observations) {
    const own = Buffer.byteLength(JSON.stringify(observation));
    size += own;
    if (size > BATCH_BYTES) [size] = [own, batches.push([])];
    batches.at(-1)?.push(observation);
  }
  return batches;
}
