import { openCache } from '@m2/cache';
import type { DeclarationEvidence, Extraction } from '@m2/status';
import { allTen, type Check, checkOf, isF1, plain } from '../check.js';
import type { Examination } from '../examine.js';
import type { Judge } from '../model/judge.js';
import { opinionsOn } from '../model/opinions.js';
import { auditConstants, type Standing } from './constants.js';
import { examinationsOf, type Setting, type Subject } from './examinations.js';
import { isProposition } from './stand-ins.js';

/** A node's Lean declaration, with what the tree says around it. */
export interface Binding extends Pick<Subject, 'decl' | 'relatives'> {
  readonly tag: string;
  /** What the node states. */
  readonly informal: string;
  /** Whether the node says that this holds. A `def S : Prop` is then examined as a theorem is. */
  readonly isAsserted?: boolean | undefined;
  readonly evidence: DeclarationEvidence | undefined;
  standingOf(constant: string): Standing;
}

export interface BindingReport {
  readonly tag: string;
  readonly decl: string;
  readonly f1: boolean;
  readonly checks: readonly Check[];
}

export interface BindingOptions extends Setting {
  /** Without one, only opinions that are remembered count. */
  readonly judge?: Judge | undefined;
}

/** Raise it when the questions to a model change their meaning. */
const OPINIONS_VERSION = 1;

/** A report for each binding. `isSettled`: with the same bindings and no judge, another call gives the same. */
export async function checkBindings(
  bindings: readonly Binding[],
  options: BindingOptions,
): Promise<{ reports: BindingReport[]; isSettled: boolean }> {
  const subjects = new Map<Binding, Subject>();
  for (const binding of bindings) {
    const { decl, relatives, evidence, isAsserted } = binding;
    if (evidence?.outcome !== 'found') continue;
    const { extraction } = evidence;
    if (extraction.role === 'proof' || (isAsserted && isProposition(extraction)))
      subjects.set(binding, { decl, relatives, extraction });
  }
  const examinations = await examinationsOf([...subjects.values()], options);
  const reports = bindings.map(async (binding) => {
    const subject = subjects.get(binding);
    const checks = await checksOf(binding, subject && examinations.get(subject), options);
    return { tag: binding.tag, decl: binding.decl, f1: isF1(checks), checks };
  });
  return {
    reports: await Promise.all(reports),
    isSettled: [...examinations.values()].every((each) => each.isSettled),
  };
}

async function checksOf(
  binding: Binding,
  examination: Examination | undefined,
  options: BindingOptions,
): Promise<Check[]> {
  const { evidence, informal, decl } = binding;
  if (evidence?.outcome !== 'found')
    return allTen([plain(1, evidence?.outcome === 'absent' ? 'fail' : 'not-run', evidence?.reason)]);
  const { extraction, replay } = evidence;
  const byLean = examination?.checks ?? [4, 5, 6, 7, 8].map((number) => plain(number, 'skip'));
  const junk = byLean.find(({ number }) => number === 3);
  const constants = [
    ...auditConstants(extraction.uses_constants_in_statement, binding.standingOf),
    ...(junk?.findings ?? []),
  ];
  const checks = [
    plain(1, 'pass'),
    ...byLean,
    junk?.result === 'not-run' && constants.length === 0 ? junk : checkOf(3, constants),
    checkOf(
      10,
      replay.passed
        ? []
        : [{ result: 'fail', class: 'M-context', detail: replay.reason ?? 'a kernel refuses it' }],
    ),
  ];

  // They cost money, so they outlast an upgrade of m2.
  const cache = openCache<Check[]>(options.lean.cacheDir, 'battery-opinions', OPINIONS_VERSION);
  const key = JSON.stringify([informal, decl, extraction.closure_hash, extraction.value_hash]);
  const { judge, run, lean } = options;
  const known = judge && run === 'always' ? undefined : cache.read(key);
  if (known || !judge || !informal)
    return allTen(
      [...checks, ...(known ?? [])],
      informal ? 'it needs a model' : 'the node has no text to be held to',
    );
  const opinions = await opinionsOn({ informal, formal: formalOf(extraction) }, checks, judge, lean.signal);
  if (opinions.every(({ result }) => result !== 'not-run')) cache.write(key, opinions);
  return allTen([...checks, ...opinions]);
}

function formalOf({ definitions, kind, statement_pp, value_pp }: Extraction): string {
  const own = `${kind} statement : ${statement_pp}${value_pp ? ` :=\n${value_pp}` : ''}`;
  return [...definitions.map(({ text }) => text), own].join('\n\n');
}
