import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { type Budget, budgetOf, type LeanOptions } from '@m2/lean';
import { normalizeText } from '@m2/text';
import { SORRY } from './axioms.js';
import { compileFile } from './challenge/compile.js';
import { type Challenge, prepareChallenge } from './challenge/prepare.js';
import { type AnswerTable, withAnswers, withFinalSorry } from './challenge/source.js';
import { judge } from './judge.js';
import { furtherKernels } from './kernels/table.js';
import { Undecided } from './replay/limit.js';
import { openWorkbench, type Workbench } from './replay/workbench.js';
import { compileSolution } from './solution/compile.js';
import { readingsOf } from './solution/readings.js';
import { parseName } from './terms/name.js';
import { accept, Stop, type Verdict, verdictOf } from './verdict.js';

export interface VerifyRequest {
  /** The text of a trusted Lean file, with `sorry` for what is to be proved. */
  readonly challenge: string;
  /** The text of an untrusted Lean file, or only the theorem or its proof. It may be a block in Markdown. */
  readonly solution: string;
  /** Defaults to all that the challenge leaves as `sorry`. */
  readonly theorems?: readonly string[] | undefined;
  /** Axioms of the challenge or the library that a proof may use, besides the three standard ones. */
  readonly allowAxioms?: readonly string[] | undefined;
  /** The right answers: the challenge with its holes filled, or a term for each hole. */
  readonly answers?: string | AnswerTable | undefined;
  /** For the solution, from its first line to the last kernel. Defaults to 120. */
  readonly timeoutSeconds?: number | undefined;
  /** Defaults to every kernel. Lean's own always runs. */
  readonly kernels?: readonly string[] | undefined;
  /** Has Lean's kernel also check all that the proof uses of the library. */
  readonly fresh?: boolean | undefined;
  /** Gives each accepted target its `closure`. */
  readonly closures?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Verifier {
  /** How many verifications this machine has room for at a time. */
  readonly jobs: number;
  /** May be called many times at once. Each solution gets fresh processes, and each challenge is prepared once. */
  verify(request: VerifyRequest): Promise<Verdict>;
}

export const DEFAULT_SECONDS = 120;
/** A short limit is meant for solutions, and should not cut off the trusted side. */
const LEAST_CHALLENGE_SECONDS = 60;
const CHALLENGES_KEPT = 64;

/** Throws an `M2Error` with a remedy if Lean, the sandbox or a dependency of the project is missing. */
export async function openVerifier(options: LeanOptions): Promise<Verifier> {
  return verifierOn(await openWorkbench(options), options.signal);
}

export function verifierOn(bench: Workbench, lifetime: AbortSignal | undefined): Verifier {
  const prepared = new Map<string, Promise<Challenge>>();

  function challengeFor({ challenge, theorems = [], timeoutSeconds }: VerifyRequest) {
    const key = JSON.stringify([challenge, theorems, timeoutSeconds]);
    // Several callers may wait for it, so that only the verifier's own signal can end it.
    const found =
      prepared.get(key) ??
      prepareChallenge(bench, challenge, theorems, trustedBudget(timeoutSeconds, lifetime));
    prepared.delete(key);
    prepared.set(key, found);
    for (const [oldest] of prepared) if (prepared.size > CHALLENGES_KEPT) prepared.delete(oldest);
    return found;
  }

  async function verify(given: VerifyRequest): Promise<Verdict> {
    const written = normalizeText(given.challenge);
    const request = {
      ...given,
      challenge: withFinalSorry(written),
      solution: normalizeText(given.solution),
    };
    const { timeoutSeconds = DEFAULT_SECONDS, fresh = false } = request;
    const signal = AbortSignal.any([request.signal, lifetime].flatMap((each) => each ?? []));
    const allowedAxioms = (request.allowAxioms ?? []).map((name) => parseName(name).text);
    if (allowedAxioms.includes(SORRY))
      throw new M2Error('invalid', `${SORRY} proves anything, and cannot be allowed`);
    if (!(timeoutSeconds > 0)) throw new M2Error('invalid', 'the time limit must be above 0');
    const kernels = furtherKernels(request.kernels);
    const { version: lean, pins, sandbox } = bench.lean;
    const [challengeHash, solutionHash] = [hashOf(written), hashOf(request.solution)];
    const conditions = { challengeHash, solutionHash, lean, pins, sandbox, allowedAxioms };
    try {
      const challenge = await challengeFor(request);
      const answers = await answersFile(bench, request, trustedBudget(timeoutSeconds, signal));
      let started: Budget | undefined;
      const startBudget = () => (started ??= budgetOf(timeoutSeconds, signal));
      const solution = await compileSolution(
        bench,
        readingsOf(request.solution, request.challenge, request.theorems),
        startBudget,
      );
      const trial = {
        bench,
        challenge,
        solution,
        answers,
        allowedAxioms,
        kernels,
        fresh,
        closures: request.closures ?? false,
        budget: startBudget(),
      };
      return accept(await judge(trial), conditions);
    } catch (error) {
      if (error instanceof Stop) return verdictOf(error, conditions);
      if (!(error instanceof Undecided)) throw error;
      return verdictOf(
        new Stop({ cause: error.why === 'timeout' ? 'timeout' : 'limit', message: error.message }),
        conditions,
      );
    }
  }

  return { jobs: bench.lean.jobs, verify };
}

function trustedBudget(seconds = DEFAULT_SECONDS, signal?: AbortSignal) {
  return () => budgetOf(Math.max(seconds, LEAST_CHALLENGE_SECONDS), signal);
}

async function answersFile(
  bench: Workbench,
  { challenge, answers }: VerifyRequest,
  startBudget: () => Budget,
) {
  if (answers === undefined) return undefined;
  const source = typeof answers === 'string' ? answers : withAnswers(challenge, answers);
  return (await compileFile(bench, 'answers file', source, startBudget)).unit;
}
