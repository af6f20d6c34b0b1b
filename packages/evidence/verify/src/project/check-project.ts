import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Budget, budgetOf, type Lean, type LeanOptions } from '@m2/lean';
import type { DeclarationEvidence } from '@m2/status';
import { compareBytes, countOf, listOf } from '@m2/text';
import type { Elsewhere } from '../elsewhere.js';
import { furtherKernels } from '../kernels/table.js';
import { stepOf } from '../replay/steps.js';
import { openWorkbench, withoutMemory } from '../replay/workbench.js';
import { parseName, writtenName } from '../terms/name.js';
import { axiomNames } from './axiom-names.js';
import type { Examination } from './examine.js';
import { examineAll } from './examine-all.js';
import { deprecationField } from './extraction.js';
import { examineElsewhere, type Finding } from './orders.js';
import { proofPath } from './proof-store.js';
import { relationsOf, type Subject } from './subject.js';
import { type ModuleReport, type Survey, surveyProject } from './survey.js';

export interface ProjectOptions extends LeanOptions {
  readonly project: string;
  /** What to check, besides each declaration that is marked `@[m2 "TAG"]`. */
  readonly declarations: readonly string[];
  /** Libraries to look in even if the project does not import them, such as `mathlib`. */
  readonly libraries?: readonly string[] | undefined;
  readonly kernels?: readonly string[] | undefined;
  /** Replays everything, whatever is remembered. */
  readonly force?: boolean | undefined;
  /** Replays what it can there. */
  readonly elsewhere?: Elsewhere | undefined;
  /** What is remembered of another machine's replay counts only while its key is among these. */
  readonly believedKeys?: readonly string[] | undefined;
}

export interface ProjectReport {
  readonly lean: string;
  readonly pins: Lean['pins'];
  readonly modules: readonly ModuleReport[];
  /** By name. */
  readonly declarations: readonly (readonly [name: string, evidence: DeclarationEvidence])[];
  /** The tags in each declaration's `@[m2 "TAG"]`. */
  readonly tags: Readonly<Record<string, readonly string[]>>;
  /** The declarations that went to the kernels this time. */
  readonly replayed: readonly string[];
  /** The path of an export that a replay names. */
  proofPath(file: string): string;
}

type Findings = Pick<ProjectReport, 'modules' | 'declarations' | 'tags'>;

const DEFAULT_SECONDS = 3600;

