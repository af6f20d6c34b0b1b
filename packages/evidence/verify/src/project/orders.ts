import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { budgetOf, type Lean, type LeanOptions } from '@m2/lean';
import type { Elsewhere } from '../elsewhere.js';
import { furtherKernels } from '../kernels/table.js';
import { stepOf } from '../replay/steps.js';
import { openWorkbench, type Workbench, withoutMemory } from '../replay/workbench.js';
import { writtenName } from '../terms/name.js';
import type { Examination } from './examine.js';
import { examineAll } from './examine-all.js';
import { proofFileOf, proofPath } from './proof-store.js';
import type { Subject } from './subject.js';
import { surveyProject } from './survey.js';

/** Some declarations of a project, for another machine to replay. */
export interface ReplayOrder {
  readonly lean: string;
  readonly pins: Lean['pins'];
  readonly kernels: Readonly<Record<string, string>>;
  /** The project's `hashSources`. */
  readonly sources: string;
  readonly force: boolean;
  readonly imports: readonly string[];
  readonly seconds: number;
  /** `key` covers a declaration's terms and all under them in the project. One of the library has none. */
  readonly subjects: readonly { readonly name: string; readonly key: string | null }[];
}

export interface ReplayAnswer {
  /** One for each subject. */
  readonly examinations: readonly unknown[];
  /** The exports that they name, in Base64. */
  readonly proofs: Readonly<Record<string, string>>;
}

/** With the key that vouches for it, if it was made elsewhere. */
export type Finding = Examination & { readonly signer?: string };

/** Each order imports the library anew, so a small one is not worth sending. */
const FEWEST_IN_AN_ORDER = 16;
const MOST_ORDERS = 32;
const MAX_EXPORT_BYTES = 256 << 20;

/** What other machines found of these subjects. It lacks those for which no believed answer came. */
export async function examineElsewhere(
  { lean, cacheDir }: Workbench,
  subjects: readonly Subject[],
  {
    elsewhere,
    project,
    ...setting
  }: { readonly elsewhere: Elsewhere; readonly project: string } & Omit<
    ReplayOrder,
    'lean' | 'pins' | 'subjects'
  >,
): Promise<Map<Subject, Finding>> {
  // Declarations of one module share most of what is under them.
  const moduleOf = ({ step }: Subject) => step?.entry.unit.name ?? '';
  const sorted = subjects.toSorted(
    (a, b) => Number(moduleOf(a) > moduleOf(b)) - Number(moduleOf(a) < moduleOf(b)),
  );
  const size = Math.max(FEWEST_IN_AN_ORDER, Math.ceil(sorted.length / MOST_ORDERS));
  const found = new Map<Subject, Finding>();
  const send = async (share: readonly Subject[]) => {
    const order = {
      lean: lean.version,
      pins: lean.pins,
      ...setting,
      subjects: share.map(({ name, step }) => ({ name, key: step?.key ?? null })),
    };
    const signed = await elsewhere.replay(project, order);
    const answer = signed && readAnswer(signed.answer, share.length);
    if (!answer) return;
    for (const [file, bytes] of answer.proofs) writeFileAtomic(proofPath(cacheDir, file), bytes);
    for (const [place, subject] of share.entries())
      found.set(subject, {
        ...heldToSandbox(answer.examinations[place] as Examination, lean),
        signer: signed.key,
      });
  };
  await Promise.all(
    Array.from({ length: Math.ceil(sorted.length / size) }, (_, at) =>
      send(sorted.slice(at * size, (at + 1) * size)),
    ),
  );
  return found;
}

/** Undefined for an answer of another shape, as from another version of m2. */
function readAnswer(answer: ReplayAnswer, count: number) {
  const proofs = new Map<string, Buffer>();
  const isWhole = (each: Examination) =>
    each.outcome === 'found'
      ? Array.isArray(each.facts.axioms) && (!each.replay.export || proofs.has(each.replay.export.file))
      : ['absent', 'undecided', 'clash'].includes(each.outcome);
  try {
    for (const packed of Object.values(answer.proofs)) {
      const bytes = Buffer.from(packed, 'base64');
      // Its name is made here, so that it can be no path.
      proofs.set(proofFileOf(gunzipSync(bytes, { maxOutputLength: MAX_EXPORT_BYTES })), bytes);
    }
    const examinations = answer.examinations as readonly Examination[];
    return examinations.length === count && examinations.every(isWhole)
      ? { examinations, proofs }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The project is compiled here too, and what ran here unconfined could have changed the order or the keys. */
function heldToSandbox(examination: Examination, { sandbox }: Lean): Examination {
  if (examination.outcome !== 'found' || sandbox.probed) return examination;
  return { ...examination, replay: { ...examination.replay, sandbox: sandbox.runtime, probed: false } };
}

/** A worker's side. It compiles the project itself, and throws an `M2Error` unless that gives the very terms of the order. */
export async function fulfilOrder(
  order: ReplayOrder,
  options: LeanOptions & { readonly project: string },
): Promise<ReplayAnswer> {
  const bench = await openWorkbench(options);
  const kernels = furtherKernels(['lean', ...Object.keys(order.kernels)]);
  const own = {
    lean: bench.lean.version,
    pins: { ...bench.lean.pins },
    kernels: Object.fromEntries(kernels.map((kernel) => [kernel.name, kernel.versionOf(bench)])),
  };
  for (const part of ['lean', 'pins', 'kernels'] as const)
    if (!isDeepStrictEqual(own[part], order[part]))
      throw new M2Error(
        'unavailable',
        `this worker has ${part} ${JSON.stringify(own[part])}, and not ${JSON.stringify(order[part])}`,
      );

  if (bench.lean.hashSources() !== order.sources)
    throw new M2Error('unavailable', 'the project has sources that a job does not carry');

  const [survey, unhurried] = [
    await surveyProject(bench, options.project),
    budgetOf(Number.POSITIVE_INFINITY, options.signal),
  ];
  const subjects = order.subjects.map(({ name, key }): Subject => {
    const step =
      key === null
        ? undefined
        : survey
            .find(writtenName(name))
            .concat(survey.find(name))
            .map((entry) => stepOf(entry, unhurried))
            .find((each) => each.key === key);
    if (key !== null && !step)
      throw new M2Error('unavailable', `${name} compiles to other terms on this worker`);
    return { name, step };
  });
  const results = await examineAll(order.force ? withoutMemory(bench) : bench, subjects, {
    imports: order.imports,
    kernels,
    startBudget: () => budgetOf(order.seconds, options.signal),
  });
  const examinations = subjects.map(
    (subject): Examination =>
      results.get(subject) ?? { outcome: 'undecided', reason: 'the worker came to no result' },
  );
  const files = examinations.flatMap((each) => (each.outcome === 'found' && each.replay.export?.file) || []);
  return {
    examinations,
    proofs: Object.fromEntries(
      files.map((file) => [file, readFileSync(proofPath(bench.cacheDir, file), 'base64')]),
    ),
  };
}
