import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import type { LeanOptions } from '@m2/lean';
import type { Elsewhere } from '../elsewhere.js';
import { openWorkbench } from '../replay/workbench.js';
import type { Verdict } from '../verdict.js';
import { DEFAULT_SECONDS, type VerifyRequest, verifierOn } from '../verifier.js';
import { type BatchId, parseLine } from './line.js';
import { type Line, linesOf } from './lines.js';
import { type BatchSummary, scoresOf, type Tally } from './summary.js';

export type BatchResult = {
  readonly id: BatchId | null;
  readonly line: number;
  readonly signedBy?: string;
} & (Verdict | { readonly verdict: 'no_verdict'; readonly cause: 'bad_line'; readonly message: string });

export interface BatchOptions extends LeanOptions {
  /** For every line. */
  readonly settings?: Pick<
    VerifyRequest,
    'theorems' | 'allowAxioms' | 'timeoutSeconds' | 'kernels' | 'fresh'
  >;
  /** Skips the lines that an earlier run of this file finished, with the same settings and library. */
  readonly resume?: boolean | undefined;
  /** Verifies what it can there. `jobs` then counts the lines that are out at a time. */
  readonly elsewhere?: Elsewhere | undefined;
  /** A line that another machine finished is skipped only while its key is among these. */
  readonly believedKeys?: readonly string[] | undefined;
  /** Called as each line is finished, and so not always in the file's order. */
  readonly onResult: (result: BatchResult) => void;
}

const LINES_OUT = 256;
const VERDICTS: readonly Verdict['verdict'][] = ['accepted', 'refused', 'no_verdict'];

/** Grades a file of JSON lines `{id, challenge, solution}`. No line stops another. */
export async function verifyBatch(path: string, options: BatchOptions): Promise<BatchSummary> {
  const { settings = {}, resume, elsewhere, believedKeys = [], onResult, signal } = options;
  const file = resolve(path);
  const bench = await openWorkbench(elsewhere ? { ...options, jobs: undefined } : options);
  const verifier = verifierOn(bench, signal);
  const finished = bench.cache<{ outcome: string; signer: string | undefined }>('batches');
  const sources = bench.lean.hashSources();
  const tallies: Tally[] = [];
  const copies = new Map<string, number>();

  // Many lines may come back from elsewhere at once, and this machine has room for few.
  const lanes: Promise<unknown>[] = [];
  let turn = 0;
  async function verdictOn(request: VerifyRequest): Promise<Verdict & { readonly signedBy?: string }> {
    if (!elsewhere) return verifier.verify(request);
    const { answer, key } = (await elsewhere.verify(options.project, request, sources)) ?? {};
    if (
      answer?.lean === bench.lean.version &&
      VERDICTS.includes(answer.verdict) &&
      isDeepStrictEqual(answer.pins, { ...bench.lean.pins })
    )
      return { ...answer, signedBy: key };
    const lane = turn++ % verifier.jobs;
    const verdict = Promise.allSettled([lanes[lane]]).then(() => verifier.verify(request));
    lanes[lane] = verdict;
    return verdict;
  }

  async function grade(line: Line): Promise<Tally> {
    const parsed = 'text' in line ? parseLine(line.text, dirname(file)) : { id: null, problem: line.problem };
    const place = { id: parsed.id, line: line.number };
    if ('problem' in parsed) {
      const message = `${path}:${line.number}: ${parsed.problem}`;
      onResult({ ...place, verdict: 'no_verdict', cause: 'bad_line', message });
      return { ...place, problem: undefined, outcome: 'bad_line', isResumed: false };
    }
    const request = { ...settings, ...parsed.request };
    const problem = hashOf(JSON.stringify([request.challenge, request.theorems]));
    const content = hashOf(JSON.stringify([file, sources, parsed.id, request]));
    // A prover may well write the same proof twice, and each copy is a sample.
    copies.set(content, (copies.get(content) ?? 0) + 1);
    const key = `${content} ${copies.get(content)}`;
    const known = resume ? finished.read(key) : undefined;
    if (known && (known.signer === undefined || believedKeys.includes(known.signer)))
      return { ...place, problem, outcome: known.outcome, isResumed: true };
    const verdict = await verdictOn(request);
    const outcome =
      verdict.verdict !== 'accepted' ? verdict.cause : verdict.needsReview ? 'needs_review' : 'accepted';
    // In this order a kill can repeat a verdict, and cannot lose one.
    onResult({ ...place, ...verdict });
    finished.write(key, { outcome, signer: verdict.signedBy });
    return { ...place, problem, outcome, isResumed: false };
  }

  const lines = linesOf(file);
  const work = async () => {
    for await (const line of lines) tallies.push(await grade(line));
  };
  // An error ends the lines for every worker, and each finishes what it has in hand.
  for (const worker of await Promise.allSettled(
    Array.from({ length: elsewhere ? options.jobs || LINES_OUT : verifier.jobs }, work),
  )) {
    if (worker.status === 'rejected') throw worker.reason;
  }
  if (tallies.length === 0) throw new M2Error('invalid', `${path} has no line to grade`);
  const { version: lean, pins, sandbox } = bench.lean;
  const { allowAxioms: allowedAxioms = [], timeoutSeconds = DEFAULT_SECONDS } = settings;
  return { ...scoresOf(tallies), lean, pins, sandbox, allowedAxioms, timeoutSeconds };
}