/** Checks declarations of a Lake project, whose own modules are treated as a submission. */
export async function checkProject(options: ProjectOptions): Promise<ProjectReport> {
  const bench = await openWorkbench(options);
  const { lean, cacheDir } = bench;
  const kernels = furtherKernels(options.kernels);
  const versions = kernels.map((kernel) => [kernel.name, kernel.versionOf(bench)]);
  const common = {
    lean: lean.version,
    pins: lean.pins,
    proofPath: (file: string) => proofPath(cacheDir, file),
  };
  const hasProof = (evidence: DeclarationEvidence | Examination) =>
    evidence.outcome !== 'found' ||
    !evidence.replay.export ||
    existsSync(common.proofPath(evidence.replay.export.file));

  const isBelieved = (signer: string | undefined) =>
    signer === undefined || (options.believedKeys?.includes(signer) ?? false);

  const whole = bench.cache<{ key: string; signers: string[]; findings: Findings }>('lean-projects');
  const folder = resolve(options.project);
  const sources = lean.hashSources();
  const extra = (options.libraries ?? [])
    .map((library) => library.slice(0, 1).toUpperCase() + library.slice(1))
    .filter((root) => root !== 'Lean' && lean.isInLibrary(root));
  const key = JSON.stringify([sources, options.declarations, extra, versions]);
  const last = options.force ? undefined : whole.read(folder);
  if (
    last?.key === key &&
    last.signers.every(isBelieved) &&
    last.findings.declarations.every(([, evidence]) => hasProof(evidence))
  ) {
    return { ...common, ...last.findings, replayed: [] };
  }

  const survey = await surveyProject(bench, folder);
  const startBudget = () => budgetOf(options.moduleSeconds ?? DEFAULT_SECONDS, options.signal);
  const unhurried = budgetOf(Number.POSITIVE_INFINITY, options.signal);
  const wanted = [...new Set([...options.declarations, ...survey.tags.keys()])].sort(compareBytes);
  const located = wanted.map((name) => locate(name, survey, unhurried));
  const subjects = [
    ...new Map(located.flatMap((each) => ('name' in each ? [[each.name, each]] : []))).values(),
  ];
  const imports = [...new Set([...survey.libraryImports, ...extra])].sort(compareBytes);

  const cache = bench.cache<Finding>('lean-declarations');
  const keyOf = ({ name, step }: Subject) => JSON.stringify([name, step?.key, imports, versions]);
  const results = new Map<string, Finding>();
  for (const subject of options.force ? [] : subjects) {
    const known = cache.read(keyOf(subject));
    if (known && isBelieved(known.signer) && hasProof(known)) results.set(subject.name, known);
  }
  const pending = subjects.filter(({ name }) => !results.has(name));
  if (pending.length > 0)
    options.onProgress?.(`Replaying ${countOf(pending.length, 'declaration')}`, 'brief');
  const examiner = options.force ? withoutMemory(bench) : bench;
  const { elsewhere, moduleSeconds: seconds = DEFAULT_SECONDS } = options;
  const sent =
    elsewhere &&
    (await examineElsewhere(bench, pending, {
      elsewhere,
      project: folder,
      sources,
      force: options.force ?? false,
      imports,
      seconds,
      kernels: Object.fromEntries(versions),
    }));
  const left = pending.filter((subject) => !sent?.has(subject));
  for (const [subject, result] of [
    ...(sent ?? []),
    ...(await examineAll(examiner, left, { imports, kernels, startBudget })),
  ]) {
    results.set(subject.name, result);
    if (isFinal(result)) cache.write(keyOf(subject), result);
  }

  const bound = new Map(
    located.flatMap((each, place) => ('name' in each ? [[wanted[place] ?? '', each]] : [])),
  );
  const boundNames = new Set(subjects.map(({ name }) => name));
  const declarations = located.map((each, place) => {
    const evidence =
      'name' in each ? evidenceOf(each, results.get(each.name), survey, bound, boundNames) : each;
    return [wanted[place] ?? '', evidence] as const;
  });
  const findings = { modules: survey.modules, declarations, tags: Object.fromEntries(survey.tags) };
  const isSettled =
    !survey.isIncomplete &&
    !survey.lacksImports &&
    [...results.values()].every(isFinal) &&
    lean.hashSources() === sources;
  const signers = [...new Set([...results.values()].flatMap(({ signer }) => signer ?? []))];
  if (isSettled) whole.write(folder, { key, signers, findings });
  return { ...common, ...findings, replayed: pending.map(({ name }) => writtenName(name)) };
}

/** Another try might end otherwise only if a limit played a part. */
function isFinal(result: Examination): boolean {
  return result.outcome === 'found' ? result.isFinal : result.outcome !== 'undecided';
}

function locate(written: string, survey: Survey, budget: Budget): Subject | DeclarationEvidence {
  const { text } = parseName(written);
  const all = survey.find(text);
  const open = all.filter(({ names }) => names.includes(text));
  const steps = (open.length > 0 ? open : all).map((entry) => stepOf(entry, budget));
  const [step] = steps;
  if (!step) return { name: text, step: undefined };
  if (steps.some(({ key }) => key !== step.key)) {
    return {
      outcome: 'absent',
      reason: `${text} is declared in ${listOf(steps.map(({ entry }) => entry.unit.name))}`,
    };
  }
  return { name: step.entry.names.find((name) => writtenName(name) === text) ?? text, step };
}

function evidenceOf(
  subject: Subject,
  result: Examination | undefined,
  survey: Survey,
  bound: ReadonlyMap<string, Subject>,
  boundNames: ReadonlySet<string>,
): DeclarationEvidence {
  const { name, step } = subject;
  if (result?.outcome !== 'found') {
    const isUndecided = result?.outcome === 'undecided' || (!step && survey.isIncomplete);
    return { outcome: isUndecided ? 'undecided' : 'absent', reason: result?.reason ?? '' };
  }
  const own = step && {
    module: step.entry.unit.name,
    ...survey.placeOf(step.entry, writtenName(name)),
    ...deprecationField(step.entry.unit.deprecated.get(name)),
  };
  return {
    outcome: 'found',
    extraction: {
      ...result.facts,
      ...own,
      axioms: axiomNames(result.facts.axioms, subject, bound),
      ...relationsOf(subject, boundNames),
    },
    replay: result.replay,
  };
}
